import { rawCurveOf } from '../typed/curve.js';
import type { Bytes } from '../types.js';
import { checkNotEmpty } from './input.js';
import { add, map, msm, pairing } from './operations.js';

/**
 * The precompiles of EIP-2537. An element of Fp takes 64 bytes, Fp2 has the real part first, and
 * all zeros is infinity. Input that the precompile rejects throws `INVALID_ENCODING`,
 * `NOT_ON_CURVE` or `NOT_IN_SUBGROUP`. None of them runs in constant time.
 */
export interface BlsPrecompiles {
  /** 0x0b: two points of 128 bytes to their sum. They need not be in the subgroup. */
  addG1(input: Uint8Array): Bytes;
  /** 0x0c: 1 to 2^22 pairs of a point and a scalar, 160 bytes each, to the sum of the multiples. */
  msmG1(input: Uint8Array): Bytes;
  /** 0x0d: two points of 256 bytes to their sum. They need not be in the subgroup. */
  addG2(input: Uint8Array): Bytes;
  /** 0x0e: 1 to 2^22 pairs of a point and a scalar, 288 bytes each, to the sum of the multiples. */
  msmG2(input: Uint8Array): Bytes;
  /** 0x0f: 1 to 2^20 pairs of 384 bytes to the word 1 if their product is 1, else the word 0. */
  pairingCheck(input: Uint8Array): Bytes;
  /** 0x10: an element of Fp to a point of G1. */
  mapFPtoG1(input: Uint8Array): Bytes;
  /** 0x11: an element of Fp2 to a point of G2. */
  mapFP2toG2(input: Uint8Array): Bytes;
}

/** @internal */
export function createBlsPrecompiles(typedG1: object): BlsPrecompiles {
  const curve = rawCurveOf({ G1: typedG1 });
  const { G1, G2 } = curve;
  return Object.freeze<BlsPrecompiles>({
    addG1: (input) => add(G1, input),
    msmG1: (input) => msm(G1, checkNotEmpty(input)),
    addG2: (input) => add(G2, input),
    msmG2: (input) => msm(G2, checkNotEmpty(input)),
    pairingCheck: (input) => pairing(curve, checkNotEmpty(input)),
    mapFPtoG1: (input) => map(G1, input),
    mapFP2toG2: (input) => map(G2, input),
  });
}
