// The proofs of all cells at once (Feist and Khovratovich, "Fast amortized KZG proofs").
//
// Write p(X) as the sum of X^j p_j(X^64), for j below 64. The proof of the cell where X^64 = a is
// the sum of tau^j (p_j(tau^64) - p_j(a))/(tau^64 - a), a polynomial H(a) with coefficients in G1.
// Let S_j(a) be the sum of tau^(j + 64 t) a^t, for t below 64. Then a H(a) is the part with positive
// exponents of the sum of p_j(a) S_j(1/a). Its exponents run from -63 to 63, so its values at the
// 128th roots of unity fix it. Each value is one MSM of 64 points.

import { Fr, G1 } from '../entries/bls12-381.js';
import { FrList, G1List } from '../entries/bls12-381/lists.js';
import type { Bytes } from '../types.js';
import { split } from './encoding.js';
import { improvedAfter } from './setup.js';
import type { Fk20Points } from './setup.js';
import {
  BYTES_PER_PROOF,
  CELLS_PER_EXT_BLOB as CELLS,
  FIELD_ELEMENTS_PER_CELL as WIDTH,
} from './sizes.js';

/** The tables take about as long as this many blobs lose without them. */
const BLOBS_BEFORE_TABLES = 6;
const TABLE_BYTES = 40 << 20;

const padded = (points: G1List): G1List =>
  G1List.concat([points, G1List.from(new Array<G1>(points.length).fill(G1.ZERO))]);

const rowOf = <List extends FrList | G1List>(list: List, k: number): List =>
  list.slice(k * WIDTH, (k + 1) * WIDTH) as List;

/** From the powers of tau to the values of the S_j. Item 64 k + j is S_j at root k. */
export const transformMonomials = (monomials: G1List): G1List =>
  padded(monomials).fft({ interleaved: WIDTH });

/** `load` gives the result of `transformMonomials`. */
export function fk20PointsOf(load: () => G1List): Fk20Points {
  return improvedAfter<readonly G1List[]>(
    BLOBS_BEFORE_TABLES,
    () => {
      const points = load();
      return Array.from({ length: CELLS }, (_, k) => rowOf(points, k));
    },
    (rows) => rows.map((row) => row.precompute({ maxBytes: TABLE_BYTES / CELLS })),
  );
}

export function proveCells(points: Fk20Points, coefficients: FrList): Bytes[] {
  // Row k is the value at 1 over root k, so a forward transform interpolates. It would leave a
  // factor 128, which is far cheaper to take out of the scalars.
  const scaled = coefficients.multiply(Fr.inv(BigInt(CELLS)));
  const values = FrList.concat([scaled, FrList.zeros(scaled.length)]).fft({ interleaved: WIDTH });
  const sums = points().map((row, k) => row.msm(rowOf(values, (CELLS - k) % CELLS)));
  const h = G1List.from(sums)
    .fft()
    .slice(1, 1 + CELLS / 2);
  return split(padded(h).fft().bitReverse().toBytes(), BYTES_PER_PROOF);
}
