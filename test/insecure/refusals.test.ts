import { k12_367, k2_1536, k4_1223, k6_509 } from 'pairkit/insecure';
import { describe, expect, test } from 'vitest';
import { ascii, byteLength, errorWith, range, toBigEndian } from '../helpers/data.js';
import { fieldSize, GENUS_2, schemesOf, SETTINGS } from './settings.js';

const changed = (bytes, at, value) => bytes.with(at, value);
const MESSAGE = ascii('message');

function outcome(call) {
  try {
    call();
    return 'accepted';
  } catch (error) {
    return error.code;
  }
}

describe.each(SETTINGS)('$name', (setting) => {
  const { G, GT, order, pairing } = setting;
  const size = fieldSize(setting);
  const refuses = (group, bytes, code) =>
    expect(() => group.fromBytes(bytes)).toThrow(errorWith(code));

  test.each(['compressed', 'uncompressed'])('%s elements', (format) => {
    for (const p of [G.ZERO, G.BASE, G.BASE.negate()]) {
      expect(G.fromHex(`0x${p.toHex(format)}`).equals(p)).toBe(true);
    }
    const bytes = G.BASE.toBytes(format);
    refuses(G, bytes.subarray(1), 'INVALID_ENCODING');
    for (const tag of [0, 1, 5, 0x80]) refuses(G, changed(bytes, 0, tag), 'INVALID_ENCODING');
    refuses(G, changed(bytes, 1, 0xff), 'INVALID_ENCODING');
    const other = format === 'compressed' ? 'uncompressed' : 'compressed';
    expect(() => G.fromBytes(bytes, other)).toThrow(errorWith('INVALID_ENCODING'));
  });

  test('elements off the curve or outside the subgroup', () => {
    const bytes = G.BASE.toBytes('uncompressed');
    refuses(G, changed(bytes, -1, bytes.at(-1) ^ 2), 'NOT_ON_CURVE');
    const withX = (x) => changed(changed(G.ZERO.toBytes(), 0, 2), size, x);
    refuses(G, withX(0), 'NOT_IN_SUBGROUP'); // a point over the prime field
    const compressed = changed(G.BASE.toBytes(), 1, 0);
    const nearby = range(10).map((n) => changed(compressed, 2, n).fill(n, 3, size + 1));
    const outcomes = nearby.map((candidate) => outcome(() => G.fromBytes(candidate)));
    expect(outcomes).toEqual(expect.arrayContaining(['NOT_ON_CURVE', 'NOT_IN_SUBGROUP']));
  });

  test('pairing values', () => {
    const e = pairing(G.BASE, G.BASE);
    expect(GT.fromHex(e.toHex()).equals(e)).toBe(true);
    const bytes = e.toBytes();
    refuses(GT, bytes.subarray(1), 'INVALID_ENCODING');
    refuses(GT, changed(bytes, size, 0xff), 'INVALID_ENCODING');
    refuses(GT, changed(bytes, -1, bytes.at(-1) ^ 1), 'NOT_IN_SUBGROUP');
    refuses(GT, new Uint8Array(bytes.length), 'NOT_IN_SUBGROUP');
  });

  test.each(schemesOf(setting))('%s', (_, scheme) => {
    const key = scheme.keyGen(new Uint8Array(32));
    expect(key).toEqual(scheme.keyGen(new Uint8Array(32)));
    expect(scheme.keyGen()).not.toEqual(scheme.keyGen());
    const [publicKey, signature] = [scheme.getPublicKey(key), scheme.sign(MESSAGE, key)];
    expect(scheme.verify(signature, MESSAGE, G.fromBytes(publicKey))).toBe(true);
    expect(scheme.verify(G.ZERO, MESSAGE, G.ZERO.toBytes())).toBe(false);
    expect(scheme.verify(G.fromBytes(signature).toBytes('uncompressed'), MESSAGE, publicKey)).toBe(
      false,
    );
    expect(() => scheme.verify(new Uint8Array(), MESSAGE, 'key')).toThrow(TypeError);
    expect(() => scheme.verify(new Uint8Array(), 'message', publicKey)).toThrow(TypeError);
    const keys = [0n, order].map((value) => toBigEndian(value, byteLength(order)));
    for (const bad of [...keys, key.subarray(1)]) {
      expect(() => scheme.getPublicKey(bad)).toThrow(errorWith('INVALID_ARGUMENT'));
    }
    expect(() => scheme.keyGen(new Uint8Array(31))).toThrow(errorWith('INVALID_ARGUMENT'));
  });
});

test.each(GENUS_2)('$name: each divisor has one encoding', ({ jacobian }) => {
  const { G } = jacobian;
  const d = jacobian.hashToDegenerate(MESSAGE);
  for (const p of [d, d.double(), ...range(8).map((n) => d.multiply(BigInt(9 + n)))]) {
    expect(G.fromBytes(p.toBytes()).equals(p)).toBe(true);
  }
  const repeated = d.double().toBytes();
  const invalid = errorWith('INVALID_ENCODING');
  expect(() => G.fromBytes(changed(repeated, 0, repeated[0] | 2))).toThrow(invalid);
  expect(() => G.fromBytes(changed(d.toBytes(), -1, 1))).toThrow(invalid);
});

test('values of norm 1 and the wrong order are refused', () => {
  const outside = errorWith('NOT_IN_SUBGROUP');
  const i = changed(new Uint8Array(2 * fieldSize(k2_1536)), -1, 1);
  expect(() => k2_1536.GT.fromBytes(i)).toThrow(outside);
  const { jacobian } = k12_367;
  const d = jacobian.hashToDegenerate(MESSAGE);
  expect(() => k12_367.G.fromBytes(d.toBytes())).toThrow(outside);
  expect(() => k12_367.GT.fromBytes(jacobian.pairing(d, d).toBytes())).toThrow(outside);
});

test('wrong types and arguments', () => {
  const { G, GT, pairing, hashToGroup } = k4_1223;
  const calls = [
    () => pairing(G.BASE, k6_509.G.BASE),
    () => G.BASE.add(GT.ONE),
    () => G.BASE.multiply(2),
    () => GT.ONE.multiply(G.BASE),
    () => hashToGroup('text'),
    () => hashToGroup(MESSAGE, 'tag'),
    () => G.fromBytes('00'),
    () => new G.BASE.constructor(),
  ];
  for (const call of calls) expect(call).toThrow(TypeError);
  const invalid = errorWith('INVALID_ARGUMENT');
  expect(() => G.BASE.multiply(new Uint8Array(1))).toThrow(invalid);
  expect(() => G.BASE.toBytes('evm')).toThrow(invalid);
  expect(() => hashToGroup(MESSAGE, { DST: '' })).toThrow(invalid);
  expect([G.BASE instanceof G, G.BASE instanceof k6_509.G]).toEqual([true, false]);
});
