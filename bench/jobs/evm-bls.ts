// The precompiles of EIP-2537, which none of the peers has.

import type { Curve, GroupName } from 'pairkit';
import { bls } from 'pairkit/evm';
import { integersToBytes } from '../../src_ts/integers.js';
import type { Job, ListJob } from '../harness.js';
import { joinBytes, sampleManyPoints, sampleScalars } from '../inputs.js';

/** Gives `count` fields of one kind. */
type Column = (curve: Curve, count: number) => Uint8Array[];

const points =
  (groupName: GroupName): Column =>
  (curve, count) =>
    sampleManyPoints(curve, groupName, count).map((point) => point.toBytes('evm'));
const integers =
  (length: number): Column =>
  (curve, count) =>
    sampleScalars(curve, count).map((value) => integersToBytes([value], length));

/** The input has `count` rows, each with one field of each column. */
function job(precompile: keyof typeof bls, count: number, columns: Column[], suffix = ''): Job {
  return {
    name: `EIP-2537 ${precompile}${suffix}`,
    curves: ['bls12-381'],
    inputs: 1,
    async setUp(curve) {
      const fields = columns.map((column) => column(curve, count));
      const input = joinBytes(fields[0].flatMap((_, row) => fields.map((list) => list[row])));
      return [{ library: 'pairkit', run: () => bls[precompile](input) }];
    },
  };
}

export const jobs: (Job | ListJob)[] = [
  job('addG1', 2, [points('G1')]),
  job('addG2', 2, [points('G2')]),
  job('mapFPtoG1', 1, [integers(64)]),
  job('mapFP2toG2', 2, [integers(64)]),
  (size) => job('msmG1', size, [points('G1'), integers(32)], ` of ${size}`),
  (size) => job('msmG2', size, [points('G2'), integers(32)], ` of ${size}`),
  (size) => job('pairingCheck', size, [points('G1'), points('G2')], ` of ${size}`),
];
