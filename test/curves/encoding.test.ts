import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bls12381, bn254, CURVES, GROUPS } from '../helpers/curves.js';
import {
  byteLength,
  concat,
  errorWith,
  fromHex,
  multiples,
  range,
  toHex,
} from '../helpers/data.js';
import { readLines, vectorTest } from '../helpers/vectors.js';
import { compressionFlags, FORMATS, referenceEncode } from '../reference/encoding.js';
import { referenceFp12 } from '../reference/fp12.js';
import { referenceGroup } from '../reference/group.js';

const INVALID_ENCODING = errorWith('INVALID_ENCODING');
const NOT_ON_CURVE = errorWith('NOT_ON_CURVE');
const NOT_IN_SUBGROUP = errorWith('NOT_IN_SUBGROUP');

describe.each(GROUPS)('%s %s', (name, groupName, curve, group) => {
  const { p } = curve.params;
  const reference = referenceGroup(curve, groupName);
  const { F, base } = reference;
  const encode = (point, format) => referenceEncode(curve.params, F, point, format);
  const points = [group.ZERO, ...multiples(group.BASE, 12), group.BASE.negate()];

  /** Every way to read these coordinates that carries both of them. */
  const readers = (point) => [
    () => group.fromAffine(reference.toAffine(point)),
    () => group.fromBytes(encode(point, 'uncompressed')),
    () => group.fromBytes(encode(point, 'evm'), 'evm'),
  ];

  test.each(FORMATS)('%s bytes follow the specification and read back', (format) => {
    const encodings = points.map((point) => encode(reference.fromPoint(point), format));
    expect(points.map((point) => point.toBytes(format))).toEqual(encodings);
    expect(encodings.map((bytes) => group.fromBytes(bytes, format))).toEqual(points);
    expect(group.fromBytesMany(encodings, format)).toEqual(points);
  });

  test('coordinates read back', () => {
    expect(points.map((point) => group.fromAffine(point.toAffine()))).toEqual(points);
  });

  test('without a format, the length decides, item by item', () => {
    const mixed = points.map((point, i) => point.toBytes(i % 3 ? undefined : 'uncompressed'));
    expect(group.fromBytesMany(mixed)).toEqual(points);
    expect(group.fromBytesMany([])).toEqual([]);
    expect(() => group.fromBytes(mixed[0], 'compressed')).toThrow(INVALID_ENCODING);
    expect(() => group.fromBytes(mixed[1], 'uncompressed')).toThrow(INVALID_ENCODING);
  });

  test('a wrong length is refused', () => {
    const bytes = group.BASE.toBytes();
    for (const bad of [new Uint8Array(), bytes.subarray(1), concat(bytes, Uint8Array.of(0))]) {
      expect(() => group.fromBytes(bad)).toThrow(INVALID_ENCODING);
    }
  });

  test('hex is read leniently, and refused without being quoted', () => {
    const hex = group.BASE.toHex();
    expect(hex).toBe(toHex(group.BASE.toBytes()));
    for (const text of [hex, `0x${hex}`, ` \n0X${hex.toUpperCase()}\t`]) {
      expect(group.fromHex(text)).toEqual(group.BASE);
    }
    const refusal = errorWith('INVALID_ENCODING', { message: expect.not.stringContaining('zz') });
    for (const text of ['', '0x', hex.slice(1), `zz${hex.slice(2)}`, `0x ${hex}`, hex.repeat(99)]) {
      expect(() => group.fromHex(text)).toThrow(refusal);
    }
  });

  test.each(FORMATS)('no value has a second %s encoding with other flags', (format) => {
    for (const point of [group.ZERO, group.BASE]) {
      const changeByte = (at, value) => point.toBytes(format).with(at, value);
      const firstBytes = range(256).filter((value) => value < 8 || value % 32 < 2);
      const top = point.toBytes(format)[0];
      const variants = firstBytes
        .flatMap((value) => [value, top ^ value])
        .map((value) => changeByte(0, value));
      for (const bytes of [...variants, changeByte(-1, 1)]) {
        let decoded;
        try {
          decoded = group.fromBytes(bytes, format);
        } catch (error) {
          expect(error.code).toMatch(/^(INVALID_ENCODING|NOT_ON_CURVE|NOT_IN_SUBGROUP)$/);
          continue;
        }
        expect(decoded.toBytes(format)).toEqual(bytes);
      }
    }
  });

  test('infinity with another bit set is refused', () => {
    const bytes = group.ZERO.toBytes();
    expect(bytes[0]).toBe(compressionFlags(name).infinity);
    for (const at of [1, -1]) {
      expect(() => group.fromBytes(bytes.with(at, 1))).toThrow(INVALID_ENCODING);
    }
  });

  test('a coordinate of p or more is refused in every slot', () => {
    const flagBits = { 'bls12-381': 3, bn256: 0 }[name] ?? 2;
    const room = 2n ** BigInt(8 * byteLength(p) - flagBits);
    const candidates = multiples(group.BASE, 60).map(reference.fromPoint);
    for (const axis of [0, 1]) {
      for (const part of range(F.degree)) {
        const point = candidates.find((candidate) => candidate[axis][part] + p < room);
        for (const value of [point[axis][part] + p, p]) {
          const bad = point.with(axis, point[axis].with(part, value));
          const all = readers(bad);
          if (axis === 0) all.push(() => group.fromBytes(encode(bad, 'compressed')));
          for (const read of all) expect(read).toThrow(INVALID_ENCODING);
        }
      }
    }
    for (const x of [-1n, base[0][0] - p, 2n ** 4000n]) {
      expect(readers([[x, base[0][1]], base[1]])[0]).toThrow(INVALID_ENCODING);
    }
  });

  test('a point of order r on an isomorphic curve is not on the curve', () => {
    const scaled = [F.mul(F.of(4n), base[0]), F.mul(F.of(8n), base[1])];
    for (const read of readers(scaled)) expect(read).toThrow(NOT_ON_CURVE);
  });

  test('a point with one zero coordinate is not infinity', () => {
    for (const read of readers([base[0], F.of(0n)])) expect(read).toThrow(NOT_ON_CURVE);
    for (const read of readers([F.of(0n), base[1]])) expect(read).toThrow(NOT_ON_CURVE);
  });

  test('a compressed x is judged by the curve, then by the subgroup', () => {
    const hasCofactor = groupName === 'G2' || name === 'bls12-381';
    const coefficient = fc.oneof(fc.constant(0n), fc.bigInt(0n, p - 1n));
    fc.assert(
      fc.property(coefficient, coefficient, (c0, c1) => {
        const x = F.of(c0, F.degree === 2 ? c1 : 0n);
        const read = () => group.fromBytes(encode([x, F.of(1n)], 'compressed'));
        if (!F.isSquare(reference.rightSide(x))) expect(read).toThrow(NOT_ON_CURVE);
        else if (hasCofactor) expect(read).toThrow(NOT_IN_SUBGROUP);
        else expect(read().toAffine().x).toBe(c0);
      }),
      { numRuns: 40 },
    );
  });

  if (groupName === 'G2') {
    test('swapped halves are refused with a hint', () => {
      const hint = errorWith('NOT_ON_CURVE', { message: expect.stringContaining('swapped') });
      for (const read of readers(base.map((c) => c.toReversed()))) expect(read).toThrow(hint);
    });
  }

  test('an error in a list names the index', () => {
    const list = points.map((point) => point.toBytes());
    const offCurve = encode([base[0], F.of(7n)], 'uncompressed');
    const message = expect.stringContaining('index 9');
    expect(() => group.fromBytesMany(list.with(9, offCurve))).toThrow(
      errorWith('NOT_ON_CURVE', { index: 9, message }),
    );
    expect(() => group.fromBytesMany(list.with(9, new Uint8Array(3)))).toThrow(
      errorWith('INVALID_ENCODING', { index: 9, message }),
    );
    expect(group.fromBytesMany(list)).toEqual(points);
  });
});

describe.each(CURVES)('%s GT', (name, curve) => {
  const { G1, G2, GT, pairing, params } = curve;
  const Fp12 = referenceFp12(curve);
  const size = byteLength(params.p);
  const e = pairing(G1.BASE, G2.BASE);

  test('the layouts reorder the tower bytes, and read back', () => {
    const parts = range(12).map((i) => e.toBytes().slice(i * size, (i + 1) * size));
    expect(e.toBytes('reversed')).toEqual(concat(...parts.toReversed()));
    expect(e.toBytes('mcl')).toEqual(concat(...parts.map((part) => part.toReversed())));
    for (const layout of [undefined, 'tower', 'reversed', 'mcl']) {
      expect(GT.fromBytes(e.toBytes(layout), layout)).toEqual(e);
      expect(GT.fromHex(GT.ONE.toHex(layout), layout).isOne()).toBe(true);
    }
  });

  test('0, 2, -1 and a Miller product are not in GT', () => {
    const scalars = [0n, 2n, params.p - 1n].map((value) => Fp12.toBytes(Fp12.scalar(value)));
    const miller = curve.millerLoop([{ g1: G1.BASE, g2: G2.BASE }]).toBytes();
    for (const bytes of [...scalars, miller]) {
      expect(() => GT.fromBytes(bytes)).toThrow(NOT_IN_SUBGROUP);
    }
  });

  test('a coefficient plus p is refused in every slot, as is a wrong length', () => {
    for (const slot of range(12)) {
      const one = Fp12.scalar(1n);
      const bytes = Fp12.toBytes(one.with(slot, one[slot] + params.p));
      expect(() => GT.fromBytes(bytes)).toThrow(INVALID_ENCODING);
    }
    expect(() => GT.fromBytes(e.toBytes().subarray(1))).toThrow(INVALID_ENCODING);
  });
});

describe('the ZCash format', () => {
  for (const groupName of ['G1', 'G2']) {
    for (const format of ['compressed', 'uncompressed']) {
      vectorTest(`1000 ${format} multiples in ${groupName}`, () => {
        const group = bls12381[groupName];
        const lines = readLines(`zcash-format/${groupName.toLowerCase()}_${format}.txt`);
        const points = [group.ZERO, ...multiples(group.BASE, 999)];
        expect(points.map((point) => point.toHex(format))).toEqual(lines);
        const decoded = group.fromBytesMany(lines.map(fromHex));
        expect(decoded.filter((point, k) => point.equals(points[k]))).toHaveLength(1000);
      });
    }
  }

  test.each([
    [`80${'00'.repeat(46)}04`, 'NOT_IN_SUBGROUP'],
    [`c0${'00'.repeat(46)}01`, 'INVALID_ENCODING'],
    [`e0${'00'.repeat(47)}`, 'INVALID_ENCODING'],
    ['00'.repeat(48), 'INVALID_ENCODING'],
    [`c0${'00'.repeat(48)}`, 'INVALID_ENCODING'],
    [
      'bf73ddd4c9cd4de0d32470a193f4f1e3fb9926b584ad13e4aac0ffabba099c4f013b75ba40707c427d998c5529beb9f9',
      'INVALID_ENCODING',
    ],
    ['00'.repeat(96), 'NOT_ON_CURVE'],
  ])('G1 refuses %s as %s', (hex, code) => {
    expect(() => bls12381.G1.fromHex(hex)).toThrow(errorWith(code));
  });
});

test("EIP-2537's padding must be zero", () => {
  for (const group of [bls12381.G1, bls12381.G2]) {
    const bytes = group.BASE.toBytes('evm');
    for (let at = 0; at < bytes.length; at += 64) {
      for (const offset of [0, 15]) {
        expect(() => group.fromBytes(bytes.with(at + offset, 1), 'evm')).toThrow(INVALID_ENCODING);
      }
    }
  }
});

test('the bn254 twist point with x = 1 is not in G2', () => {
  const y = {
    c0: 0x07fb3d558dafafb6bf6dd326a5fefe0beca3f9ac3bd999a390d504fad34b0b8cn,
    c1: 0x2351dcdda257b62181cbd745dfee16d5fdf4eb185bbcf33c20a0fe6eaa9cb4a3n,
  };
  expect(() => bn254.G2.fromAffine({ x: { c0: 1n, c1: 0n }, y })).toThrow(NOT_IN_SUBGROUP);
});

test('a list longer than a piece is decoded in order, and its errors keep their index', () => {
  const { G1 } = bn254;
  const points = multiples(G1.BASE, 7);
  const encodings = points.map((point) => point.toBytes('evm'));
  const list = range(20_000).map((i) => encodings[i % 7]);
  const decoded = G1.fromBytesMany(list);
  expect(decoded.filter((point, i) => point.equals(points[i % 7]))).toHaveLength(20_000);
  list[19_990] = new Uint8Array(64).fill(1);
  expect(() => G1.fromBytesMany(list)).toThrow(errorWith('NOT_ON_CURVE', { index: 19_990 }));
});
