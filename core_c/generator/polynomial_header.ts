// The tables of kernels/doubles/polynomial.h, for a BN curve whose u is a cube v^3.
import { bitLength, range } from './algebra.ts';
import { braces, constant, define, header, rows } from './c_text.ts';
import type { Curve } from './curve.ts';
import { ratio, signedLimbs, twice } from './kernel_headers.ts';

const LIMBS = 12;
/** p = 36u^4 + 36u^3 + 24u^2 + 6u + 1, by powers of v. */
const P_IN_V = [1n, 0n, 0n, 6n, 0n, 0n, 24n, 0n, 0n, 36n, 0n, 0n, 36n];

/** Coefficient k has the weight sixes(k) v^k. */
const sixes = (k: number): bigint => 6n ** BigInt(Math.ceil(k / 6));

/** The weight of coefficient k, modulo the polynomial p, in terms of the lowest twelve. */
function reducedWeight(k: number): bigint[] {
  if (k < LIMBS) return range(LIMBS).map((j) => BigInt(j === k));
  const terms = P_IN_V.slice(0, LIMBS).flatMap((term, i) => {
    const lower = k - LIMBS + i;
    const multiple = (-term * sixes(k)) / (sixes(LIMBS) * sixes(lower));
    return term ? [reducedWeight(lower).map((entry) => multiple * entry)] : [];
  });
  return range(LIMBS).map((j) => terms.reduce((sum, row) => sum + (row[j] ?? 0n), 0n));
}

/** Returns nothing for a curve that has no such representation. */
export function polynomialHeader({ family, p, u }: Curve): string | undefined {
  const v = BigInt(Math.round(Math.cbrt(Number(u))));
  if (family !== 'bn' || u < 0n || v ** 3n !== u) return undefined;
  const weight = (k: number): bigint => sixes(k) * v ** BigInt(k);
  const valueOf = (row: readonly bigint[]): bigint =>
    row.reduce((sum, entry, k) => sum + entry * weight(k), 0n);

  const radixes = range(LIMBS).map((k) => weight(k + 1) / weight(k));
  const bounds = radixes.map((radix) => radix / 2n + radix / 512n);
  if (valueOf(bounds) >= p) throw new Error('a reduced value may reach p');
  const upper = range(LIMBS - 1).map((h) => reducedWeight(LIMBS + h));
  if (upper.some((row, h) => (valueOf(row) - weight(LIMBS + h)) % p)) {
    throw new Error('the degree reduction changes a residue');
  }

  const bits = Math.ceil(bitLength(p) / LIMBS);
  const power = (k: number): bigint => 1n << BigInt(bits * k);
  const binaryRadixes = range(LIMBS - 1).map(() => power(1));
  const table = (row: (k: number) => bigint[]): string =>
    rows(range(LIMBS).map((k) => twice(row(k))));
  return header([
    define('LIMBS', LIMBS),
    define('LIMB_BITS', bits, 'of the binary digits that conversions pass through'),
    define('RADIX', `${v}.0`, 'v, the cube root of u'),
    define('TOP_WEIGHT_OVER_P', ratio(weight(LIMBS - 1), p)),
    define('COEFFICIENT_BOUNDS', `((const double[])${braces(bounds)})`, '257/512 of each radix'),
    constant(
      'lane_constant DEGREE_REDUCTION[LIMBS - 1][LIMBS]',
      rows(upper.map(twice)),
      'Row h is the weight of coefficient LIMBS + h, modulo the polynomial p.',
    ),
    constant(
      'lane_constant POWERS_AS_COEFFICIENTS[LIMBS][LIMBS]',
      table((k) => signedLimbs(power(k), radixes.slice(0, -1))),
      'Row k is 2^(LIMB_BITS k).',
    ),
    constant(
      'lane_constant WEIGHTS_AS_BINARY[LIMBS][LIMBS]',
      table((k) => signedLimbs(weight(k), binaryRadixes)),
      'Row k is the weight of coefficient k, in radix 2^LIMB_BITS.',
    ),
  ]);
}
