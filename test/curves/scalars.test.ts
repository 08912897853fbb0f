import { hash_to_field } from '@noble/curves/abstract/hash-to-curve.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { shake256 } from '@noble/hashes/sha3.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CURVES } from '../helpers/curves.js';
import { ascii, byteLength, errorWith, range, seeded, toBigEndian } from '../helpers/data.js';

describe.each(CURVES)('%s Fr', (name, { Fr, params: { r } }) => {
  const size = byteLength(r);
  const reduce = (value) => ((value % r) + r) % r;
  const bytesOf = (value) => toBigEndian(value, size);
  const bound = 256n ** BigInt(size);
  const edges = [
    0n,
    1n,
    2n,
    r / 2n,
    r - 1n,
    r,
    r + 1n,
    bound - 1n,
    seeded('a', r),
    seeded('b', bound),
  ];

  test('gives bytes if an operand is bytes, and leaves the operands alone', () => {
    for (const a of edges) {
      const x = bytesOf(a);
      for (const b of edges) {
        const expected = [a + b, a - b, a * b].map(reduce).map(bytesOf);
        for (const operands of [
          [x, bytesOf(b)],
          [x, b - r],
          [a, bytesOf(b)],
        ]) {
          expect([Fr.add, Fr.sub, Fr.mul].map((operate) => operate(...operands))).toEqual(expected);
        }
      }
      expect([Fr.neg(x), Fr.toBytes(x), Fr.toBytes(-a)]).toEqual(
        [-a, a, -a].map(reduce).map(bytesOf),
      );
      if (a % r === 0n) expect(() => Fr.inv(x)).toThrow(errorWith('INVALID_ARGUMENT'));
      else expect(reduce(a * Fr.fromBytes(Fr.inv(x)))).toBe(1n);
      expect(x).toEqual(bytesOf(a));
    }
  });

  test('fromBytes refuses r and above, and other lengths', () => {
    for (const a of edges.filter((a) => a < r)) expect(Fr.fromBytes(bytesOf(a))).toBe(a);
    const lengths = [0, size - 1, size + 1, 2 * size].map((length) => new Uint8Array(length));
    for (const bytes of [...edges.filter((a) => a >= r).map(bytesOf), ...lengths]) {
      expect(() => Fr.fromBytes(bytes)).toThrow(errorWith('INVALID_ENCODING'));
    }
    expect(() => Fr.add(1n, lengths[1])).toThrow(errorWith('INVALID_ARGUMENT'));
  });

  test('other types are a TypeError', () => {
    for (const call of [
      () => Fr.add(bytesOf(1n)),
      () => Fr.mul(1n, 2),
      () => Fr.inv('1'),
      () => Fr.toBytes(1),
      () => Fr.fromBytes(1n),
      () => Fr.hash('cafe', { DST: 'D' }),
      () => Fr.hash(ascii('abc')),
    ]) {
      expect(call).toThrow(TypeError);
    }
  });

  test("hash is noble's hash_to_field", () => {
    for (const message of ['', 'abc', 'x'.repeat(300)].map(ascii)) {
      for (const [hash, expand] of [
        [sha256, 'xmd'],
        [shake256, 'xof'],
      ]) {
        const [[expected]] = hash_to_field(message, 1, {
          DST: 'D',
          p: r,
          m: 1,
          k: 128,
          hash,
          expand,
        });
        expect(Fr.hash(message, { DST: 'D', hash })).toEqual(bytesOf(expected));
      }
    }
  });

  test('is arithmetic modulo r on any bigints', () => {
    const integer = fc.bigInt(-(r ** 2n), r ** 2n);
    fc.assert(
      fc.property(integer, integer, (a, b) => {
        const results = [Fr.add(a, b), Fr.sub(a, b), Fr.mul(a, b), Fr.neg(a)];
        expect(results).toEqual([a + b, a - b, a * b, -a].map(reduce));
        if (reduce(a) !== 0n) expect(reduce(a * Fr.inv(a))).toBe(1n);
      }),
    );
    expect([Fr.ORDER, Fr.inv(1n), Fr.inv(-1n)]).toEqual([r, 1n, r - 1n]);
    for (const zero of [0n, r]) expect(() => Fr.inv(zero)).toThrow(errorWith('INVALID_ARGUMENT'));
  });

  test('inverts numbers whose quotients with r are huge, or all 1', () => {
    const values = range(r.toString(2).length - 1).flatMap((bits) => {
      const power = 1n << BigInt(bits);
      return [power, power + 1n, r - power, r / power - 1n];
    });
    let [previous, fibonacci] = [1n, 1n];
    while (fibonacci < r) [previous, fibonacci] = [fibonacci, previous + fibonacci];
    values.push((r * previous) / fibonacci);
    expect(values.filter((a) => a !== 0n && (a * Fr.inv(a)) % r !== 1n)).toEqual([]);
  });

  test.each([
    ['random', Fr.random],
    ['randomBytes', () => Fr.fromBytes(Fr.randomBytes())],
  ])('%s draws from all of 1 to r - 1', (_, draw) => {
    const draws = range(200).map(() => draw());
    expect(new Set(draws).size).toBe(200);
    expect(new Set(draws.map((draw) => (4n * draw) / r))).toEqual(new Set([0n, 1n, 2n, 3n]));
  });
});
