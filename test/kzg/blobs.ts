// Seeded blobs, on the backend of the Vitest project.

import { createHash } from 'node:crypto';
import { params, ready } from 'pairkit/bls12-381';
import { inject } from 'vitest';
import { toBigEndian } from '../helpers/data.js';

await ready({ backend: inject('backend') });

export const R = params.r;
export const element = (value) => toBigEndian(value, 32);

export function seededBlob(label) {
  const bytes = createHash('shake256', { outputLength: 131072 }).update(label).digest();
  return Uint8Array.from(bytes, (byte, i) => (i % 32 ? byte : byte % 0x73));
}

/** A copy with one field element replaced. */
export function withElement(bytes, index, value) {
  const copy = Uint8Array.from(bytes);
  copy.set(element(value), 32 * index);
  return copy;
}

export function power(base, exponent) {
  let result = 1n;
  for (const bit of exponent.toString(2))
    result = (result * result * (bit === '1' ? base : 1n)) % R;
  return result;
}

export const ROOT_OF_UNITY = power(7n, (R - 1n) / 4096n);

/** The place of a blob's element among the powers of that root, and the other way round. */
export const reversed = (index) =>
  parseInt([...index.toString(2).padStart(12, '0')].reverse().join(''), 2);
