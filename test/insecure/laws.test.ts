import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ascii, byteLength, range, toBigEndian } from '../helpers/data.js';
import { anyScalar } from '../helpers/scalars.js';
import { GENUS_2, SETTINGS } from './settings.js';

function expectBilinear(pairing, p, q, order) {
  const e = pairing(p, q);
  expect(e.equals(pairing(q, p)) && !e.equals(e.pow(0n))).toBe(true);
  const scalar = anyScalar({ r: order });
  const law = (a, b) => pairing(p.multiply(a), q.multiply(b)).equals(e.pow(a * b));
  fc.assert(fc.property(scalar, scalar, law), { numRuns: 2 });
}

describe.each(SETTINGS)('$name', ({ G, GT, order, pairing, hashToGroup }) => {
  test('the pairing is bilinear, symmetric and not degenerate', () => {
    expectBilinear(pairing, G.BASE, hashToGroup(new Uint8Array()), order);
  });

  test('arithmetic is total', () => {
    const p = G.BASE;
    expect(p.subtract(p).is0() && p.add(G.ZERO).equals(p) && !p.is0()).toBe(true);
    expect(p.double().subtract(p).equals(p) && G.ZERO.multiply(5n).negate().is0()).toBe(true);
    expect(p.multiply(0n).is0() && p.multiply(-1n).equals(p.negate())).toBe(true);
    expect(p.multiply(toBigEndian(order, byteLength(order))).is0()).toBe(true);
    expect(pairing(p, G.ZERO).equals(GT.ONE) && pairing(G.ZERO, p).equals(GT.ONE)).toBe(true);
    expect(pairing(p, p.negate()).equals(pairing(p, p).inverse())).toBe(true);
  });

  test('small multiples, across the window boundaries, are repeated sums', () => {
    let sum = G.ZERO;
    for (const n of range(66)) {
      if (n % 16 < 2 || [13, 14, 27].includes(n)) {
        expect(G.BASE.multiply(BigInt(n)).equals(sum)).toBe(true);
      }
      sum = sum.add(G.BASE);
    }
  });
});

describe.each(GENUS_2)('$name', (setting) => {
  const { jacobian } = setting;

  test.each(['pairing', 'pairingShort'])('%s is bilinear on the whole Jacobian', (name) => {
    const [d, e] = ['D', 'E'].map((label) => jacobian.hashToDegenerate(ascii(label)));
    expectBilinear(jacobian[name], d, e, jacobian.order);
    // Six sums bring both types of general divisor to each side, and 2 d has a repeated point.
    const [dd, de] = [jacobian[name](d, d), jacobian[name](d, e)];
    for (const n of range(6).map(BigInt)) {
      const sum = e.add(d.multiply(n));
      const expected = de.multiply(dd.pow(n));
      expect(jacobian[name](d, sum).equals(expected)).toBe(true);
      expect(jacobian[name](sum, d.double()).equals(expected.pow(2n))).toBe(true);
    }
  });

  test('the Jacobian extends the subgroup', () => {
    const { BASE } = setting.G;
    const embedded = jacobian.embed(BASE);
    expect(embedded.toHex()).toBe(BASE.toHex());
    expect(jacobian.pairing(embedded, embedded).toHex()).toBe(setting.pairing(BASE, BASE).toHex());
    expect(() => embedded.add(BASE)).toThrow(TypeError);
  });
});
