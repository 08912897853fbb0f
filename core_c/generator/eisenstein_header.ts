// The tables of kernels/doubles/eisenstein, for BLS12-381. ring.h there describes the ring.
import { Field, abs, bitLength, centred, range, roundedQuotient } from './algebra.ts';
import { braces, constant, define, header, rows } from './c_text.ts';
import type { Curve } from './curve.ts';
import { type FloatKernel, ratio, signedLimbs } from './kernel_headers.ts';

/** How x and y are each cut into limbs. */
interface Shape {
  readonly places: number;
  readonly degree: number;
  /** The ratio of the weights of two places. */
  readonly radix: bigint;
  /** The ratio of the top place's range to its weight, and how far it may pass half of that. */
  readonly topRadix: bigint;
  readonly topExcess: bigint;
  /** Of the binary digits that conversions pass through. */
  readonly digitBits: number;
  readonly seedConstants: readonly string[];
}

const SHIFT = 1n << 16n;

function shapeOf(kernel: FloatKernel, u: bigint): Shape {
  if (kernel === 'fused') {
    const topRadix = SHIFT ** 3n;
    const seedConstants = [define('SEED_SHIFT', `${SHIFT}.0`, 'S')];
    const top = { topRadix, topExcess: topRadix / 40n };
    return { places: 4, degree: 1, radix: u / SHIFT, ...top, digitBits: 48, seedConstants };
  }
  const radix = 1n << 21n;
  const topRadix = u / radix ** 2n;
  const seedConstants = [
    define('SEED_LOW', `${u % radix ** 2n}.0`, 'U0'),
    define('SEED_HIGH', `${topRadix}.0`, 'U2'),
  ];
  const top = { topRadix, topExcess: topRadix / 512n };
  return { places: 3, degree: 3, radix, ...top, digitBits: 28, seedConstants };
}

const sum = (terms: readonly bigint[]): bigint => terms.reduce((a, b) => a + b, 0n);

const table = (matrix: readonly (readonly bigint[])[]): string =>
  rows(matrix.map((row) => row.join(', ')));

const interleaved = (xs: readonly bigint[], ys: readonly bigint[]): bigint[] =>
  xs.flatMap((x, i) => [x, ys[i]!]);

/** Returns nothing for a curve whose seed is not -S (A S^2 + 1), with A of 16 bits. */
export function eisensteinHeader(kernel: FloatKernel, curve: Curve): string | undefined {
  const { p } = curve;
  const u = -curve.u;
  if (curve.family !== 'bls12' || u % SHIFT ** 3n !== SHIFT || bitLength(u) !== 64)
    return undefined;
  const { places, degree, radix, topRadix, topExcess, digitBits, seedConstants } = shapeOf(
    kernel,
    u,
  );

  // The modulus is a + b w, and w is the cube root of unity for which that is 0.
  const [a, b] = [u ** 3n + u ** 2n - u, 1n - u];
  if (a * a - a * b + b * b !== 3n * p) throw new Error('the modulus has the wrong norm');
  const field = new Field(p);
  const [w] = field.div(field.of(-a), field.of(b));

  const placeOf = (limb: number): number => Math.floor(limb / degree);
  const halfWeights = range(places * degree).map(
    (i) => radix ** BigInt(placeOf(i)) * u ** BigInt(i % degree),
  );
  const halfBounds = halfWeights.map((_, i) =>
    placeOf(i) < places - 1 ? radix / 2n + radix / 512n : topRadix / 2n + topExcess,
  );
  const largest = sum(halfBounds.map((bound, i) => bound * halfWeights[i]!));
  if (largest ** 2n >= p) throw new Error('a reduced value may be a multiple of the modulus');

  const halfLimbs = (half: bigint): bigint[] => {
    const powers = signedLimbs(half, Array<bigint>(degree - 1).fill(u));
    const limbs = powers.map((power) => signedLimbs(power, Array<bigint>(places - 1).fill(radix)));
    return halfWeights.map((_, i) => limbs[i % degree]![placeOf(i)]!);
  };
  /** The limbs of n, less the nearest multiple of the modulus. */
  const limbsOf = (n: bigint): bigint[] => {
    const [s, t] = [roundedQuotient(n * (a - b), 3n * p), roundedQuotient(-n * b, 3n * p)];
    return interleaved(halfLimbs(n - s * a + t * b), halfLimbs(t * b - s * b - t * a));
  };

  const digits = Math.ceil(bitLength(p) / digitBits);
  const digitRadix = 1n << BigInt(digitBits);
  const powers = range(digits).map((k) => digitRadix ** BigInt(k));
  const weightsOfY = halfWeights.map((weight) => centred(weight * w, p));
  const digitsOf = (n: bigint): bigint[] =>
    signedLimbs(n, Array<bigint>(digits - 1).fill(digitRadix));

  // Each ratio, product and sum of the estimate is rounded once. x adds far less than p.
  const terms = sum(weightsOfY.map((weight, i) => abs(weight) * halfBounds[i]!));
  if (((terms * BigInt(halfWeights.length + 2)) >> 53n) + largest >= p / 2n) {
    throw new Error('the estimate of a multiple of p may be too far off');
  }

  const bounds = interleaved(halfBounds, halfBounds);
  return header([
    define('EISENSTEIN', 1),
    define('LIMBS', bounds.length),
    define('PLACES', places),
    define('DEGREE', degree),
    define('PLACE_RADIX', `${radix}.0`),
    ...seedConstants,
    define('COEFFICIENT_BOUNDS', `((const double[])${braces(bounds)})`),
    define('BINARY_DIGITS', digits),
    define('LIMB_BITS', digitBits, 'of those digits'),
    constant(
      'double POWERS_AS_LIMBS[]',
      table(powers.map(limbsOf)),
      'Row k is the weight of binary digit k.',
    ),
    constant(
      'double WEIGHTS_AS_BINARY[]',
      table([...interleaved(halfWeights, weightsOfY), -p].map(digitsOf)),
      'Row k is the weight of limb k modulo p. The last is -p.',
    ),
    constant(
      'double WEIGHTS_OVER_P[]',
      braces(weightsOfY.map((weight) => ratio(weight, p))),
      'The weight of each limb of y, over p.',
    ),
  ]);
}
