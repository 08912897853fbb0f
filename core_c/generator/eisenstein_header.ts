// The tables of kernels/doubles/eisenstein.
import { abs, bitLength, centred, range, roundedQuotient } from './algebra.ts';
import { braces, constant, define, header, rows } from './c_text.ts';
import type { Curve } from './curve.ts';
import { type Ring, eisensteinRing } from './eisenstein_ring.ts';
import { type FloatKernel, ratio, signedLimbs, twice } from './kernel_headers.ts';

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

/** The curves whose seed suits each kernel. */
const CURVES: Record<FloatKernel, readonly string[]> = {
  plain: ['bls12-381', 'bn254', 'bn254n'],
  fused: ['bls12-381'],
};

function fusedShape({ u }: Ring): Shape {
  const shift = 1n << 16n;
  const topRadix = shift ** 3n;
  if (u % topRadix !== shift) throw new Error('u is not S (A S^2 + 1)');
  const seedConstants = [define('SEED_SHIFT', `${shift}.0`, 'S')];
  const top = { topRadix, topExcess: topRadix / 40n };
  return { places: 4, degree: 1, radix: u / shift, ...top, digitBits: 48, seedConstants };
}

/** The largest radix B up to the cube root of u for which u = U2 B^2 + U0, with U0 about as small as U2. */
function plainRadix(u: bigint): bigint {
  let radix = BigInt(Math.floor(Math.cbrt(Number(u))));
  while (8n * abs(centred(u, radix ** 2n)) > (9n * u) / radix ** 2n) radix--;
  return radix;
}

function plainShape({ u, rule }: Ring): Shape {
  const radix = plainRadix(u);
  const topRadix = roundedQuotient(u, radix ** 2n);
  const seedConstants = [
    define('SEED_LOW', `${centred(u, radix ** 2n)}.0`, 'U0'),
    define('SEED_HIGH', `${topRadix}.0`, 'U2'),
    constant(
      'lane_constant RULE[2 * DEGREE][2]',
      rows(rule.flatMap(([x, y]) => [twice([x, -y]), twice([y, x - y])])),
      'What x and y of a coefficient of u^DEGREE add to each limb of a place.',
    ),
  ];
  const top = { topRadix, topExcess: topRadix / 512n };
  return { places: 3, degree: rule.length, radix, ...top, digitBits: 28, seedConstants };
}

const sum = (terms: readonly bigint[]): bigint => terms.reduce((a, b) => a + b, 0n);

const table = (matrix: readonly (readonly bigint[])[]): string =>
  rows(matrix.map((row) => row.join(', ')));

const interleaved = (xs: readonly bigint[], ys: readonly bigint[]): bigint[] =>
  xs.flatMap((x, i) => [x, ys[i]!]);

/** Returns nothing for a curve that does not have this kernel. */
export function eisensteinHeader(kernel: FloatKernel, curve: Curve): string | undefined {
  if (!CURVES[kernel].includes(curve.name)) return undefined;
  const { p } = curve;
  const ring = eisensteinRing(curve);
  const { u, w } = ring;
  const shape = kernel === 'fused' ? fusedShape(ring) : plainShape(ring);
  const { places, degree, radix, topRadix, topExcess, digitBits, seedConstants } = shape;

  const placeOf = (limb: number): number => Math.floor(limb / degree);
  const halfWeights = range(places * degree).map(
    (i) => radix ** BigInt(placeOf(i)) * u ** BigInt(i % degree),
  );
  const halfBounds = halfWeights.map((_, i) =>
    placeOf(i) < places - 1 ? radix / 2n + radix / 512n : topRadix / 2n + topExcess,
  );
  const largest = sum(halfBounds.map((bound, i) => bound * halfWeights[i]!));
  if (3n * largest ** 2n >= ring.norm)
    throw new Error('a reduced value may be a multiple of the modulus');

  const halfLimbs = (half: bigint): bigint[] => {
    const powers = signedLimbs(half, Array<bigint>(degree - 1).fill(u));
    const limbs = powers.map((power) => signedLimbs(power, Array<bigint>(places - 1).fill(radix)));
    return halfWeights.map((_, i) => limbs[i % degree]![placeOf(i)]!);
  };
  const limbsOf = (n: bigint): bigint[] => {
    const [x, y] = ring.reduced(n);
    return interleaved(halfLimbs(x), halfLimbs(y));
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
    define('COFACTOR', ring.cofactor),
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
