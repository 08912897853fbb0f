import { rawCurveOf } from '../typed/curve.js';
import type { Bytes } from '../types.js';
import { padOrCut } from './input.js';
import { add, msm, pairing } from './operations.js';

/**
 * The precompiles of EIP-196 and EIP-197. A coordinate takes 32 bytes, G2 has the imaginary parts
 * first, and all zeros is infinity. Input that the precompile rejects throws `INVALID_ENCODING`,
 * `NOT_ON_CURVE` or `NOT_IN_SUBGROUP`. None of them runs in constant time.
 */
export interface Bn254Precompiles {
  /** 0x06: two G1 points to their sum. The input is padded with zeros, or cut, to 128 bytes. */
  add(input: Uint8Array): Bytes;
  /** 0x07: a G1 point and a scalar to the multiple. The input is padded, or cut, to 96 bytes. */
  mul(input: Uint8Array): Bytes;
  /** 0x08: 0 to 2^20 pairs of 192 bytes to the word 1 if their product is 1, else the word 0. */
  pairing(input: Uint8Array): Bytes;
}

/** @internal */
export function createBn254Precompiles(typedG1: object): Bn254Precompiles {
  const curve = rawCurveOf({ G1: typedG1 });
  return Object.freeze<Bn254Precompiles>({
    add: (input) => add(curve.G1, padOrCut(input, 128)),
    mul: (input) => msm(curve.G1, padOrCut(input, 96)),
    pairing: (input) => pairing(curve, input),
  });
}
