// Random weights for checking many pairing equations as one (Bellare, Garay and Rabin's test).

import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { bytesToIntegers, modulo } from './integers.js';
import { secureRandomBytes } from './random.js';
import type { CurveParams } from './types.js';

/** The cube root of unity modulo r by which G1's endomorphism multiplies, on BLS12 or BN. */
function eigenvalue({ r, u }: CurveParams): bigint {
  const isBls12 = r === u ** 4n - u ** 2n + 1n;
  return modulo(isBls12 ? -(u ** 2n) : 36n * u ** 3n + 18n * u ** 2n + 6n * u + 1n, r);
}

export const WEIGHT_BYTES = 16;

/** The bytes of each index's weight, hashed from a seed. One hash makes two. */
export function hashedWeights(seed: Uint8Array): (index: number) => Uint8Array {
  const input = concatBytes(new Uint8Array(4), seed);
  const view = new DataView(input.buffer);
  let pair: Uint8Array | undefined;
  return (index) => {
    if (!pair || view.getUint32(0) !== index >>> 1) {
      view.setUint32(0, index >>> 1);
      pair = sha256(input);
    }
    const at = (index % 2) * WEIGHT_BYTES;
    return pair.subarray(at, at + WEIGHT_BYTES);
  };
}

/**
 * Hashed from fresh randomness and from a digest of all inputs, so that a broken random source does
 * not let an attacker know the weights before choosing the inputs.
 */
export function freshWeights(digest: Uint8Array): (index: number) => Uint8Array {
  return hashedWeights(concatBytes(secureRandomBytes(16), digest));
}

/**
 * A weight is a + b lambda with a and b of 64 bits. The core splits scalars along lambda, so this
 * takes half the doublings of a plain 128-bit weight. All 2^128 differ: if x + y lambda = 0, then r
 * divides x^2 - xy + y^2, which is below 2^130.
 */
export function weightReader(params: CurveParams): (bytes: Uint8Array) => bigint {
  const lambda = eigenvalue(params);
  return (bytes) => {
    const [a, b] = bytesToIntegers(bytes, 8);
    return (a + b * lambda) % params.r;
  };
}

/** The fresh weight of each index. */
export function batchWeights(params: CurveParams, digest: Uint8Array): (index: number) => bigint {
  const [bytesAt, read] = [freshWeights(digest), weightReader(params)];
  return (index) => read(bytesAt(index));
}
