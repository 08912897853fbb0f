// Slow, plain arithmetic on big integers for deriving constants.

export type Fp2 = readonly [bigint, bigint];
export type Point = readonly [Fp2, Fp2] | null;

export const abs = (x: bigint): bigint => (x < 0n ? -x : x);
export const bitLength = (x: bigint): number => abs(x).toString(2).length;
export const mod = (x: bigint, m: bigint): bigint => ((x % m) + m) % m;
/** The residue of least magnitude. */
export const centred = (x: bigint, m: bigint): bigint => mod(x + m / 2n, m) - m / 2n;
export const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : abs(a));
export const range = (count: number): number[] => [...Array<unknown>(count).keys()];

/** The integer nearest to a / b. */
export function roundedQuotient(a: bigint, b: bigint): bigint {
  return b < 0n ? roundedQuotient(-a, -b) : (a - centred(a, b)) / b;
}

/** The non-adjacent form of n > 0, lowest digit first. */
export function naf(n: bigint): number[] {
  const digit = n & 1n ? centred(n, 4n) : 0n;
  return n ? [Number(digit), ...naf((n - digit) / 2n)] : [];
}

/** Fp[i]/(i^2 + 1), for p = 3 mod 4. An element of Fp has the imaginary part 0. */
export class Field {
  constructor(readonly p: bigint) {}

  of(re: bigint, im = 0n): Fp2 {
    return [mod(re, this.p), mod(im, this.p)];
  }

  add(...terms: Fp2[]): Fp2 {
    return terms.reduce((a, b) => this.of(a[0] + b[0], a[1] + b[1]));
  }

  mul(...factors: Fp2[]): Fp2 {
    return factors.reduce((a, b) => this.of(a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]));
  }

  scale(a: Fp2, k: bigint): Fp2 {
    return this.of(a[0] * k, a[1] * k);
  }

  sub(a: Fp2, b: Fp2): Fp2 {
    return this.add(a, this.scale(b, -1n));
  }

  equal(a: Fp2, b: Fp2): boolean {
    return this.sub(a, b).every((part) => part === 0n);
  }

  conjugate(a: Fp2): Fp2 {
    return this.of(a[0], -a[1]);
  }

  norm(a: Fp2): Fp2 {
    return this.mul(a, this.conjugate(a));
  }

  pow(a: Fp2, exponent: bigint): Fp2 {
    let result = this.of(1n);
    for (const bit of exponent.toString(2)) {
      result = this.mul(result, result, bit === '1' ? a : [1n, 0n]);
    }
    return result;
  }

  div(a: Fp2, b: Fp2): Fp2 {
    let [x, y, r, s] = [0n, 1n, this.p, this.norm(b)[0]];
    while (s) [x, y, r, s] = [y, x - (r / s) * y, s, r % s];
    return this.scale(this.mul(a, this.conjugate(b)), x);
  }

  /** Is `a` a square in the field of this degree over Fp? */
  isSquare(a: Fp2, degree: 1 | 2): boolean {
    return this.pow(degree === 1 ? a : this.norm(a), (this.p - 1n) / 2n)[0] !== this.p - 1n;
  }

  /** The root whose sgn0 (RFC 9380) is 0. Adj and Rodriguez-Henriquez, Algorithm 9. */
  sqrt(a: Fp2): Fp2 {
    const legendre = this.pow(a, (this.p - 1n) / 2n);
    const shifted = this.add(legendre, this.of(1n));
    const twist: Fp2 = this.equal(shifted, [0n, 0n])
      ? [0n, 1n]
      : this.pow(shifted, (this.p - 1n) / 2n);
    const root = this.mul(twist, this.pow(a, (this.p + 1n) / 4n));
    if (!this.equal(this.mul(root, root), a)) throw new Error('not a square');
    return (root[0] || root[1]) & 1n ? this.scale(root, -1n) : root;
  }

  /** The group law of y^2 = x^3 + b, for any b. */
  addPoints(first: Point, second: Point): Point {
    if (!first || !second) return first ?? second;
    const [[x1, y1], [x2, y2]] = [first, second];
    const tangent = this.equal(x1, x2);
    if (tangent && this.equal(y1, this.scale(y2, -1n))) return null;
    const slope = tangent
      ? this.div(this.mul(x1, x1, [3n, 0n]), this.add(y1, y1))
      : this.div(this.sub(y1, y2), this.sub(x1, x2));
    const x = this.sub(this.mul(slope, slope), this.add(x1, x2));
    return [x, this.sub(this.mul(slope, this.sub(x1, x)), y1)];
  }

  multiplyPoint(point: Point, scalar: bigint): Point {
    let result: Point = null;
    for (const bit of scalar.toString(2)) {
      result = this.addPoints(this.addPoints(result, result), bit === '1' ? point : null);
    }
    return result;
  }
}
