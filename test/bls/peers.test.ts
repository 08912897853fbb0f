// Fresh keys and signatures, exchanged both ways with other libraries.

import blst from '@chainsafe/blst';
import { bls12_381 as noble } from '@noble/curves/bls12-381.js';
import { minPk, minSig } from 'pairkit/bls';
import { describe, expect, test } from 'vitest';
import { ascii, range, toHex } from '../helpers/data.js';
import { column, distinctItems, signed } from './schemes.js';

const message = ascii('between two libraries');

describe('@chainsafe/blst', () => {
  const bls = minPk.pop;
  const theirKey = (bytes) => blst.PublicKey.fromBytes(bytes, true);
  const theirSignature = (bytes) => blst.Signature.fromBytes(bytes, true);

  test('KeyGen agrees, with and without keyInfo', () => {
    for (const ikm of [ascii('k'.repeat(32)), ascii('m'.repeat(100))]) {
      for (const keyInfo of [undefined, ascii('account 1')]) {
        const theirs = blst.SecretKey.fromKeygen(ikm, keyInfo);
        expect(toHex(bls.keyGen(ikm, keyInfo))).toBe(toHex(theirs.toBytes()));
      }
    }
  });

  test('each verifies what the other signs with a fresh key', () => {
    const ours = bls.keyGen();
    const [key, signature] = [bls.getPublicKey(ours), bls.sign(message, ours)];
    expect(blst.verify(message, theirKey(key), theirSignature(signature)), toHex(ours)).toBe(true);

    const theirs = blst.SecretKey.fromKeygen(crypto.getRandomValues(new Uint8Array(32)));
    const [itsKey, itsSignature] = [theirs.toPublicKey().toBytes(), theirs.sign(message).toBytes()];
    expect(bls.verify(itsSignature, message, itsKey), theirs.toHex()).toBe(true);
    expect(toHex(bls.sign(message, theirs.toBytes())), theirs.toHex()).toBe(toHex(itsSignature));
  });

  test('aggregates agree', () => {
    const items = distinctItems(bls, 5);
    const [signatures, keys] = [column(items, 'signature'), column(items, 'publicKey')];
    const aggregate = bls.aggregateSignatures(signatures);
    expect(toHex(aggregate)).toBe(toHex(blst.aggregateSerializedSignatures(signatures).toBytes()));
    expect(toHex(bls.aggregatePublicKeys(keys))).toBe(
      toHex(blst.aggregateSerializedPublicKeys(keys).toBytes()),
    );
    const messages = column(items, 'message');
    expect(blst.aggregateVerify(messages, keys.map(theirKey), theirSignature(aggregate))).toBe(
      true,
    );

    const votes = range(5).map((i) => signed(bls, i, 'vote').signature);
    const vote = theirSignature(bls.aggregateSignatures(votes));
    expect(blst.fastAggregateVerify(ascii('message vote'), keys.map(theirKey), vote)).toBe(true);
  });
});

test.each([
  ['longSignatures', minPk.basic],
  ['shortSignatures', minSig.basic],
])("noble's %s and ours each verify what the other signs with a fresh key", (name, bls) => {
  const { hash, sign, verify, Signature } = noble[name];
  const hashed = hash(message);
  const ours = bls.keyGen();
  expect(verify(bls.sign(message, ours), hashed, bls.getPublicKey(ours)), toHex(ours)).toBe(true);

  const { secretKey, publicKey } = noble[name].keygen();
  const signature = Signature.toBytes(sign(hashed, secretKey));
  expect(bls.verify(signature, message, publicKey.toBytes()), toHex(secretKey)).toBe(true);
});
