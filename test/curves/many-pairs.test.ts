// Lists of pairs on both sides of the affine crossover and of a batch's end, against single pairings.

import { describe, expect, test } from 'vitest';
import { CURVES } from '../helpers/curves.js';

describe.each(CURVES)(
  '%s',
  (_, { G1, G2, GT, pairing, pairingEach, pairingProduct, tatePairing }) => {
    const base = () => pairing(G1.BASE, G2.BASE);

    /** Small multiples, so that the expected value is a small power. Some repeat or are opposite. */
    function cases(count, mixed) {
      return Array.from({ length: count }, (_, i) => {
        const a = mixed && i % 11 === 3 ? 0n : BigInt(i + 2);
        const b = mixed && i % 13 === 5 ? 0n : [5n, -5n, 5n, BigInt(i)][i % 4];
        const g2 = G2.BASE.multiplyUnsafe(b);
        const pair = {
          g1: G1.BASE.multiplyUnsafe(a),
          g2: mixed && i % 4 === 1 ? g2.prepare() : g2,
        };
        return { pair, exponent: a * b };
      });
    }

    test.each([
      [0, false],
      [3, true],
      [13, false],
      [17, false],
      [33, false],
      [45, true],
    ])('%i pairs (with infinite and prepared points: %s)', (count, mixed) => {
      const e = base();
      const list = cases(count, mixed);
      const pairs = list.map(({ pair }) => pair);
      const total = list.reduce((sum, { exponent }) => sum + exponent, 0n);
      expect(pairingProduct(pairs).toHex()).toBe(e.powUnsafe(total).toHex());
      expect(pairingEach(pairs).map((value) => value.toHex())).toEqual(
        list.map(({ exponent }) => e.powUnsafe(exponent).toHex()),
      );
    });

    test('the Tate pairing is bilinear, and 1 for infinity', () => {
      const t = tatePairing(G1.BASE, G2.BASE);
      expect(t.equals(GT.ONE) || t.equals(base())).toBe(false);
      expect(tatePairing(G1.BASE.multiply(-3n), G2.BASE.multiply(7n)).equals(t.pow(-21n))).toBe(
        true,
      );
      expect(tatePairing(G1.ZERO, G2.BASE).equals(GT.ONE)).toBe(true);
      expect(tatePairing(G1.BASE, G2.ZERO).equals(GT.ONE)).toBe(true);
    });

    test('wrong types are refused', () => {
      expect(() => tatePairing(G1.BASE, G2.BASE.prepare())).toThrow(TypeError);
      expect(() => pairingEach([{ g1: G2.BASE, g2: G2.BASE }])).toThrow(TypeError);
    });
  },
);

test('pairingEach keeps the order across pieces of a long list', () => {
  const { G1, G2, pairing, pairingEach } = CURVES.find(([name]) => name === 'bn254n')[1];
  const g2 = G2.BASE.prepare();
  const points = Array.from({ length: 100 }, (_, i) => G1.BASE.multiplyUnsafe(BigInt(i)));
  expect(pairingEach(points.map((g1) => ({ g1, g2 }))).map((value) => value.toHex())).toEqual(
    points.map((g1) => pairing(g1, G2.BASE).toHex()),
  );
});
