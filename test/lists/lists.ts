// Both curves' lists, on the backend of the Vitest project, and slow ways to the same results.

import * as blsLists from 'pairkit/bls12-381/lists';
import * as bnLists from 'pairkit/bn254/lists';
import { bls12381, bn254 } from '../helpers/curves.js';
import { range, seeded } from '../helpers/data.js';

/** Rows of a name, the curve, its lists, and the generator of its roots of unity. */
export const LISTS = [
  ['bls12-381', bls12381, blsLists, 7n],
  ['bn254', bn254, bnLists, 5n],
];

/** Rows of a name, a group's name, the curve, the group, its lists, those of scalars, and that. */
export const POINT_LISTS = LISTS.flatMap(([name, curve, lists, generator]) =>
  ['G1', 'G2'].map((g) => [name, g, curve, curve[g], lists[`${g}List`], lists.FrList, generator]),
);

export function reference(r, generator) {
  const mod = (a) => ((a % r) + r) % r;
  const pow = (a, e) => (e ? mod(pow(mod(a * a), e >> 1n) * (e & 1n ? a : 1n)) : 1n);
  const evaluate = (values, z) => values.reduceRight((sum, a) => mod(sum * z + a), 0n);
  const root = (n) => pow(generator, (r - 1n) / BigInt(n));
  const dft = (values, w = root(values.length), shift = 1n) =>
    values.map((_, k) => evaluate(values, mod(shift * pow(w, BigInt(k)))));
  /** With 0, 1 and r - 1 here and there. */
  const sample = (length, seed = 0) => {
    const step = seeded(seed, r);
    let value = step;
    return range(length).map((i) => {
      value = mod(value * step + 1n);
      return [0n, 1n, r - 1n][(i + seed) % 11] ?? value;
    });
  };
  const dot = (a, b) => mod(a.reduce((sum, x, i) => sum + BigInt(x) * b[i], 0n));
  return { mod, pow, evaluate, root, dft, sample, dot };
}
