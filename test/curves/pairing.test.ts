import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CURVES } from '../helpers/curves.js';
import { errorWith, multiples, range, seeded } from '../helpers/data.js';
import { anyScalar } from '../helpers/scalars.js';
import { referenceFp12 } from '../reference/fp12.js';

describe.each(CURVES)('%s', (name, curve) => {
  const { G1, G2, GT, MillerProduct, params } = curve;
  const { pairing, pairingProduct, pairingCheck, millerLoop } = curve;
  const g1 = G1.BASE.multiply(seeded('g1', params.r));
  const g2 = G2.BASE.multiply(seeded('g2', params.r));
  const e = pairing(g1, g2);

  test('the pairing is bilinear and not degenerate', () => {
    expect(e.isOne()).toBe(false);
    fc.assert(
      fc.property(anyScalar(params), anyScalar(params), (a, b) => {
        expect(pairing(g1.multiply(a), g2.multiply(b))).toEqual(e.pow(a * b));
      }),
    );
  });

  test('a pair with infinity drops out, in any slot', () => {
    const infinite = [
      { g1: G1.ZERO, g2 },
      { g1: g1.subtract(g1), g2: g2.prepare() },
      { g1, g2: g2.subtract(g2) },
      { g1, g2: G2.ZERO.prepare() },
      { g1: G1.ZERO, g2: G2.ZERO },
    ];
    for (const pair of infinite) {
      expect(pairing(pair.g1, pair.g2)).toEqual(GT.ONE);
      expect(pairingCheck([pair, { g1, g2 }])).toBe(false);
      for (const slot of range(3)) {
        const pairs = range(3).map((i) => (i === slot ? pair : { g1, g2 }));
        expect(pairingProduct(pairs)).toEqual(e.square());
      }
    }
    expect(pairingCheck(infinite)).toBe(true);
  });

  test('the empty product is 1', () => {
    expect([pairingProduct([]), millerLoop([]).finalExponentiate()]).toEqual([GT.ONE, GT.ONE]);
    expect(pairingCheck([])).toBe(true);
  });

  test('e(P, Q) e(P, -Q) and e(P, Q) e(-P, Q) are 1', () => {
    for (const opposite of [
      { g1, g2: g2.negate() },
      { g1: g1.negate(), g2 },
    ]) {
      expect(pairingProduct([{ g1, g2 }, opposite])).toEqual(GT.ONE);
      expect(pairingCheck([{ g1, g2 }, opposite])).toBe(true);
    }
  });

  test('products of any length, with any mix of prepared and infinite points', () => {
    const g1s = [G1.ZERO, ...multiples(g1, 5)];
    const g2s = [G2.ZERO, ...multiples(g2, 5)].map((point) => [point, point.prepare()]);
    const term = fc.tuple(fc.nat(5), fc.nat(5), fc.nat(1));
    const check = (terms) => {
      const pairs = terms.map(([a, b, form]) => ({ g1: g1s[a], g2: g2s[b][form] }));
      const exponent = terms.reduce((sum, [a, b]) => sum + a * b, 0);
      expect(pairingProduct(pairs)).toEqual(e.powUnsafe(BigInt(exponent)));
    };
    fc.assert(fc.property(fc.array(term, { maxLength: 40, size: 'max' }), check));
    for (const length of [2, 3, 4, 7, 8, 9, 16, 17, 33, 65]) {
      check(range(length).map((i) => [1 + (i % 5), 1 + (i % 3), 0]));
    }
  });

  test('Miller products combine, also through bytes', () => {
    const first = millerLoop([{ g1, g2 }]);
    const second = MillerProduct.fromBytes(millerLoop([{ g1: g1.double(), g2 }]).toBytes());
    expect(first.multiply(second).finalExponentiate()).toEqual(e.pow(3n));
  });

  test('a Miller product is checked for length, range and zero', () => {
    const Fp12 = referenceFp12(curve);
    const read = (value) => MillerProduct.fromBytes(Fp12.toBytes(Fp12.scalar(value)));
    expect(read(2n).finalExponentiate()).toEqual(GT.ONE);
    expect(() => read(0n)).toThrow(errorWith('NOT_IN_SUBGROUP'));
    expect(() => read(params.p)).toThrow(errorWith('INVALID_ENCODING'));
    expect(() => MillerProduct.fromBytes(new Uint8Array(1))).toThrow(errorWith('INVALID_ENCODING'));
  });

  test('the final exponentiation is multiplicative on extreme coefficients', () => {
    const Fp12 = referenceFp12(curve);
    const { p } = params;
    const exponentiate = (f) => MillerProduct.fromBytes(Fp12.toBytes(f)).finalExponentiate();
    const extremes = [0n, 1n, p - 1n, p / 2n, p / 2n + 1n];
    // Every digit at half the radix is the worst case of a signed limb, whatever the limb width.
    for (let width = 21n; width <= 43n; width++) {
      const radix = 2n ** width;
      const halves = ((radix ** 32n - 1n) / (radix - 1n)) * (radix / 2n);
      const value = BigInt.asUintN(p.toString(2).length - 2, halves);
      extremes.push(value, p - value);
    }
    const element = fc
      .array(fc.constantFrom(...extremes), { minLength: 12, maxLength: 12 })
      .filter((f) => f.some((coefficient) => coefficient !== 0n));
    const checkProduct = (f, g) => {
      expect(exponentiate(f).multiply(exponentiate(g))).toEqual(exponentiate(Fp12.mul(f, g)));
    };
    fc.assert(fc.property(element, element, checkProduct));
    for (const value of extremes.slice(1)) {
      const f = range(12).map(() => value);
      const product = MillerProduct.fromBytes(Fp12.toBytes(f));
      expect(product.multiply(product).toBytes()).toEqual(Fp12.toBytes(Fp12.mul(f, f)));
    }
  });
});

test('curves used in turn keep their values', () => {
  const held = CURVES.map(([, { G1, G2 }]) => [G1.BASE.multiply(5n), G2.BASE.prepare()]);
  CURVES.forEach(([, { G1, G2, pairing }], i) => {
    expect(pairing(...held[i])).toEqual(pairing(G1.BASE, G2.BASE).pow(5n));
  });
});
