// Bad data verifies as false. Misuse and a failing environment throw.

import { runInNewContext } from 'node:vm';
import { sha256 } from '@noble/hashes/sha2.js';
import { createBls, minPk } from 'pairkit/bls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bls12381, bn254 } from '../helpers/curves.js';
import { concat, errorWith, fromHex, toBigEndian, toHex } from '../helpers/data.js';
import {
  column,
  distinctItems,
  secretKeyOf,
  STANDARD,
  verifyAggregated,
  verifyItem,
} from './schemes.js';

const { G1, G2, params } = bls12381;

/** Encodings that no key or signature may have. `valid` is one that it does have. */
function badEncodings(group, valid) {
  const withEnds = (first, last) =>
    concat(Buffer.of(first), Buffer.alloc(valid.length - 2), Buffer.of(last));
  const outsideSubgroup = withEnds(0x80, group === G1 ? 4 : 2);
  expect(() => group.fromBytes(outsideSubgroup)).toThrow(errorWith('NOT_IN_SUBGROUP'));
  return [
    outsideSubgroup,
    withEnds(0x80, 1), // not on the curve
    withEnds(0xc0, 1),
    withEnds(0xe0, 0),
    withEnds(0, 0),
    concat(Buffer.of(0x9f), Buffer.alloc(valid.length - 1, 0xff)), // x above p
    new Uint8Array(),
    valid.subarray(1),
    concat(valid, Buffer.of(0)),
    group.fromBytes(valid).toBytes('uncompressed'),
  ];
}

describe.each(STANDARD)('%s', (_, { bls, scheme, signatures, keys }) => {
  const [good, item] = distinctItems(bls, 2);
  const aggregate = bls.aggregateSignatures([good.signature, item.signature]);
  const unusable = (group, valid) => [
    ...badEncodings(group, valid),
    group.ZERO,
    group.ZERO.toBytes(),
  ];

  function answers(bad, aggregated) {
    const all = [
      verifyItem(bls, bad),
      bls.verifyBatch([good, bad]),
      verifyAggregated(bls, [good, bad], aggregated),
    ];
    if (scheme !== 'pop') return all;
    const { signature, message, publicKey } = bad;
    const proof = signature === item.signature ? bls.popProve(secretKeyOf(bls, 1)) : signature;
    return [
      ...all,
      bls.fastAggregateVerify(signature, message, [publicKey]),
      bls.popVerify(proof, publicKey),
    ];
  }

  test('a malformed, off-subgroup or infinite key or signature gives false', () => {
    expect(answers(item, aggregate)).not.toContain(false);
    for (const publicKey of unusable(keys, item.publicKey)) {
      expect(answers({ ...item, publicKey }, aggregate)).not.toContain(true);
    }
    for (const signature of unusable(signatures, item.signature)) {
      expect(answers({ ...item, signature }, signature)).not.toContain(true);
    }
  });

  test('the infinite key does not verify its infinite signature, alone or among others', () => {
    const nobody = { ...item, publicKey: keys.ZERO, signature: signatures.ZERO };
    expect(answers(nobody, good.signature)).not.toContain(true);
  });

  test('empty lists and lists of unequal length give false', () => {
    const { signature, message, publicKey } = item;
    expect([
      bls.verifyBatch([]),
      bls.aggregateVerify(signature, [], []),
      bls.aggregateVerify(signatures.ZERO, [], []),
      bls.aggregateVerify(signature, [message], [publicKey, good.publicKey]),
      bls.aggregateVerify(signature, [message, good.message], [publicKey]),
    ]).not.toContain(true);
  });

  test('only the pop scheme can add up keys', () => {
    const methods = ['popProve', 'popVerify', 'aggregatePublicKeys', 'fastAggregateVerify'];
    expect(methods.filter((name) => name in bls)).toEqual(scheme === 'pop' ? methods : []);
    expect(Object.isFrozen(bls)).toBe(true);
  });
});

describe('minPk.pop', () => {
  const bls = minPk.pop;
  const items = distinctItems(bls, 2);
  const [{ signature, message, publicKey }] = items;
  const secretKey = secretKeyOf(bls, 0);

  test('an infinite key spoils fastAggregateVerify, as does having no key', () => {
    expect(bls.fastAggregateVerify(signature, message, [publicKey, G1.ZERO])).toBe(false);
    expect(bls.fastAggregateVerify(G2.ZERO, message, [])).toBe(false);
  });

  test('aggregating names the bad item, also among points and far down a list', () => {
    const far = Array(1500).fill(G1.BASE).with(7, publicKey);
    expect(() => bls.aggregatePublicKeys([...far, fromHex('80'.padEnd(95, '0') + '4')])).toThrow(
      errorWith('NOT_IN_SUBGROUP', { index: 1500 }),
    );
    expect(() => bls.aggregatePublicKeys([...far, G1.ZERO.toBytes()])).toThrow(
      errorWith('INVALID_ARGUMENT', { index: 1500 }),
    );
    expect(() => bls.aggregateSignatures([G2.BASE, signature, publicKey])).toThrow(
      errorWith('INVALID_ENCODING', { index: 2 }),
    );
    expect(() => bls.aggregateSignatures([])).toThrow(errorWith('INVALID_ARGUMENT'));
    expect(() => bls.aggregatePublicKeys([])).toThrow(errorWith('INVALID_ARGUMENT'));
  });

  test('a secret key must be from 1 to r - 1, and no error shows it', () => {
    const uses = [
      bls.getPublicKey,
      bls.popProve,
      (key) => bls.sign(message, key),
      (key) => bls.threshold.split(key, { threshold: 2, shares: 2 }),
    ];
    const outOfRange = [0n, params.r, params.r + 1n, 2n ** 256n - 1n].map((k) =>
      toBigEndian(k, 32),
    );
    for (const use of uses) {
      for (const key of [...outOfRange, secretKey.subarray(1), concat(Buffer.of(0), secretKey)]) {
        const discreet = { message: expect.not.stringContaining(toHex(key).slice(0, 8)) };
        expect(() => use(key)).toThrow(errorWith('INVALID_ARGUMENT', discreet));
      }
      for (const key of [5n, toHex(secretKey), undefined])
        expect(() => use(key)).toThrow(TypeError);
    }
    expect(bls.getPublicKey(toBigEndian(1n, 32))).toEqual(G1.BASE.toBytes());
    expect(bls.getPublicKey(toBigEndian(params.r - 1n, 32))).toEqual(G1.BASE.negate().toBytes());
    expect(() => bls.keyGen(new Uint8Array(31))).toThrow(errorWith('INVALID_ARGUMENT'));
  });

  test('a wrong type throws TypeError, even beside bad data', () => {
    const junk = new Uint8Array(1);
    for (const call of [
      () => bls.sign('cafe', secretKey),
      () => bls.keyGen('x'.repeat(32)),
      () => bls.keyGen(null),
      () => bls.keyGen(secretKey, 'label'),
      () => bls.verify(junk, 'cafe', publicKey),
      () => bls.verify(toHex(signature), message, publicKey),
      () => bls.verify(junk, message, G2.BASE),
      () => bls.verify(junk, message, bn254.G1.BASE),
      () => bls.verify(G2.BASE.prepare(), message, publicKey),
      () => bls.verify(junk, message, { stored: junk }),
      () => bls.popVerify(junk, null),
      () => bls.aggregateSignatures(signature),
      () => bls.aggregateVerify(junk, ['cafe'], []),
      () => bls.fastAggregateVerify(junk, 'cafe', []),
      () => bls.fastAggregateVerify(junk, message, Array(1)),
      () =>
        bls.verifyBatch([
          { signature: junk, message, publicKey },
          { signature, message },
        ]),
      () => bls.verifyBatch([null]),
    ]) {
      expect(call, `${call}`).toThrow(TypeError);
    }
  });

  test('a Buffer, a view into a larger array and bytes of another realm are fine', () => {
    const ForeignBytes = runInNewContext('Uint8Array');
    const asView = (bytes) => concat(message, bytes).subarray(message.length);
    for (const convert of [Buffer.from, asView, (bytes) => ForeignBytes.from(bytes)]) {
      const [a, b, c, d] = [signature, message, publicKey, secretKey].map((x) => convert(x));
      expect(bls.sign(b, d)).toEqual(signature);
      expect(bls.keyGen(d, b)).toEqual(bls.keyGen(secretKey, message));
      expect(minPk.aug.sign(b, d)).toEqual(minPk.aug.sign(message, secretKey));
      expect(bls.verifyBatch([{ signature: a, message: b, publicKey: c }])).toBe(true);
    }
  });

  test('what is beyond a limit is refused before any item is read', () => {
    const [pairs, points] = [Array(2 ** 20 + 1), Array(2 ** 22 + 1)];
    const huge = new Uint8Array(2 ** 30 + 1);
    for (const call of [
      () => bls.verifyBatch(pairs),
      () => bls.aggregateSignatures(pairs),
      () => bls.aggregateVerify(signature, pairs, pairs),
      () => bls.threshold.combine(pairs, { threshold: 2 }),
      () => bls.aggregatePublicKeys(points),
      () => bls.fastAggregateVerify(signature, message, points),
      () => bls.sign(huge, secretKey),
      () => bls.verify(signature, huge, publicKey),
    ]) {
      expect(call, `${call}`).toThrow(errorWith('TOO_LARGE'));
    }
  });

  test('without a random source, what needs one throws and the rest works', () => {
    const broken = vi.spyOn(crypto, 'getRandomValues').mockImplementation(() => {
      throw new Error('no entropy');
    });
    onTestFinished(() => broken.mockRestore());
    for (const call of [
      () => bls.keyGen(),
      () => bls.verifyBatch(items),
      () => bls.threshold.split(secretKey, { threshold: 2, shares: 2 }),
    ]) {
      expect(call).toThrow(errorWith('RANDOM_UNAVAILABLE'));
    }
    expect(column(distinctItems(bls, 2), 'signature')).toEqual(column(items, 'signature'));
    expect(verifyAggregated(bls, items)).toBe(true);
  });

  test('a failure inside a verification does not become false', () => {
    const fail = () => {
      throw new RangeError('out of memory');
    };
    const hash = Object.assign(fail, sha256);
    const failing = createBls(bls12381, { signatureGroup: 'G2', scheme: 'basic', DST: 'T', hash });
    expect(() => failing.verify(signature, message, publicKey)).toThrow('out of memory');
  });
});

test('createBls checks its options', () => {
  const valid = { signatureGroup: 'G1', scheme: 'pop', DST: 'SIG', popDST: 'POP' };
  const create = (change) => () => createBls(bn254, { ...valid, ...change });
  for (const change of [
    { signatureGroup: 'GT' },
    { scheme: 'nul' },
    { format: 'coordinates' },
    { DST: '' },
    { popDST: undefined },
    { popDST: 'SIG' },
    { popDST: Buffer.from('SIG') },
  ]) {
    expect(create(change), JSON.stringify(change)).toThrow(errorWith('INVALID_ARGUMENT'));
  }
  for (const change of [{ DST: undefined }, { scheme: undefined }, { hash: 'sha256' }]) {
    expect(create(change), JSON.stringify(change)).toThrow(TypeError);
  }
  expect(() => createBls('bn254', valid)).toThrow(TypeError);
  expect(() => createBls({ G1: {} }, valid)).toThrow(TypeError);
});
