// The supersingular pairings through the public API. They have no peers, and belong to no curve of
// the suite, so they are listed under bn254n, the BN curve that they once competed with.

import type { Element, Setting } from 'pairkit/insecure';
import { k12_367, k12_439, k2_1536, k4_1223, k6_509 } from 'pairkit/insecure';
import type { Job } from '../harness.js';

const INPUTS = 4;
const SHAPES = ['degenerate', 'mixed', 'general'];

type Hash<S extends string> = (message: Uint8Array) => Element<S>;

function job<S extends string>(
  name: string,
  pair: (p: Element<S>, q: Element<S>) => { toHex(): string },
  hashes: readonly Hash<S>[],
): Job {
  return {
    name: `insecure ${name}`,
    curves: ['bn254n'],
    inputs: INPUTS,
    async setUp() {
      const [ps, qs] = hashes.map((hash, side) =>
        Array.from({ length: INPUTS }, (_, i) => hash(Uint8Array.of(side, i))),
      );
      const normalize = (value: ReturnType<typeof pair>): string => value.toHex();
      return [{ library: 'pairkit', run: (i) => pair(ps[i], qs[i]), normalize }];
    },
  };
}

function ellipticJob<S extends string>({ name, pairing, hashToGroup }: Setting<S>): Job {
  return job(name, pairing, [hashToGroup, hashToGroup]);
}

/** The arguments of shape number `general`: that many are not degenerate. */
function hashesOf<S extends string>(
  group: { hashToGroup: Hash<S>; hashToDegenerate: Hash<S> },
  general: number,
): Hash<S>[] {
  return [2, 1].map((least) => (general >= least ? group.hashToGroup : group.hashToDegenerate));
}

export const jobs: Job[] = [
  ellipticJob(k2_1536),
  ellipticJob(k4_1223),
  ellipticJob(k6_509),
  job('k12-439, degenerate', k12_439.pairing, hashesOf(k12_439, 0)),
  ...SHAPES.map((shape, i) =>
    job(`k12-367 short, ${shape}`, k12_367.jacobian.pairingShort, hashesOf(k12_367.jacobian, i)),
  ),
];
