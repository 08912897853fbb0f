import { checkBigint } from '../checks.js';
import { PairkitError } from '../errors.js';
import { bitLength, bytesToIntegers, modulo } from '../integers.js';
import { secureRandomBytes } from '../random.js';

/**
 * Arithmetic modulo the group order r. It takes any bigints and gives one from 0 to r - 1.
 * Like all arithmetic on `bigint`, it does not run in constant time.
 */
export interface ScalarField {
  /** The group order r. */
  readonly ORDER: bigint;
  /**
   * A uniform scalar from 1 to r - 1, from `crypto.getRandomValues`.
   * @throws `RANDOM_UNAVAILABLE`
   */
  random(): bigint;
  /** a + b */
  add(a: bigint, b: bigint): bigint;
  /** a - b */
  sub(a: bigint, b: bigint): bigint;
  /** a b */
  mul(a: bigint, b: bigint): bigint;
  /** -a */
  neg(a: bigint): bigint;
  /**
   * 1 / a
   * @throws `INVALID_ARGUMENT` for a multiple of r
   */
  inv(a: bigint): bigint;
}

/**
 * The matrix of as many of Euclid's steps on a > b as their leading bits decide, or else of one
 * (Lehmer's method: Knuth, TAOCP 4.5.2, Algorithm L). That spares most divisions of bigints.
 */
function euclidSteps(a: bigint, b: bigint): bigint[] {
  // With 50 bits, all sums, products and floors below are exact.
  const shift = BigInt(Math.max(0, Math.ceil(Math.log2(Number(a))) - 50));
  let [x, y, A, B, C, D] = [Number(a >> shift), Number(b >> shift), 1, 0, 0, 1];
  while (y + C > 0 && y + D > 0) {
    const quotient = Math.floor((x + A) / (y + C));
    if (quotient !== Math.floor((x + B) / (y + D))) break;
    [x, y, A, B, C, D] = [y, x - quotient * y, C, D, A - quotient * C, B - quotient * D];
  }
  return B === 0 ? [0n, 1n, 1n, -(a / b)] : [BigInt(A), BigInt(B), BigInt(C), BigInt(D)];
}

/** The extended Euclidean algorithm. Throughout, a = u value and b = v value modulo the prime. */
function invert(value: bigint, prime: bigint): bigint {
  if (value === 0n) throw new PairkitError('INVALID_ARGUMENT', '0 has no inverse modulo r');
  let [a, b, u, v] = [prime, value, 0n, 1n];
  while (b !== 0n) {
    const [A, B, C, D] = euclidSteps(a, b);
    [a, b, u, v] = [A * a + B * b, C * a + D * b, A * u + B * v, C * u + D * v];
  }
  return modulo(u, prime);
}

/** @internal */
export function createScalarField(r: bigint): ScalarField {
  const reduce = (value: unknown, name: string): bigint => modulo(checkBigint(value, name), r);
  return Object.freeze<ScalarField>({
    ORDER: r,
    random() {
      // 128 spare bits leave a bias below 2^-128.
      const bytes = secureRandomBytes(Math.ceil((bitLength(r) + 128) / 8));
      const [wide] = bytesToIntegers(bytes, bytes.length);
      bytes.fill(0);
      return (wide % (r - 1n)) + 1n;
    },
    add: (a, b) => modulo(reduce(a, 'a') + reduce(b, 'b'), r),
    sub: (a, b) => modulo(reduce(a, 'a') - reduce(b, 'b'), r),
    mul: (a, b) => modulo(reduce(a, 'a') * reduce(b, 'b'), r),
    neg: (a) => modulo(-reduce(a, 'a'), r),
    inv: (a) => invert(reduce(a, 'a'), r),
  });
}
