// How values look from outside. test/ecosystem has the same for Jest, Chai, Vue and SES.

import assert from 'node:assert';
import { inspect } from 'node:util';
import { k4_1223, k12_367 } from 'pairkit/insecure';
import { describe, expect, test } from 'vitest';
import { showBytes } from '../../src_ts/typed/show-bytes.js';
import { bn254, bn254n } from '../helpers/curves.js';

const { G1, G2, GT, MillerProduct, pairing, millerLoop } = bn254;
const miller = (P) => millerLoop([{ g1: P, g2: G2.BASE }]);
/** Equal multiples by two ways, whose inner coordinates differ, and another multiple. */
const triple = (P) => [P.double().add(P), P.multiply(3n), P.double()];
const { G, pairing: eta } = k4_1223;

const COMPARISONS = [
  assert.deepStrictEqual,
  assert.deepEqual,
  (a, b) => expect(a).toEqual(b),
  (a, b) => expect(a).toStrictEqual(b),
  (a, b) => expect({ list: [a] }).toMatchObject({ list: [b] }),
  (a, b) => assert.deepStrictEqual(new Set([a]), new Set([b])),
];

describe.each([
  ['bn254 G1', () => triple(G1.BASE), G1.fromHex],
  ['bn254 G2', () => triple(G2.BASE), G2.fromHex],
  ['bn254 GT', () => triple(G1.BASE).map((P) => pairing(P, G2.BASE)), GT.fromHex],
  [
    'bn254 PreparedG2',
    () => triple(G2.BASE).map((Q) => Q.prepare()),
    (hex) => G2.fromHex(hex).prepare(),
  ],
  ['bn254 MillerProduct', () => [G1.BASE, G1.BASE, G1.ZERO].map(miller), MillerProduct.fromHex],
  ['k4-1223 G', () => triple(G.BASE), G.fromHex],
  ['k4-1223 GT', () => triple(G.BASE).map((P) => eta(P, G.BASE)), k4_1223.GT.fromHex],
])('%s', (title, make, fromHex) => {
  test('deep comparisons follow the value', () => {
    for (const compare of COMPARISONS) {
      const [value, same, other] = make();
      compare(value, same);
      expect(() => compare(value, other)).toThrow(
        expect.objectContaining({ name: 'AssertionError' }),
      );
    }
  });

  test('text, JSON and logs give the hex, which reads back', () => {
    const [value] = make();
    const hex = value.toHex();
    expect([`${value}`, JSON.stringify({ value }), inspect(value)]).toEqual([
      hex,
      `{"value":"${hex}"}`,
      `${title} ${hex}`,
    ]);
    expect(fromHex(JSON.parse(JSON.stringify(value)))).toEqual(value);
  });

  test('a clone throws, and what shows cannot be changed', () => {
    const [value] = make();
    expect(() => structuredClone({ value })).toThrow('could not be cloned');
    expect(() => (value.encoding.hex = '00')).toThrow(TypeError);
    expect(`${Object.freeze(value)}`).toBe(value.toHex());
  });
});

test('the same hex in another group or on another curve is another value', () => {
  for (const [a, b] of [
    [G1.ZERO, bn254n.G1.ZERO],
    [G2.BASE, G2.BASE.prepare()],
    [k12_367.G.ZERO, k12_367.jacobian.G.ZERO],
  ]) {
    expect(`${a}`).toBe(`${b}`);
    for (const compare of COMPARISONS.slice(0, 4)) expect(() => compare(a, b)).toThrow();
  }
});

test('a value that shows its bytes compares and clones by them', () => {
  class Packed {
    #byte;
    constructor(byte) {
      this.#byte = byte;
      showBytes(this);
    }
    toBytes() {
      return Uint8Array.of(this.#byte);
    }
  }
  for (const compare of COMPARISONS) {
    compare(new Packed(1), new Packed(1));
    expect(() => compare(new Packed(1), new Packed(2))).toThrow();
  }
  expect(structuredClone(new Packed(1))).toEqual({ bytes: Uint8Array.of(1) });
});
