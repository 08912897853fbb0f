import { hash_to_field } from '@noble/curves/abstract/hash-to-curve.js';
import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { sha512 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { describe, expect, test } from 'vitest';
import { bls12381, bn254, GROUPS } from '../helpers/curves.js';
import { ascii, errorWith, fromHex, range, seeded, toHex } from '../helpers/data.js';
import { readJson, vectorTest } from '../helpers/vectors.js';
import { referenceSvdw } from '../reference/svdw.js';

const DST = 'PAIRKIT-TEST';
const MESSAGES = ['', 'abc', 'x'.repeat(300), ...range(5).map(String)].map(ascii);

describe.each(['G1', 'G2'])('bls12-381 %s', (groupName) => {
  const group = bls12381[groupName];
  const peer = noble[groupName];
  const coordinate = (text) => {
    const [c0, c1] = text.split(',').map(BigInt);
    return groupName === 'G1' ? c0 : { c0, c1 };
  };
  const suite = (kind) => readJson(`rfc9380/BLS12381${groupName}_XMD-SHA-256_SSWU_${kind}_.json`);

  for (const [kind, method] of Object.entries({ RO: 'hashToCurve', NU: 'encodeToCurve' })) {
    vectorTest(`${method} and mapToCurve give the values of RFC 9380`, () => {
      const { dst, vectors } = suite(kind);
      for (const { msg, u, P } of vectors) {
        const expected = { x: coordinate(P.x), y: coordinate(P.y) };
        expect(group[method](ascii(msg), { DST: dst }).toAffine()).toEqual(expected);
        const images = u.map((element) => group.mapToCurve(coordinate(element)));
        expect(group.sum(images).toAffine()).toEqual(expected);
      }
    });
  }

  test('special field elements map as in noble', () => {
    const { p } = bls12381.params;
    for (const c0 of [0n, 1n, p - 1n, p / 2n]) {
      for (const c1 of groupName === 'G1' ? [0n] : [0n, 1n, p - 1n]) {
        const expected = peer.mapToCurve(groupName === 'G1' ? c0 : [c0, c1]).toAffine();
        expect(group.mapToCurve(coordinate(`${c0},${c1}`)).toAffine()).toEqual(expected);
      }
    }
  });

  test('tags around the limit of 255 bytes, other hashes and 1 MiB agree with noble', () => {
    const cases = [
      ...[1, 255, 256, 1000].map((length) => [ascii('abc'), { DST: 'D'.repeat(length) }]),
      [ascii('abc'), { DST: Uint8Array.of(0, 200, 255) }],
      [ascii('abc'), { DST, hash: keccak_256 }],
      [ascii('abc'), { DST: 'D'.repeat(256), hash: sha512 }],
      [new Uint8Array(2 ** 20).fill(7), { DST }],
    ];
    for (const [message, options] of cases) {
      // noble's hashToCurve takes no other hash, so its steps are taken one by one.
      const elements = hash_to_field(message, 2, { ...peer.defaults, ...options });
      const [first, second] = elements.map((u) => peer.mapToCurve(u.length === 1 ? u[0] : u));
      const expected = first.add(second).toHex(true);
      expect(group.hashToCurve(message, options).toHex()).toBe(expected);
    }
  });
});

const BN_GROUPS = GROUPS.filter(([name]) => name !== 'bls12-381');

describe.each(BN_GROUPS)('%s %s', (name, groupName, curve, group) => {
  const reference = referenceSvdw(curve, groupName);
  const { F } = reference;

  test('hashToCurve and encodeToCurve follow the SVDW map, into the subgroup', () => {
    for (const message of MESSAGES) {
      const hashed = group.hashToCurve(message, { DST });
      const encoded = group.encodeToCurve(message, { DST });
      expect(reference.fromPoint(hashed)).toEqual(reference.hash(message, DST, 2));
      expect(reference.fromPoint(encoded)).toEqual(reference.hash(message, DST, 1));
      expect(group.fromBytes(hashed.toBytes())).toEqual(hashed);
    }
  });

  test('mapToCurve follows it on 0, on signs and where it divides by zero', () => {
    const elements = [F.of(0n), F.of(1n), F.of(-1n), F.of(seeded('u', curve.params.p))];
    if (groupName === 'G2') elements.push(F.of(0n, 1n), F.of(0n, 2n));
    for (const u of [...elements, ...reference.exceptional]) {
      const image = group.mapToCurve(reference.toCoordinate(u));
      expect(reference.fromPoint(image)).toEqual(reference.mapAll([u]));
    }
  });
});

vectorTest('hashing to G1 agrees with bls-solidity', () => {
  for (const { scheme, dst, message, m_expected } of readJson(
    'rfc9380/bls-solidity-testcases.json',
  )) {
    const [{ G1 }, hash] = scheme === 'BN254' ? [bn254, keccak_256] : [bls12381, undefined];
    const point = G1.hashToCurve(fromHex(message), { DST: dst, hash });
    expect(toHex(point.toBytes('uncompressed'))).toBe(m_expected);
  }
});

test("bn254 G2 gives the value in gnark-crypto's ecc/bn254/hash_vectors_test.go", () => {
  const options = { DST: 'QUUX-V01-CS02-with-BN254G2_XMD:SHA-256_SVDW_RO_' };
  expect(bn254.G2.hashToCurve(ascii(''), options).toAffine()).toEqual({
    x: {
      c0: 0x1192005a0f121921a6d5629946199e4b27ff8ee4d6dd4f9581dc550ade851300n,
      c1: 0x1747d950a6f23c16156e2171bce95d1189b04148ad12628869ed21c96a8c9335n,
    },
    y: {
      c0: 0x0498f6bb5ac309a07d9a8b88e6ff4b8de0d5f27a075830e1eb0e68ea318201d8n,
      c1: 0x2c9755350ca363ef2cf541005437221c5740086c2e909b71d075152484e845f4n,
    },
  });
});

describe('bad arguments', () => {
  const { G1, G2, params } = bn254;
  const message = ascii('abc');

  test.each(['', new Uint8Array(), 'café'])('the tag %j is refused', (tag) => {
    expect(() => G1.hashToCurve(message, { DST: tag })).toThrow(errorWith('INVALID_ARGUMENT'));
  });

  test('a string as the message, no tag or no hash function is a TypeError', () => {
    expect(() => G1.hashToCurve('cafe', { DST })).toThrow(TypeError);
    for (const options of [undefined, DST, {}, { DST: 1 }, { DST, hash: (bytes) => bytes }]) {
      expect(() => G1.encodeToCurve(message, options)).toThrow(TypeError);
    }
  });

  test('a field element must be reduced, and of the right field', () => {
    expect(() => G1.mapToCurve(params.p)).toThrow(errorWith('INVALID_ENCODING'));
    expect(() => G2.mapToCurve({ c0: 0n, c1: -1n })).toThrow(errorWith('INVALID_ENCODING'));
    expect(() => G1.mapToCurve({ c0: 1n, c1: 1n })).toThrow(TypeError);
    expect(() => G2.mapToCurve(1n)).toThrow(TypeError);
  });
});
