// Chooses each kernel's layout for a curve, and writes its tables.
import { bitLength, centred, range } from './algebra.ts';
import { braces, constant, define, header, rows, words } from './c_text.ts';
import type { Curve } from './curve.ts';

export type FloatKernel = 'plain' | 'fused';

export interface Layout {
  readonly limbs: number;
  readonly bits: number;
}

/**
 * The fewest limbs that leave room for lazy sums, and the narrowest width for that count.
 * The bound proof has the last word: it fails if no choice of carries suits the layout.
 */
export function towerLayout(kernel: FloatKernel, { p, xi, b, family }: Curve): Layout {
  // Eight limbs in place of nine save more than their carries cost. Plain limbs do not.
  if (kernel === 'fused' && family === 'bls12') return tightLayout(kernel, p);
  // A larger xi costs headroom. 43 and 23 bits suit primes of up to 400 bits with a small one.
  const roomy = bitLength(p) < 400 && xi < 16n;
  // The group law multiplies sums of carried columns by 3b.
  const widestFused = Math.min(roomy ? 43 : 41, 51 - bitLength(3n * b));
  const widest = kernel === 'fused' ? widestFused : roomy && xi === 1n ? 23 : 22;
  // The top limb holds up to 3p/4. With the smallest xi it may be twice as large as the others.
  const needed = bitLength(p) + (widest === 23 ? -1 : 1);
  const limbs = Math.ceil(needed / widest);
  return { limbs, bits: Math.min(widest, Math.ceil((bitLength(p) + 1) / limbs)) };
}

/** The fewest limbs for the short sums of lists. The tower needs many carries with them. */
export function tightLayout(kernel: FloatKernel, modulus: bigint): Layout {
  const needed = bitLength(modulus) + 1;
  const limbs = Math.ceil(needed / (kernel === 'fused' ? 48 : 24));
  return { limbs, bits: Math.ceil(needed / limbs) };
}

/** Limbs of least magnitude, lowest first; the top limb takes what is left. */
export function signedLimbs(value: bigint, [radix, ...rest]: readonly bigint[]): bigint[] {
  if (!radix) return [value];
  const low = centred(value, radix);
  return [low, ...signedLimbs((value - low) / radix, rest)];
}

/** A row of lane constants, each with its value in both lanes. */
export const twice = (values: readonly (string | bigint)[]): string =>
  braces(values.map((value) => braces([value, value])));

/** A double near a / b. Any nearby value would do: the proof reads the one that is written. */
export const ratio = (a: bigint, b: bigint): string => String(Number((a << 200n) / b) / 2 ** 200);

export function floatKernelHeader(kernel: FloatKernel, p: bigint, { limbs, bits }: Layout): string {
  const weight = (limb: number): bigint => 1n << BigInt(bits * limb);
  const radixes = range(limbs - 1).map(() => weight(1));
  const inPairs = (values: readonly bigint[]): string =>
    braces(values.flatMap((value, i) => (i % 2 ? [] : [braces([value, values[i + 1] ?? value])])));
  const folds = range(limbs).map((i) => centred(weight(limbs + i), p));
  const foldRows = folds.map((fold) => signedLimbs(fold, radixes));
  const minusP = signedLimbs(-p, radixes);
  const meaning = 'Row i is the residue of least magnitude of 2^(LIMB_BITS (LIMBS + i)).';
  const tables = {
    plain: [
      constant('lane_constant MINUS_P[LIMBS]', twice(minusP), '-p'),
      constant('lane_constant FOLD[LIMBS][(LIMBS + 1) / 2]', rows(foldRows.map(inPairs)), meaning),
    ],
    fused: [
      constant(
        'lane_constant FOLD[LIMBS + 1][LIMBS]',
        rows([...foldRows, minusP].map(twice)),
        `${meaning} The last is -p.`,
      ),
      define('MINUS_P', 'FOLD[LIMBS]'),
      constant(
        'lane_constant FOLD_OVER_P[LIMBS]',
        twice(folds.map((fold) => ratio(fold, p))),
        'Each row of FOLD, over p.',
      ),
    ],
  };
  return header([
    define('LIMBS', limbs),
    define('LIMB_BITS', bits),
    define(
      'TOP_LIMB_BOUND',
      `${(3n * p) / 4n / weight(limbs - 1)}.0`,
      "3p/4 over the limb's weight",
    ),
    define('TOP_WEIGHT_OVER_P', ratio(weight(limbs - 1), p)),
    ...tables[kernel],
  ]);
}

export function mont64Header({ p }: Pick<Curve, 'p'>): string {
  const count = Math.ceil(bitLength(p) / 64);
  const radixSquared = (1n << BigInt(128 * count)) % p;
  return header([
    constant('uint64_t P_DIGITS[]', words(p, count, 64), 'p'),
    constant('uint64_t R_SQUARED[]', words(radixSquared, count, 64), `2^${128 * count} mod p`),
    constant('uint64_t P_LIFT[]', words(p << 28n, count + 1, 64), '2^28 p'),
  ]);
}
