// The five settings, from Hankerson's slides (ECC 2010). The binary polynomials are RELIC's.

/** A term of a polynomial over F_p, with a coefficient of 1 or -1. */
export type Term = readonly [exponent: number, sign: number];

/**
 * F_{p^k} as F_p[t][y]. Each list gives the first power that is not in the basis, in terms of the
 * lower ones: `inner` over F_p, and `outer` over F_p[t]. The power of t varies fastest in the basis.
 */
export interface Tower {
  readonly inner: readonly number[];
  readonly outer: readonly (readonly number[])[];
}

/** The curve y^2 + h y = x^(2g + 1) + a x^(2g - 1) + b over F_{p^m}; h is 1 if p is 2, else 0. */
export interface Setting {
  readonly name: string;
  readonly p: bigint;
  readonly m: number;
  readonly k: number;
  readonly genus: number;
  readonly a: number;
  readonly b: number;
  /** The number of points, or of divisor classes. */
  readonly groupOrder: bigint;
  readonly cofactor: bigint;
  /** In small characteristic: z^m as lower terms, the tower, and the group's order over F_p. */
  readonly small?: { tail: readonly Term[]; tower: Tower; primeFieldOrder: bigint };
}

/** floor(pi 2^bits), by Machin's formula. */
function scaledPi(bits: bigint): bigint {
  const guard = 64n;
  const arccot = (x: bigint): bigint => {
    let sum = 0n;
    for (let n = 1n, power = (1n << (bits + guard)) / x; power; n += 2n, power /= -x * x) {
      sum += power / n;
    }
    return sum;
  };
  return (16n * arccot(5n) - 4n * arccot(239n)) >> guard;
}

/** The offset is the least that makes both cofactor / 4 and p prime. */
function largePrime(): Setting {
  const r = 2n ** 255n + 2n ** 41n + 1n;
  const cofactor = 4n * ((scaledPi(1534n) + 4n * r - 1n) / (4n * r) + 517596n);
  const groupOrder = cofactor * r;
  const curve = { k: 2, genus: 1, a: 1, b: 0 };
  return { name: 'k2-1536', p: groupOrder - 1n, m: 1, ...curve, groupOrder, cofactor };
}

/** The loops need m = 7 mod 24. */
function genus2(m: number, middle: number, cofactor: bigint): Setting {
  const q = 2n ** BigInt(m);
  const groupOrder = q * q + q + 1n + 2n ** BigInt((m + 1) / 2) * (q + 1n);
  const tower = { inner: [1, 0, 1, 1, 0, 1], outer: [[0, 0, 0, 1, 0, 1], [1]] };
  const small = { tail: trinomial(middle), tower, primeFieldOrder: 13n };
  return { name: `k12-${m}`, p: 2n, m, k: 12, genus: 2, a: 1, b: 0, groupOrder, cofactor, small };
}

function trinomial(middle: number): Term[] {
  return [middle, 0].map((exponent) => [exponent, 1]);
}

export const SETTINGS: readonly Setting[] = [
  largePrime(),
  {
    name: 'k4-1223',
    ...{ p: 2n, m: 1223, k: 4, genus: 1, a: 1, b: 0 },
    groupOrder: 2n ** 1223n + 2n ** 612n + 1n,
    cofactor: 5n,
    small: {
      tail: trinomial(255),
      tower: { inner: [1, 1], outer: [[0, 1], [1]] },
      primeFieldOrder: 5n,
    },
  },
  {
    name: 'k6-509',
    ...{ p: 3n, m: 509, k: 6, genus: 1, a: -1, b: 1 },
    groupOrder: 3n ** 509n - 3n ** 255n + 1n,
    cofactor: 7n,
    small: {
      tail: [
        [318, 1],
        [191, 1],
        [127, -1],
        [0, -1],
      ],
      tower: { inner: [-1, 0], outer: [[1], [1], [0]] },
      primeFieldOrder: 7n,
    },
  },
  genus2(439, 49, 13n),
  genus2(367, 21, 13n * 7170258097n),
];
