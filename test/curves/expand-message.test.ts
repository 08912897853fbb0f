import {
  expand_message_xmd,
  expand_message_xof,
  hash_to_field,
} from '@noble/curves/abstract/hash-to-curve.js';
import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { blake3 } from '@noble/hashes/blake3.js';
import { md5, ripemd160, sha1 } from '@noble/hashes/legacy.js';
import { sha224, sha256, sha512 } from '@noble/hashes/sha2.js';
import { keccak_256, shake128, shake256 } from '@noble/hashes/sha3.js';
import { expandMessage } from 'pairkit';
import { bbsSha256 } from 'pairkit/bbs';
import { createBls, minPk } from 'pairkit/bls';
import { k4_1223 } from 'pairkit/insecure';
import { describe, expect, test } from 'vitest';
import { bls12381, bn254 } from '../helpers/curves.js';
import { ascii, errorWith, toHex } from '../helpers/data.js';
import { readJson, vectorTest } from '../helpers/vectors.js';

const DST = 'PAIRKIT-TEST';
const message = ascii('abc');

for (const [file, hash] of Object.entries({
  xmd_SHA256_38: sha256,
  xmd_SHA256_256: sha256,
  xmd_SHA512_38: sha512,
  xof_SHAKE128_36: shake128,
  xof_SHAKE128_256: shake128,
  xof_SHAKE256_36: shake256,
})) {
  vectorTest(`expand_message_${file} gives the values of RFC 9380`, () => {
    const { DST, tests } = readJson(`rfc9380/expand_message_${file}.json`);
    for (const { msg, len_in_bytes, uniform_bytes } of tests) {
      for (const expand of [undefined, file.slice(0, 3)]) {
        const bytes = expandMessage(ascii(msg), Number(len_in_bytes), { DST, hash, expand });
        expect(toHex(bytes)).toBe(uniform_bytes);
      }
    }
  });
}

test('lengths up to the limits agree with noble, and others are refused', () => {
  const xof = { DST, hash: shake256 };
  for (const length of [0, 1, 31, 32, 33, 256, 8160]) {
    expect(expandMessage(message, length, { DST })).toEqual(
      expand_message_xmd(message, DST, length, sha256),
    );
  }
  for (const length of [1, 137, 65535]) {
    expect(expandMessage(message, length, xof)).toEqual(
      expand_message_xof(message, DST, length, 128, shake256),
    );
  }
  expect(expandMessage(message, 0, xof)).toHaveLength(0);
  expect(() => expandMessage(message, 8161, { DST })).toThrow(errorWith('TOO_LARGE'));
  expect(() => expandMessage(message, 65536, xof)).toThrow(errorWith('TOO_LARGE'));
  for (const length of [-1, 0.5, NaN]) {
    expect(() => expandMessage(message, length, xof)).toThrow(errorWith('INVALID_ARGUMENT'));
  }
  expect(() => expandMessage(message, '32', xof)).toThrow(TypeError);
  expect(() => expandMessage('abc', 32, xof)).toThrow(TypeError);
});

test("BLAKE3 runs as XMD by default, and SHAKE if asked with 'xmd'", () => {
  for (const options of [{ hash: blake3 }, { hash: shake256, expand: 'xmd' }]) {
    const expected = expand_message_xmd(message, DST, 70, options.hash);
    expect(expandMessage(message, 70, { DST, ...options })).toEqual(expected);
  }
});

test.each(['G1', 'G2'])('hashing to %s by XOF agrees with noble', (groupName) => {
  const options = { DST, hash: shake256, expand: 'xof' };
  const peer = noble[groupName];
  const [first, second] = hash_to_field(message, 2, { ...peer.defaults, ...options }).map((u) =>
    peer.mapToCurve(u.length === 1 ? u[0] : u),
  );
  expect(bls12381[groupName].hashToCurve(message, options).toHex()).toBe(
    first.add(second).toHex(true),
  );
});

/** SHA-256, but with something done to each digest, or to those of one way of calling it. */
function sha256With(change, changeStreamed = change) {
  const create = () => {
    const state = sha256.create();
    return { update: (bytes) => state.update(bytes), digest: () => changeStreamed(state.digest()) };
  };
  return Object.assign((bytes) => change(sha256(bytes)), { outputLen: 32, blockLen: 64, create });
}
const same = (bytes) => bytes;

describe.each([
  ['expandMessage', (options) => expandMessage(message, 96, options)],
  ['hashToCurve', (options) => bn254.G2.hashToCurve(message, options).toBytes()],
  ['hashToGroup', (options) => k4_1223.hashToGroup(message, options).toBytes()],
])('%s', (_, hashWith) => {
  test('a hash below 256 bits is refused', () => {
    for (const hash of [md5, sha1, ripemd160, sha224, shake128]) {
      expect(() => hashWith({ DST, hash, expand: 'xmd' })).toThrow(errorWith('INVALID_ARGUMENT'));
    }
  });

  test("'xof' needs such a hash, and no other word is taken", () => {
    for (const options of [
      { expand: 'xof' },
      { hash: keccak_256, expand: 'xof' },
      { expand: 'XOF' },
    ]) {
      expect(() => hashWith({ DST, ...options })).toThrow(errorWith('INVALID_ARGUMENT'));
    }
  });

  test('a digest of another type or length is a TypeError', () => {
    const faults = [
      (bytes) => bytes.buffer,
      async (bytes) => bytes,
      (bytes) => bytes.subarray(1),
      toHex,
    ];
    const late = { update: async () => {}, digest: () => new Uint8Array(32) };
    for (const hash of [
      ...faults.flatMap((fault) => [sha256With(fault, same), sha256With(same, fault)]),
      Object.assign(sha256With(same), { create: () => late }),
    ]) {
      expect(() => hashWith({ DST, hash })).toThrow(TypeError);
    }
  });

  test('a hash that remembers its digests, which are wiped, gives no wrong result', () => {
    const digests = new Map();
    const remember = (bytes) =>
      digests.get(toHex(bytes)) ?? (digests.set(toHex(bytes), bytes), bytes);
    for (const hash of [sha256With(remember, same), sha256With(same, remember)]) {
      expect(hashWith({ DST, hash })).toEqual(hashWith({ DST }));
      expect(() => hashWith({ DST, hash })).toThrow('return a copy');
    }
  });

  test('a hash may reuse its output, and call the library', () => {
    const output = new Uint8Array(32);
    const hash = sha256With((bytes) => {
      bn254.G2.BASE.double();
      k4_1223.G.ZERO.double();
      output.set(bytes);
      return output;
    });
    expect(hashWith({ DST, hash })).toEqual(hashWith({ DST }));
  });
});

test('a bare tag or salt is not taken for empty options', () => {
  const seed = new Uint8Array(32);
  for (const bare of [message, message.buffer, [...message], 'abc', Promise.resolve({ DST })]) {
    expect(() => minPk.aug.keyGen(seed, undefined, bare)).toThrow(TypeError);
    expect(() => bbsSha256.keyGen(seed, undefined, bare)).toThrow(TypeError);
    expect(() => k4_1223.hashToGroup(message, bare)).toThrow(TypeError);
  }
});

test('no digest is left in the heap, since it may be a secret', () => {
  const digests = [];
  const hash = sha256With((bytes) => (digests.push(bytes), bytes));
  expect(expandMessage(message, 48, { DST, hash })).toEqual(expandMessage(message, 48, { DST }));
  expect(digests).toEqual(Array(3).fill(new Uint8Array(32)));
});

test('a hash that calls the same scheme gives the right signature', () => {
  const options = { signatureGroup: 'G1', scheme: 'basic', DST };
  const plain = createBls(bn254, options);
  const secretKey = plain.keyGen(new Uint8Array(32));
  let isNested = false;
  const hash = sha256With((bytes) => {
    if (isNested) return bytes;
    isNested = true;
    scheme.sign(ascii('other'), secretKey);
    isNested = false;
    return bytes;
  });
  const scheme = createBls(bn254, { ...options, hash });
  expect(scheme.sign(message, secretKey)).toEqual(plain.sign(message, secretKey));
});
