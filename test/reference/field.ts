// Textbook arithmetic on bigint. An element is [c0, c1]; in Fp (degree 1), c1 is 0.

import { invert, mod, pow } from '@noble/curves/abstract/modular.js';

export function createField(p, degree) {
  const of = (c0, c1 = 0n) => [mod(c0, p), mod(c1, p)];
  const norm = ([a, b]) => (a * a + b * b) % p;
  // Every p here is 3 modulo 4.
  const rootInFp = (a) => pow(mod(a, p), (p + 1n) / 4n, p);
  const isSquareInFp = (a) => rootInFp(a) ** 2n % p === mod(a, p);

  const F = {
    degree,
    of,
    add: ([a, b], [c, d]) => of(a + c, b + d),
    sub: ([a, b], [c, d]) => of(a - c, b - d),
    mul: (...factors) => factors.reduce(([a, b], [c, d]) => of(a * c - b * d, a * d + b * c)),
    neg: ([a, b]) => of(-a, -b),
    conjugate: ([a, b]) => of(a, -b),
    isZero: ([a, b]) => a === 0n && b === 0n,
    equals: (x, y) => F.isZero(F.sub(x, y)),
    /** Division by 0 gives 0, like inv0 of RFC 9380. */
    div: (x, y) => (F.isZero(y) ? y : F.mul(x, F.conjugate(y), of(invert(norm(y), p)))),
    pow: (x, exponent) => power(F.mul, of(1n), x, exponent),
    isSquare: (x) => isSquareInFp(degree === 1 ? x[0] : norm(x)),
    sqrt([a, b]) {
      if (b === 0n) return isSquareInFp(a) ? of(rootInFp(a)) : of(0n, rootInFp(-a));
      const modulus = rootInFp(norm([a, b]));
      const halves = [a + modulus, a - modulus].map((sum) => (sum * (p + 1n)) / 2n);
      const real = rootInFp(halves.find(isSquareInFp));
      return of(real, b * invert(2n * real, p));
    },
    sgn0: ([a, b]) => (a === 0n ? b : a) % 2n,
    /** Is y above -y, comparing the imaginary parts first? */
    isLarger: ([a, b]) => (b === 0n ? a : b) > p / 2n,
  };
  return F;
}

/** Square and multiply, or double and add. */
export function power(combine, neutral, base, exponent) {
  let result = neutral;
  for (const bit of exponent.toString(2)) {
    result = combine(result, result);
    if (bit === '1') result = combine(result, base);
  }
  return result;
}
