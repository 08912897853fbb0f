import { sha256 } from '@noble/hashes/sha2.js';
import { deriveKey, minPk } from 'pairkit/bls';
import { describe, expect, test } from 'vitest';
import { ascii, errorWith, fromBigEndian, fromHex, toHex } from '../helpers/data.js';
import { readJson, vectorTest } from '../helpers/vectors.js';

describe("keyGen's salt", () => {
  const { keyGen } = minPk.aug;
  const [ikm, salt] = [new Uint8Array(32), ascii('BLS-SIG-KEYGEN-SALT-')];

  test("unhashed, it gives Chia's key", () => {
    expect(toHex(keyGen(ikm, undefined, { salt }))).toBe(
      '4a353be3dac091a0a7e640620372f5e1e2e4401717c1e79cac6ffba8f6905604',
    );
    expect(salt).toEqual(ascii('BLS-SIG-KEYGEN-SALT-'));
  });

  test('hashed, it is the default', () => {
    expect(keyGen(ikm, undefined, { salt: sha256(salt) })).toEqual(keyGen(ikm));
    expect(keyGen(ikm, undefined, {})).toEqual(keyGen(ikm));
  });

  test('in another place or type it is refused, not ignored', () => {
    for (const options of [salt, 'salt', null, { salt: 'salt' }, { salt: null }]) {
      expect(() => keyGen(ikm, undefined, options)).toThrow(TypeError);
    }
    expect(() => keyGen(ikm, { salt })).toThrow(TypeError);
  });
});

describe('deriveKey', () => {
  const seed = ascii('a seed of thirty-two bytes or more');

  vectorTest('gives the keys of EIP-2333', () => {
    const cases = readJson('bls-sigs/eip2333.json');
    expect(cases).toHaveLength(4);
    for (const each of cases) {
      const keyAt = (path) => `${fromBigEndian(deriveKey(fromHex(each.seed), path))}`;
      expect(keyAt('m')).toBe(each.master_SK);
      expect(keyAt(`m/${each.child_index}`)).toBe(each.child_SK);
    }
  });

  test("gives @chainsafe/bls-keygen's key on a validator's path, however it is typed", () => {
    const paths = [
      'm/12381/3600/7/0/0',
      ' m / 12381 / 3600 / 7 / 0 / 0\r\n',
      'M/12381/3600/07/0/0',
    ];
    for (const path of paths)
      expect(toHex(deriveKey(seed, path))).toBe(
        '6a05cacc82016edee89c39be2de8a3c4ecd67e8837c11f9d670f8ee43f952a3f',
      );
    expect(seed).toEqual(ascii('a seed of thirty-two bytes or more'));
  });

  test.each([
    ['', 0, 'must be "m"'],
    ['12381/3600', 0, 'must be "m"'],
    ["m/12381'/3600", 1, `"12381'" has the hardening mark`],
    ['m/12381/3600h', 2, '"3600h" has the hardening mark'],
    ['m/12381/3600/i/0', 3, '"i" is not'],
    ['m/4294967296', 1, '"4294967296" is not'],
    ['m/1/', 2, '"" is not'],
    ['m//1', 1, '"" is not'],
    ...['-1', '1.0', '1e3', '0x10', '1 2'].map((part) => [`m/${part}`, 1, `"${part}" is not`]),
  ])('names the bad part of %j', (path, index, text) => {
    const message = expect.stringContaining(text);
    expect(() => deriveKey(seed, path)).toThrow(errorWith('INVALID_ARGUMENT', { index, message }));
  });

  test('refuses a short seed, wrong types and long paths', () => {
    expect(() => deriveKey(seed.subarray(0, 31), 'm')).toThrow(/seed: expected at least 32/);
    expect(() => deriveKey(undefined, 'm')).toThrow(TypeError);
    expect(() => deriveKey(seed, [0])).toThrow(TypeError);
    for (const path of [`m${'/0'.repeat(256)}`, 'm'.padEnd(5000)]) {
      expect(() => deriveKey(seed, path)).toThrow(errorWith('TOO_LARGE'));
    }
  });
});
