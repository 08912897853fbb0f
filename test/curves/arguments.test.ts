// Checks that TypeScript makes in the same way for every curve.

import { runInNewContext } from 'node:vm';
import { PairkitError } from 'pairkit';
import { afterEach, describe, expect, inject, test } from 'vitest';
import { bn254, bn254n } from '../helpers/curves.js';
import { ascii, concat, errorWith, range, toBigEndian } from '../helpers/data.js';

const { G1, G2, GT, Fr, MillerProduct, pairing, pairingCheck, millerLoop, params } = bn254;
const [g1, g2] = [G1.BASE, G2.BASE];
const e = pairing(g1, g2);
const miller = millerLoop([{ g1, g2 }]);
const prepared = g2.prepare();
const known = e.toHex();

afterEach(() => {
  expect(pairing(g1, g2).toHex(), 'the library works as before').toBe(known);
});

describe('wrong types', () => {
  test.each([
    () => g1.add(g2),
    () => g1.subtract(bn254n.G1.BASE),
    () => g1.equals(g1.toBytes()),
    () => g1.add(Object.create(Object.getPrototypeOf(g1))),
    () => g1.add(new Proxy(g1, {})),
    () => g1.multiply(2),
    () => g1.multiplyUnsafe('2'),
    () => g1.multiply(new Uint16Array(32)),
    () => g1.toBytes(true),
    () => g1.prepare(),
    () => g2.add(prepared),
    () => g1.double.call(miller),
    () => e.multiply(miller),
    () => e.pow.call(miller, 2n),
    () => e.pow(undefined),
    () => e.equals(bn254n.GT.ONE),
    () => miller.multiply(e),
    () => G1.fromBytes(g1.toHex()),
    () => G1.fromBytes([...g1.toBytes()]),
    () => G1.fromBytes(g1.toBytes().buffer),
    () => G1.fromHex(g1.toBytes()),
    () => G1.fromBytesMany(g1.toBytes()),
    () => G1.fromAffine({ x: 1, y: 2 }),
    () => G1.fromAffine(null),
    () => G2.fromAffine(g1.toAffine()),
    () => G1.sum(new Set([g1])),
    () => G1.sum(new Array(2)),
    () => GT.fromBytes(e),
    () => MillerProduct.fromBytes(miller),
    () => pairing(g2, g1),
    () => pairing(g1, bn254n.G2.BASE.prepare()),
    () => pairingCheck({ g1, g2 }),
    () => pairingCheck([[g1, g2]]),
    () => pairingCheck([null]),
    () => Fr.add(1, 2n),
  ])('%s', (call) => {
    expect(call).toThrow(TypeError);
  });

  test('the message names the argument, both types and the index', () => {
    expect(() =>
      pairingCheck([
        { g1, g2 },
        { g1, g2: bn254n.G2.BASE },
      ]),
    ).toThrow('g2: expected bn254 G2 or bn254 PreparedG2, got bn254n G2 (at index 1)');
  });
});

test('no constructor makes a value', () => {
  for (const value of [g1, g2, e, miller, prepared]) {
    for (const args of [[], [{}, new Uint8Array(1000)], [G1, g1.toBytes()], [value, value]]) {
      expect(() => new value.constructor(...args)).toThrow(TypeError);
    }
    expect(Reflect.ownKeys(value)).toEqual(['encoding']);
  }
});

test('instanceof tells groups and curves apart', () => {
  const values = [g1, g2, e, miller, prepared, bn254n.G1.BASE, null, 1];
  [G1, G2, GT, MillerProduct].forEach((type, i) => {
    expect(values.map((value) => value instanceof type)).toEqual(values.map((_, j) => i === j));
  });
});

test('unknown formats and scalars of another length are invalid arguments', () => {
  for (const call of [
    () => g1.toBytes('tower'),
    () => g1.toBytes('coordinates'),
    () => G1.fromBytes(g1.toBytes(), 'constructor'),
    () => e.toBytes('evm'),
    () => g1.multiply(new Uint8Array(31)),
    () => e.pow(new Uint8Array(33)),
  ]) {
    expect(call).toThrow(errorWith('INVALID_ARGUMENT'));
    expect(call).toThrow(PairkitError);
  }
});

test('limits are refused before any item is read', () => {
  const untouchable = (length) =>
    Object.defineProperty(new Array(length), 0, { get: () => expect.unreachable() });
  for (const call of [
    () => G1.sum(untouchable(2 ** 22 + 1)),
    () => G2.fromBytesMany(untouchable(2 ** 22 + 1)),
    () => G1.msm(untouchable(2 ** 22 + 1), []),
    () => G1.msm([], untouchable(2 ** 22 + 1)),
    () => pairingCheck(untouchable(2 ** 20 + 1)),
    () => G1.hashToCurve(new Uint8Array(2 ** 30 + 1), { DST: 'D' }),
  ]) {
    expect(call).toThrow(errorWith('TOO_LARGE'));
  }
});

test.each([
  ['a Buffer', (bytes) => Buffer.from(bytes)],
  ['a view at an odd offset', (bytes) => concat(new Uint8Array(3), bytes).subarray(3)],
  ['a Uint8Array of another realm', (bytes) => runInNewContext('Uint8Array').from(bytes)],
])('%s is bytes', (_, convert) => {
  const [message, DST] = [ascii('abc'), ascii('D')];
  expect(G2.fromBytes(convert(g2.toBytes()))).toEqual(g2);
  expect(g1.multiply(convert(toBigEndian(2n, 32)))).toEqual(g1.double());
  expect(G1.hashToCurve(convert(message), { DST: convert(DST) })).toEqual(
    G1.hashToCurve(message, { DST }),
  );
});

test('values share nothing with the bytes that go in or come out', () => {
  const bytes = g1.toBytes();
  const scalar = toBigEndian(1n, 32);
  const point = G1.fromBytes(bytes).multiply(scalar);
  expect([bytes, scalar]).toEqual([g1.toBytes(), toBigEndian(1n, 32)]);
  expect(bytes.buffer.byteLength).toBe(bytes.length);
  for (const array of [bytes, scalar, point.toBytes()]) array.fill(0xff);
  expect(point).toEqual(g1);
  expect([G1, GT, Fr, MillerProduct, params].every(Object.isFrozen)).toBe(true);
});

test('a getter that calls the library does not disturb the call that reads it', () => {
  const pair = {
    g1,
    get g2() {
      return G2.sum(range(5000).map(() => g2)).multiply(Fr.inv(-5000n));
    },
  };
  expect(pairingCheck([{ g1, g2 }, pair])).toBe(true);
});

test('the backend cannot change once it is in use', async () => {
  const backend = inject('backend');
  const other = backend === 'simd128' ? 'relaxed-simd' : 'simd128';
  await expect(bn254.ready({ backend: other })).rejects.toEqual(errorWith('INVALID_ARGUMENT'));
  await expect(bn254.ready({ backend: 'gpu' })).rejects.toEqual(errorWith('INVALID_ARGUMENT'));
  await expect(bn254.ready('simd128')).rejects.toThrow(TypeError);
  await Promise.all([bn254.ready(), bn254.ready({ backend })]);
  expect(bn254.backend()).toBe(backend);
});
