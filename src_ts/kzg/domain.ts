// Where a blob's polynomial is evaluated. Element i of the extended blob is its value at W^k, where
// W has the order 8192 and k is i with its 13 bits reversed.

import { FrList } from '../entries/bls12-381/lists.js';
import { lazy } from './setup.js';
import { FIELD_ELEMENTS_PER_BLOB } from './sizes.js';

/** W = 7^((r - 1)/8192). */
export const EXTENDED_ROOT = 0x485d512737b1da3d2ccddea2972e89ed146b58bc434906ac6fdd00bfc78c8967n;

/** W^k for each k. */
export const extendedRoots = /* @__PURE__ */ lazy(() =>
  FrList.powers(EXTENDED_ROOT, 2 * FIELD_ELEMENTS_PER_BLOB),
);

/** The point of each element of a blob. */
export const blobRoots = /* @__PURE__ */ lazy(() =>
  FrList.powers(EXTENDED_ROOT ** 2n, FIELD_ELEMENTS_PER_BLOB).bitReverse(),
);

export function reverseBits(index: number, bits: number): number {
  let reversed = 0;
  for (let bit = 0; bit < bits; bit++) reversed = (reversed << 1) | ((index >> bit) & 1);
  return reversed;
}

/** The cell lies at W^k times the 64th roots of unity, where X^64 is W^(64 k). This gives k. */
export const cosetOf = (cellIndex: number): number => reverseBits(cellIndex, 7);

/** From a blob's elements to its polynomial's coefficients. */
export const interpolate = (values: FrList): FrList => values.bitReverse().ifft();

/** From a blob's elements to its polynomial's value at z. */
export const valueAt = (values: FrList, z: bigint): bigint => values.bitReverse().evaluateValues(z);
