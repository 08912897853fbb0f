// The schemes among a hash, buffers and a random source that misbehave.

import { sha256 } from '@noble/hashes/sha2.js';
import { shake256 } from '@noble/hashes/sha3.js';
import { createBls, deriveKey, minPk } from 'pairkit/bls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bls12381 } from '../helpers/curves.js';
import { ascii, errorWith } from '../helpers/data.js';
import { column, distinctItems, secretKeyOf, verifyAggregated } from './schemes.js';

const [a, b] = [ascii('a'), ascii('b')];
const secretKey = secretKeyOf(minPk.pop, 0);
const OPTIONS = { signatureGroup: 'G1', scheme: 'pop', DST: 'SIG', popDST: 'POP' };

/** SHA-256, with each digest passed through `change`. */
function hashThrough(change) {
  const create = () => {
    const state = sha256.create();
    return { update: (bytes) => state.update(bytes), digest: () => change(state.digest()) };
  };
  return Object.assign((bytes) => change(sha256(bytes)), { outputLen: 32, blockLen: 64, create });
}

test('a hash that calls the same scheme changes no result', () => {
  let [depth, calls] = [0, 0];
  const hash = hashThrough((digest) => {
    if (depth++ === 0) {
      bls.sign(b, secretKey);
      bls.popProve(secretKey);
      calls++;
    }
    depth--;
    return digest;
  });
  const [bls, plain] = [{ hash }, {}].map((more) => createBls(bls12381, { ...OPTIONS, ...more }));
  expect(bls.sign(a, secretKey)).toEqual(plain.sign(a, secretKey));
  expect(bls.popProve(secretKey)).toEqual(plain.popProve(secretKey));
  const items = distinctItems(plain, 3);
  expect([bls.verifyBatch(items), verifyAggregated(bls, items)]).toEqual([true, true]);
  expect(calls).toBeGreaterThan(0);
});

test.each([
  ['an ArrayBuffer', (digest) => digest.buffer],
  ['a Promise', async (digest) => digest],
])('a hash that returns %s is a TypeError, in verifications too', (_, change) => {
  const bls = createBls(bls12381, { ...OPTIONS, hash: hashThrough(change) });
  const [item] = distinctItems(createBls(bls12381, OPTIONS), 1);
  expect(() => bls.sign(a, secretKey)).toThrow(TypeError);
  expect(() => bls.verify(item.signature, b, item.publicKey)).toThrow(TypeError);
  expect(() => bls.verifyBatch([item])).toThrow(TypeError);
});

test('`expand` serves both messages and proofs of possession', () => {
  const hashing = { hash: shake256, expand: 'xof' };
  const bls = createBls(bls12381, { ...OPTIONS, ...hashing });
  const signatureOn = (bytes, DST) =>
    bls12381.G1.hashToCurve(bytes, { DST, ...hashing })
      .multiply(secretKey)
      .toBytes();
  expect(bls.sign(a, secretKey)).toEqual(signatureOn(a, 'SIG'));
  expect(bls.popProve(secretKey)).toEqual(signatureOn(bls.getPublicKey(secretKey), 'POP'));
});

describe('minPk.pop', () => {
  const bls = minPk.pop;
  const items = distinctItems(bls, 2);
  const [{ signature, message, publicKey }] = items;
  const sizes = { threshold: 2, shares: 2 };
  const { commitments } = bls.threshold.deal(secretKey, sizes);

  test('a transferred buffer is a TypeError wherever it stands, never empty bytes', () => {
    const gone = new Uint8Array(32);
    structuredClone(gone, { transfer: [gone.buffer] });
    const calls = [
      () => bls.keyGen(gone),
      () => bls.keyGen(secretKey, gone),
      () => bls.keyGen(secretKey, a, { salt: gone }),
      () => deriveKey(gone, 'm'),
      () => bls.sign(gone, secretKey),
      () => bls.sign(a, gone),
      () => bls.verify(gone, message, publicKey),
      () => bls.verify(signature, gone, publicKey),
      () => bls.verify(signature, message, gone),
      () => bls.aggregateVerify(signature, [a, gone], column(items, 'publicKey')),
      () => bls.fastAggregateVerify(signature, gone, [publicKey]),
      () => bls.verifyBatch([{ ...items[0], message: gone }]),
      () => bls.threshold.recover(gone, [], commitments),
    ];
    for (const call of calls) expect(call, `${call}`).toThrow(TypeError);
  });

  test.each([
    ['fills nothing', (bytes) => bytes],
    ['returns one byte', () => Uint8Array.of(1)],
    ['returns an empty array', () => new Uint8Array()],
  ])('a random source that %s is RANDOM_UNAVAILABLE', (_, source) => {
    const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation(source);
    onTestFinished(() => spy.mockRestore());
    const calls = [
      () => bls.keyGen(),
      () => bls.verifyBatch(items),
      () => bls.threshold.split(secretKey, sizes),
      () => bls.threshold.deal(secretKey, sizes),
    ];
    for (const call of calls) expect(call, `${call}`).toThrow(errorWith('RANDOM_UNAVAILABLE'));
  });
});
