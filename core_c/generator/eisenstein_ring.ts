// The ring in which the Eisenstein kernels compute: kernels/doubles/eisenstein/ring.h.
import { Field, abs, roundedQuotient } from './algebra.ts';
import type { Curve } from './curve.ts';

/** x + y w */
export type Eisenstein = readonly [x: bigint, y: bigint];

export interface Ring {
  readonly u: bigint;
  /** The coefficients, lowest first, of the first power of u that is reduced. */
  readonly rule: readonly Eisenstein[];
  /** This times p is a multiple of the modulus. */
  readonly cofactor: bigint;
  readonly norm: bigint;
  /** The cube root of unity modulo p for which the modulus is 0. */
  readonly w: bigint;
  /** n, less the nearest multiple of the modulus. */
  readonly reduced: (n: bigint) => Eisenstein;
}

function ruleOf({ family, u: seed }: Curve): Pick<Ring, 'u' | 'rule' | 'cofactor'> {
  const sign = seed < 0n ? -1n : 1n;
  // prettier-ignore
  return family === 'bls12'
    ? { u: -seed, cofactor: 3n, rule: [[0n, -1n], [1n, 1n], [-1n, 0n]] }
    : { u: 6n * abs(seed), cofactor: 6n, rule: [[-6n, 0n], [-2n * sign, 2n * sign]] };
}

export function eisensteinRing(curve: Curve): Ring {
  const { u, rule, cofactor } = ruleOf(curve);
  const valueOf = (part: 0 | 1): bigint => rule.reduceRight((sum, c) => sum * u + c[part], 0n);
  const [a, b] = [u ** BigInt(rule.length) - valueOf(0), -valueOf(1)];
  const norm = a * a - a * b + b * b;
  const field = new Field(curve.p);
  const [w] = field.div(field.of(-a), field.of(b));
  const reduced = (n: bigint): Eisenstein => {
    const [s, t] = [roundedQuotient(n * (a - b), norm), roundedQuotient(-n * b, norm)];
    return [n - s * a + t * b, t * b - s * b - t * a];
  };
  // The multiples of p's prime in Z[w] are those of p and of this w less the other.
  const kills = (x: bigint, y: bigint): boolean =>
    [x * (a - b) + y * b, y * a - x * b].every((part) => (cofactor * part) % norm === 0n);
  if (norm % curve.p || !kills(curve.p, 0n) || !kills(-w, 1n)) {
    throw new Error("the rule is not that of the curve's prime");
  }
  return { u, rule, cofactor, norm, w, reduced };
}
