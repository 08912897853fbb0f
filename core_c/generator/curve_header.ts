// Writes the constants of a curve that do not depend on the kernel.
import { Field, type Fp2, abs, bitLength, mod, naf, range } from './algebra.ts';
import { braces, constant, define, header, pair, rows, words } from './c_text.ts';
import { type Step, additionChain } from './chain.ts';
import type { Curve, Group } from './curve.ts';
import { hashingLines } from './hashing.ts';
import { lattice } from './lattice.ts';
import { rootChain } from './root_chain.ts';

const fieldWords = ({ p }: Curve): number => 2 * Math.ceil(bitLength(p) / 64);
const scalarWords = ({ r }: Curve): number => Math.ceil(bitLength(r) / 32);

/** Compressed squaring pays if |u| has at most this many non-zero digits. */
const SPARSE_WEIGHT = 6;
/** A decompression costs about what this many compressed squarings save. */
const SHORTEST_COMPRESSED_RUN = 5;

/** The inverse of an odd number modulo 2^bits, by Newton's iteration. */
export function inverseModPowerOfTwo(odd: bigint, bits: number): bigint {
  const modulus = 1n << BigInt(bits);
  return range(bits).reduce((x) => mod(x * (2n - odd * x), modulus), 1n);
}

/** Signed digits, lowest first: the NAF, unless plain binary has no more non-zero digits. */
function signedDigits(n: bigint): number[] {
  const weight = (digits: number[]): number => digits.filter(Boolean).length;
  const digits = naf(n);
  // 1 0 -1 at the top is one doubling longer than 1 1.
  if (digits.at(-3) === -1) digits.splice(-3, 3, 1, 1);
  const binary = [...n.toString(2)].map(Number).reverse();
  return weight(binary) <= weight(digits) ? binary : digits;
}

/** 3b of the twist as a quotient of two small Gaussian integers. */
function twistRatio({ b, xi, twist }: Curve): Fp2[] {
  const norm = xi * xi + 1n;
  const one: Fp2 = [1n, 0n];
  if (twist === 'M') return [[3n * b * xi, 3n * b], one];
  if (b % norm === 0n) return [[(3n * b * xi) / norm, (-3n * b) / norm], one];
  return [
    [3n * b, 0n],
    [xi, 1n],
  ];
}

/** The sizes and switches, which the types in parameters.h need. */
export function shapeHeader(curve: Curve): string {
  const [numerator, denominator] = twistRatio(curve).map((ratio) => ratio.join(', '));
  return header([
    define('CURVE_NAME', `"${curve.name}"`),
    define('FAMILY', curve.family === 'bn' ? 'FAMILY_BN' : 'FAMILY_BLS12'),
    define('TWIST', `TWIST_${curve.twist}`),
    define('EXACT_EXPONENT', Number(curve.exactExponent ?? false), 'or the usual multiple of it'),
    define('ARKWORKS_FORMATS', Number(curve.arkworks ?? false)),
    define('U_IS_NEGATIVE', Number(curve.u < 0n)),
    define('U_IS_ODD', curve.u & 1n),
    define('FIELD_BITS', bitLength(curve.p)),
    define('FIELD_WORDS', fieldWords(curve)),
    define('SCALAR_BITS', bitLength(curve.r)),
    define('SCALAR_WORDS', scalarWords(curve)),
    define('XI_REAL', curve.xi, 'xi = XI_REAL + i'),
    define('CURVE_B', curve.b),
    define('TWIST_3B_NUMERATOR', numerator!, 'real and imaginary part'),
    define('TWIST_3B_DENOMINATOR', denominator!),
  ]);
}

function loopSteps(n: bigint): string[] {
  return signedDigits(abs(n))
    .reverse()
    .slice(1)
    .flatMap((digit) => [
      'STEP_DOUBLE',
      ...(digit ? [digit > 0 ? 'STEP_ADD' : 'STEP_SUBTRACT'] : []),
    ]);
}

function millerSteps({ millerScalar, family }: Curve): string[] {
  return [
    ...loopSteps(millerScalar),
    ...(millerScalar < 0n ? ['STEP_NEGATE'] : []),
    ...(family === 'bn' ? ['STEP_ADD_PSI', 'STEP_SUBTRACT_PSI2'] : []),
  ];
}

const scalarBytes = (k: bigint, r: bigint): string =>
  braces(
    range(Math.ceil(bitLength(r) / 8))
      .map((i) => (k >> BigInt(8 * i)) & 255n)
      .reverse(),
  );

function rootLines({ r, scalarGenerator }: Curve): string[] {
  if (!scalarGenerator) return [];
  const scalars = new Field(r);
  const roots = range(25).map((k) => {
    const [root] = scalars.pow(scalars.of(scalarGenerator), (r - 1n) >> BigInt(k));
    return scalarBytes(root, r);
  });
  const meaning = `Root k is ${scalarGenerator}^((r - 1)/2^k) modulo r, big-endian. Its order is 2^k.`;
  return [constant('uint8_t ROOTS_OF_UNITY[][32]', rows(roots), meaning)];
}

function tateLines({ r, pairingPower }: Curve): string[] {
  const scalars = new Field(r);
  const [inverse] = scalars.div(scalars.of(1n), scalars.of(pairingPower));
  return [
    constant(
      'uint8_t TATE_STEPS[]',
      braces(loopSteps(r).slice(0, -1)),
      'The signed binary digits of r, without the last addition, whose line is vertical.',
    ),
    constant(
      'uint8_t PAIRING_POWER_INVERSE[]',
      scalarBytes(inverse, r),
      'Modulo r and big-endian. It takes the final exponentiation to the exact power.',
    ),
  ];
}

/** |u| as a sum of signed powers of 2, of which the last is multiplied by `top`. */
function sparseForm(u: bigint): { terms: { at: number; sign: number }[]; top: bigint } {
  const all = signedDigits(u).flatMap((sign, at) => (sign ? [{ at, sign }] : []));
  const runs = all.map(({ at }, i) => at - (all[i - 1]?.at ?? 0));
  const lastLongRun = runs.map((run) => run >= SHORTEST_COMPRESSED_RUN).lastIndexOf(true);
  if (all.length > SPARSE_WEIGHT || lastLongRun < 0) return { terms: [], top: 1n };
  const { at } = all[lastLongRun]!;
  const top = all
    .slice(lastLongRun)
    .reduce((sum, term) => sum + (BigInt(term.sign) << BigInt(term.at - at)), 0n);
  return { terms: [...all.slice(0, lastLongRun), { at, sign: 1 }], top };
}

const chainRows = (steps: readonly Step[]): string =>
  rows(steps.map((s) => braces([s.to, s.from, s.doublings, s.other, s.sign])));

const registersOf = (steps: readonly Step[]): number => Math.max(...steps.map((s) => s.to)) + 1;

function exponentLines(curve: Curve): string[] {
  const { terms, top } = sparseForm(abs(curve.u));
  const root = rootChain(curve);
  const whole = additionChain(abs(curve.u));
  const steps = [...whole, ...(top > 1n ? additionChain(top) : [])];
  return [
    constant(
      'uint8_t MILLER_STEPS[]',
      braces(millerSteps(curve)),
      `The signed binary digits of |${curve.family === 'bn' ? '6u + 2' : 'u'}|, and the loop's end.`,
    ),
    define('U_IS_SPARSE', Number(terms.length > 0), 'so that compressed squarings pay'),
    constant(
      'signed_bit U_TERMS[]',
      braces(terms.length ? terms.map(({ at, sign }) => braces([at, sign])) : ['{0, 0}']),
      `A sparse |u| is the sum of these powers of 2, the last one times ${top}.`,
    ),
    define('CHAIN_REGISTERS', registersOf(steps)),
    define('U_CHAIN_LENGTH', whole.length),
    constant(
      'chain_step U_CHAINS[]',
      chainRows(steps),
      'A chain for |u|, and then one for that last factor.',
    ),
    define('ROOT_REGISTERS', registersOf(root)),
    constant(
      'chain_step ROOT_CHAIN[]',
      chainRows(root),
      'For (p - 3)/4. No step writes a register that it reads.',
    ),
  ];
}

function latticeLines(curve: Curve): string[] {
  const precisionWords = scalarWords(curve) + 1;
  const lattices = curve.groups.map(({ basis, eigenvalue }) =>
    lattice(basis, eigenvalue, curve.r, 32 * precisionWords),
  );
  const entries = lattices.map(({ basis, reciprocals, bits }) =>
    rows([
      String(basis.length),
      String(bits),
      rows(reciprocals.map((x) => words(x, precisionWords))),
      rows(basis.map((row) => braces(row.map((x) => words(x, (scalarWords(curve) >> 1) + 1))))),
    ]),
  );
  return [constant('lattice LATTICE[2]', rows(entries), 'For G1, and for G2 and GT.')];
}

/** The most bits, up to 8, whose numbers differ by less than any prime of the cofactor. */
function bitsOfATest({ cofactor }: Group): number {
  const prime = range(256).find((n) => n > 1 && cofactor % BigInt(n) === 0n);
  return Math.floor(Math.log2(prime ?? 256));
}

export function constantsHeader(curve: Curve): string {
  const { p, r, field, groups } = curve;
  const count = fieldWords(curve);
  const integer = (x: bigint): string => braces([words(x, count)]);
  const pairs = (values: readonly Fp2[]): string => rows(values.map((x) => pair(x, count)));
  const twice = (x: Fp2): Fp2 => [x[0], x[0]];
  const perGroup = (values: (group: Curve['groups'][0]) => readonly Fp2[]): string =>
    rows([pairs(values(groups[0]).map(twice)), pairs(values(groups[1]))]);
  const xi = field.of(curve.xi, 1n);
  const frobenius = (power: bigint): string => {
    const root = field.pow(xi, (p ** power - 1n) / 6n);
    const factors = [2n, 4n, 1n, 3n, 5n].map((k) => field.pow(root, k));
    return pairs(power === 2n ? factors.map(twice) : factors);
  };
  return header([
    '/* In an integer_pair, an element of Fp stands twice. */',
    constant('integer MODULUS', integer(p), 'p'),
    define('MODULUS_INVERSE', `0x${inverseModPowerOfTwo(p, 64).toString(16)}u`, 'modulo 2^64'),
    constant('uint32_t ORDER[SCALAR_WORDS]', words(r, scalarWords(curve)), 'r'),
    define('ORDER_INVERSE', `0x${inverseModPowerOfTwo(r, 64).toString(16)}u`, 'modulo 2^64'),
    constant(
      'uint32_t ORDER_RECIPROCAL[2]',
      words((1n << BigInt(bitLength(r) + 62)) / r, 2),
      '2^(SCALAR_BITS + 62) / r',
    ),
    constant('integer_pair HALF', pair([(p + 1n) / 2n, (p + 1n) / 2n], count), '1/2'),
    constant(
      'integer_pair XI_NORM_ROOT',
      pair(twice(field.sqrt(field.scale(field.norm(xi), -1n))), count),
      'A square root of -(norm of xi).',
    ),
    constant(
      'integer_pair FROBENIUS[3][5]',
      rows([1n, 2n, 3n].map(frobenius)),
      'xi^(k (p^n - 1)/6) for n = 1, 2, 3 and k = 2, 4, 1, 3, 5. For n = 2 it is in Fp.',
    ),
    constant(
      'integer_pair EQUATION_B[2]',
      pairs([twice(groups[0].b), groups[1].b]),
      'b of G1 and G2.',
    ),
    constant(
      'integer_pair GENERATOR[2][2]',
      perGroup((group) => group.generator),
      'x and y.',
    ),
    constant(
      'integer_pair ENDOMORPHISM[2][2]',
      perGroup((group) => group.endomorphism),
      "cx and cy such that (cx x^p, cy y^p) is (x, y) times the lattice's eigenvalue.",
    ),
    ...latticeLines(curve),
    constant(
      'uint8_t BITS_OF_A_TEST[2]',
      braces(groups.map(bitsOfATest)),
      'For G1 and G2: no prime of the cofactor is below 2 to this power.',
    ),
    ...exponentLines(curve),
    ...tateLines(curve),
    ...rootLines(curve),
    ...hashingLines(curve, count),
  ]);
}
