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

/** The extended Euclidean algorithm. Throughout, a = u value and b = v value modulo the prime. */
function invert(value: bigint, prime: bigint): bigint {
  if (value === 0n) throw new PairkitError('INVALID_ARGUMENT', '0 has no inverse modulo r');
  let [a, b, u, v] = [value, prime, 1n, 0n];
  while (a !== 1n) {
    const quotient = b / a;
    [a, b, u, v] = [b - quotient * a, a, v - quotient * u, u];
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
