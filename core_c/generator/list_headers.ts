// The two further builds of a curve that has lists: one for its points, and one for its scalars,
// whose modulus is r.
import { bitLength } from './algebra.ts';
import { braces, constant, define, header, words } from './c_text.ts';
import { inverseModPowerOfTwo } from './curve_header.ts';

export const CURVES_WITH_LISTS: readonly string[] = ['bls12-381', 'bn254'];

const wordCount = (r: bigint): number => 2 * Math.ceil(bitLength(r) / 64);

export function scalarShapeHeader(name: string, r: bigint): string {
  return header([
    define('CURVE_NAME', `"${name}"`),
    define('MODULUS_IS_R', 1, 'so there is no curve over this field'),
    define('FIELD_BITS', bitLength(r)),
    define('FIELD_WORDS', wordCount(r)),
    define('SCALAR_BITS', 'FIELD_BITS'),
    define('SCALAR_WORDS', 'FIELD_WORDS'),
  ]);
}

export function scalarConstantsHeader(r: bigint): string {
  // kernels/ifma/barrett.h's quotient loses these shares of 1, by the reciprocal and by low bits.
  const square = 1n << BigInt(2 * bitLength(r));
  if ((100n * r * r) / square + (100n * (square >> 260n)) / r > 95n)
    throw new Error("r does not suit Barrett's method");
  return header([
    constant('integer MODULUS', braces([words(r, wordCount(r))]), 'r'),
    define('MODULUS_INVERSE', `0x${inverseModPowerOfTwo(r, 64).toString(16)}u`, 'modulo 2^64'),
    constant(
      'uint32_t RECIPROCAL[]',
      words(square / r, wordCount(r)),
      `2^${2 * bitLength(r)} / r, rounded down`,
    ),
  ]);
}
