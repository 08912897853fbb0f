import type { GroupName, Point, PointGroup } from 'pairkit';
import type { Job, ListJob } from '../harness.js';
import { inputsForLists, sampleManyPoints, sampleScalars } from '../inputs.js';
import { fromEachLibrary } from '../libraries/all.js';

const INPUTS = 16;

/** The peers have one form of scalar, so both of ours meet the same. */
function arithmetic(operation: 'add' | 'sub' | 'neg' | 'mul' | 'inv', onBytes: boolean): Job {
  return {
    name: `Fr.${operation}${onBytes ? ' on bytes' : ''}`,
    inputs: INPUTS,
    async setUp(curve) {
      const integers = sampleScalars(curve, INPUTS);
      const contenders = await fromEachLibrary(curve, ({ Fr, scalar }) => {
        const values = integers.map(scalar);
        return (
          Fr && { run: (i) => Fr[operation](values[i], values[i ^ 1]), normalize: Fr.toBigint }
        );
      });
      if (!onBytes) return contenders;
      const { Fr } = curve;
      const bytes = integers.map(Fr.toBytes);
      const operate: (a: Uint8Array, b: Uint8Array) => Uint8Array = Fr[operation];
      const run = (i: number): Uint8Array => operate(bytes[i], bytes[i ^ 1]);
      return contenders.with(0, { library: 'pairkit', run, normalize: Fr.fromBytes });
    },
  };
}

function secretMsm(groupName: GroupName, size: number): Job {
  const inputs = inputsForLists(size);
  return {
    name: `${groupName} msmSecret of ${size}`,
    inputs,
    async setUp(curve) {
      const group = curve[groupName] as PointGroup;
      const points = sampleManyPoints(curve, groupName, size);
      const lists = Array.from({ length: inputs }, (_, i) =>
        sampleScalars(curve, size, `list ${i}`).map(curve.Fr.toBytes),
      );
      const termByTerm = (i: number): Point =>
        group.sum(points.map((point, j) => point.multiply(lists[i][j])));
      return [
        { library: 'pairkit', run: (i) => group.msmSecret(points, lists[i]), normalize: String },
        { library: 'pairkit multiply', run: termByTerm, normalize: String },
      ];
    },
  };
}

export const jobs: (Job | ListJob)[] = [
  ...(['add', 'sub', 'neg', 'mul', 'inv'] as const).map((operation) =>
    arithmetic(operation, false),
  ),
  ...(['mul', 'inv'] as const).map((operation) => arithmetic(operation, true)),
  ...(['G1', 'G2'] as const).flatMap((groupName) => [
    ...[10, 100].map((size) => secretMsm(groupName, size)),
    (size: number) => (size <= 1000 ? secretMsm(groupName, size) : undefined),
  ]),
];
