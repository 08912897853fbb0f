// Commits to a blob, and opens it at one point (EIP-4844).

import { checkBytes } from '../checks.js';
import { Fr } from '../entries/bls12-381.js';
import type { FrList, G1List } from '../entries/bls12-381/lists.js';
import type { Bytes } from '../types.js';
import { blobRoots, valueAt } from './domain.js';
import { readBlob, readElement, readPoint } from './encoding.js';
import { challengeOf } from './openings.js';
import { improvedAfter } from './setup.js';
import type { LagrangePoints } from './setup.js';

/** Fewer MSMs than this would not repay the time that the table takes. */
const MSMS_BEFORE_TABLE = 24;
const TABLE_BYTES = 16 << 20;

/** `load` gives the points in a setup file's order. */
export function lagrangePointsOf(load: () => G1List): LagrangePoints {
  return improvedAfter(
    MSMS_BEFORE_TABLE,
    () => load().bitReverse(),
    (points) => points.precompute({ maxBytes: TABLE_BYTES }),
  );
}

export function commit(lagrange: LagrangePoints, blob: Uint8Array): Bytes {
  const values = readBlob(blob);
  return lagrange().msm(values).toBytes();
}

/** The values of (p(X) - y)/(X - z) at the blob's roots. */
function divide(values: FrList, y: bigint, z: bigint): FrList {
  const gaps = blobRoots().subtract(z);
  const inverses = gaps.invert();
  const quotient = values.subtract(y).multiply(inverses);
  let power = z;
  for (let order = 1; order < values.length; order *= 2) power = Fr.mul(power, power);
  if (power !== 1n) return quotient;

  // z is one of the roots, and the quotient has 0 there for now. It has no term in X^4095, so its
  // values times their roots must add up to 0.
  const minusOneAtZ = gaps.multiply(inverses).subtract(1n);
  const excess = quotient.multiply(blobRoots()).sum();
  return quotient.add(minusOneAtZ.multiply(Fr.mul(excess, Fr.inv(z))));
}

function open(lagrange: LagrangePoints, values: FrList, z: bigint): [proof: Bytes, y: Bytes] {
  const y = valueAt(values, z);
  return [
    lagrange()
      .msm(divide(values, y, z))
      .toBytes(),
    Fr.toBytes(y),
  ];
}

export function proveAt(lagrange: LagrangePoints, blob: Uint8Array, z: Uint8Array): [Bytes, Bytes] {
  return open(lagrange, readBlob(blob), readElement(z, 'z'));
}

export function proveBlob(
  lagrange: LagrangePoints,
  blob: Uint8Array,
  commitment: Uint8Array,
): Bytes {
  const values = readBlob(blob);
  const encoding = checkBytes(commitment, 'commitment');
  readPoint(encoding, 'commitment');
  return open(lagrange, values, challengeOf(values.toBytes(), encoding))[0];
}
