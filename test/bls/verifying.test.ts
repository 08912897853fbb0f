import { hkdfSync } from 'node:crypto';
import { sha256, sha512 } from '@noble/hashes/sha2.js';
import fc from 'fast-check';
import { createBls, minPk } from 'pairkit/bls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bls12381, bn254, CURVES } from '../helpers/curves.js';
import { ascii, byteLength, concat, errorWith, fromBigEndian, range } from '../helpers/data.js';
import {
  column,
  distinctItems,
  EVERY_CURVE,
  secretKeyOf,
  signed,
  STANDARD,
  verifyAggregated,
  verifyItem,
  withScheme,
} from './schemes.js';

const other = ascii('never signed');

describe.each(EVERY_CURVE)('%s', (_, { bls, signatures, keys }) => {
  const items = distinctItems(bls, 3);
  const asPoints = (item) => ({
    message: item.message,
    signature: signatures.fromBytes(item.signature),
    publicKey: keys.fromBytes(item.publicKey),
  });

  test('a signature holds for its own message and key only, as bytes or as points', () => {
    const [item, { publicKey }] = items;
    const cases = [item, asPoints(item), { ...item, message: other }, { ...item, publicKey }];
    expect(cases.map((each) => verifyItem(bls, each))).toEqual([true, true, false, false]);
  });

  test('aggregates and batches take bytes and points in one list, and notice a wrong message', () => {
    const mixed = items.with(1, asPoints(items[1]));
    const forged = mixed.with(2, { ...mixed[2], message: other });
    expect([verifyAggregated(bls, mixed), bls.verifyBatch(mixed)]).toEqual([true, true]);
    expect([verifyAggregated(bls, forged), bls.verifyBatch(forged)]).toEqual([false, false]);
  });
});

describe.each(STANDARD)('%s', (_, { bls, scheme, signatures }) => {
  const grid = range(3).map((signer) => range(3).map((text) => signed(bls, signer, text)));

  test('however keys and messages repeat, a list holds exactly if each item does', () => {
    const cell = fc.tuple(fc.nat(2), fc.nat(2));
    const property = fc.property(fc.array(cell, { minLength: 1 }), fc.nat(), (cells, position) => {
      const items = cells.map(([signer, text]) => grid[signer][text]);
      const hasRepeats = new Set(column(cells, 1)).size < cells.length;
      expect(bls.verifyBatch(items)).toBe(true);
      expect(verifyAggregated(bls, items)).toBe(scheme !== 'basic' || !hasRepeats);

      const i = position % cells.length;
      const { signature } = grid[(cells[i][0] + 1) % 3][cells[i][1]];
      const forged = items.with(i, { ...items[i], signature });
      expect([bls.verifyBatch(forged), verifyAggregated(bls, forged)]).toEqual([false, false]);
    });
    fc.assert(property, { numRuns: 5 });
  });

  test.each([
    ['nothing', [grid[0][0], grid[1][1]]],
    ['a message', [grid[0][0], grid[1][0]]],
    ['a key', [grid[0][0], grid[0][1]]],
    ['both', [grid[0][0], grid[0][0]]],
  ])('errors do not cancel in items that share %s, even with known randomness', (_, items) => {
    const stuck = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
    onTestFinished(() => stuck.mockRestore());
    const forged = items.map((item, i) => {
      const error = signatures.BASE.multiplyUnsafe(i === 0 ? 1n : -1n);
      return { ...item, signature: signatures.fromBytes(item.signature).add(error) };
    });
    expect([bls.verifyBatch(items), bls.verifyBatch(forged)]).toEqual([true, false]);
    expect(stuck).toHaveBeenCalled();
  });

  test('no other ciphersuite accepts its signature', () => {
    const accepting = STANDARD.filter(([, row]) => verifyItem(row.bls, grid[0][0]));
    expect(accepting.map(([, row]) => row.bls)).toEqual([bls]);
  });
});

describe.each(withScheme(EVERY_CURVE, 'pop'))('%s', (_, { bls, signatures, keys }) => {
  const votes = range(3).map((i) => signed(bls, i, 'vote'));
  const [{ message, publicKey }, publicKeys] = [votes[0], column(votes, 'publicKey')];
  const aggregate = bls.aggregateSignatures(column(votes, 'signature'));

  test('one message needs all its signers, listed or added up', () => {
    expect(bls.fastAggregateVerify(aggregate, message, publicKeys)).toBe(true);
    expect(bls.verify(aggregate, message, bls.aggregatePublicKeys(publicKeys))).toBe(true);
    expect(bls.fastAggregateVerify(aggregate, message, publicKeys.slice(1))).toBe(false);
  });

  test("a proof of possession is for one key, and a signature on the key's bytes is none", () => {
    const secretKey = secretKeyOf(bls, 0);
    const proof = bls.popProve(secretKey);
    expect(bls.popVerify(proof, publicKey)).toBe(true);
    expect(bls.popVerify(signatures.fromBytes(proof), keys.fromBytes(publicKey))).toBe(true);
    expect(bls.popVerify(proof, publicKeys[1])).toBe(false);
    expect(bls.popVerify(bls.sign(publicKey, secretKey), publicKey)).toBe(false);
  });

  test('keys that cancel verify nothing', () => {
    const opposite = [publicKey, keys.fromBytes(publicKey).negate()];
    expect(bls.fastAggregateVerify(signatures.ZERO, message, opposite)).toBe(false);
    expect(bls.aggregateVerify(signatures.ZERO, [message, message], opposite)).toBe(false);
    expect(() => bls.aggregatePublicKeys(opposite)).toThrow(errorWith('INVALID_ARGUMENT'));
  });
});

describe.each(withScheme(STANDARD, 'pop'))('%s', (_, { bls, signatures, keys }) => {
  const [a, c] = [signed(bls, 'A', 'm'), signed(bls, 'C', 'n')];
  const minusA = { ...a, publicKey: keys.fromBytes(a.publicKey).negate() };

  test("aggregateVerify refuses one message's keys that cancel, wherever they stand", () => {
    expect(verifyAggregated(bls, [a, minusA, c], c.signature)).toBe(false);
    // Further apart than a piece is long.
    const many = Array(1024).fill({ ...c, publicKey: keys.fromBytes(c.publicKey) });
    const signature = signatures.fromBytes(c.signature).multiply(1024n);
    expect(verifyAggregated(bls, many, signature)).toBe(true);
    expect(verifyAggregated(bls, [a, ...many, minusA], signature)).toBe(false);
  });

  test('it accepts them beside another signer of that message', () => {
    const b = signed(bls, 'B', 'm');
    const signature = bls.aggregateSignatures([b.signature, c.signature]);
    expect(verifyAggregated(bls, [a, minusA, b, c], signature)).toBe(true);
  });
});

test.each(CURVES)("keyGen on %s is the draft's HKDF, modulo r", (_, curve) => {
  const { keyGen } = createBls(curve, { signatureGroup: 'G1', scheme: 'basic', DST: 'TEST' });
  const { r } = curve.params;
  const [ikm, length] = [ascii('k'.repeat(32)), Math.ceil((3 * r.toString(2).length) / 16)];
  const salt = sha256(ascii('BLS-SIG-KEYGEN-SALT-'));
  const wide = hkdfSync('sha256', concat(ikm, Buffer.of(0)), salt, Buffer.of(0, length), length);
  expect(fromBigEndian(keyGen(ikm))).toBe(fromBigEndian(wide) % r);
  expect(keyGen()).toHaveLength(byteLength(r));
  expect(keyGen()).not.toEqual(keyGen());
});

describe.each([
  ['bls12-381', bls12381],
  ['bn254', bn254],
])('createBls on %s', (_, curve) => {
  const options = { signatureGroup: 'G1', DST: 'TEST-SIG', popDST: 'TEST-POP', hash: sha512 };

  test.each(['compressed', 'uncompressed', 'evm'])('uses its tags, hash and %s form', (format) => {
    const [aug, pop] = ['aug', 'pop'].map((scheme) =>
      createBls(curve, { ...options, scheme, format }),
    );
    const secretKey = secretKeyOf(pop, 0);
    const key = curve.G2.BASE.multiply(secretKey);
    const signatureOn = (bytes, DST) =>
      curve.G1.hashToCurve(bytes, { DST, hash: sha512 }).multiply(secretKey).toBytes(format);
    const signature = signatureOn(concat(key.toBytes(format), other), options.DST);
    expect(aug.getPublicKey(secretKey)).toEqual(key.toBytes(format));
    expect(aug.sign(other, secretKey)).toEqual(signature);
    expect(aug.verify(signature, other, key)).toBe(true);
    expect(pop.popProve(secretKey)).toEqual(signatureOn(key.toBytes(format), options.popDST));
  });
});

test('empty and long messages are signed whole', () => {
  const bls = minPk.aug;
  const secretKey = secretKeyOf(bls, 0);
  for (const message of [new Uint8Array(), new Uint8Array(1 << 20)]) {
    const [signature, publicKey] = [bls.sign(message, secretKey), bls.getPublicKey(secretKey)];
    expect(bls.verify(signature, message, publicKey)).toBe(true);
    expect(bls.verify(signature, concat(message, Buffer.of(0)), publicKey)).toBe(false);
  }
});
