import fc from 'fast-check';
import { minPk } from 'pairkit/bls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bls12381 } from '../helpers/curves.js';
import { ascii, errorWith, range } from '../helpers/data.js';
import { EVERY_CURVE, secretKeyOf, withScheme } from './schemes.js';

const message = ascii('any three of us');

function dealAndSign(bls, sizes) {
  const secretKey = secretKeyOf(bls, 'dealer');
  const { shares, commitments } = bls.threshold.deal(secretKey, sizes);
  const parts = shares.map(({ id, secretKey }) => ({
    id,
    signature: bls.sign(message, secretKey),
  }));
  return { secretKey, shares, commitments, parts, whole: bls.sign(message, secretKey) };
}

describe.each(withScheme(EVERY_CURVE, 'pop'))('%s', (_, { bls, keys }) => {
  const { secretKey, shares, commitments, parts, whole } = dealAndSign(bls, {
    threshold: 3,
    shares: 4,
  });

  test('the commitments give the public key of the group and of each share', () => {
    expect(commitments).toHaveLength(3);
    expect(commitments[0]).toEqual(bls.getPublicKey(secretKey));
    for (const share of shares) {
      expect(bls.threshold.publicKeyOf(commitments, share.id)).toEqual(
        bls.getPublicKey(share.secretKey),
      );
    }
  });

  test('recover gives the whole signature, with or without a bad share', () => {
    expect(bls.threshold.recover(message, parts, commitments)).toEqual(whole);
    const spoiled = parts.with(0, { id: 1, signature: parts[1].signature });
    expect(bls.threshold.recover(message, spoiled, keys.fromBytesMany(commitments))).toEqual(whole);
  });
});

describe('minPk.basic', () => {
  const bls = minPk.basic;
  const { G1, G2 } = bls12381;
  const { publicKeyOf, recover } = bls.threshold;
  const { shares, commitments, parts, whole } = dealAndSign(bls, { threshold: 3, shares: 5 });
  const [first, second, third] = parts;
  const badParts = [
    { id: 1, signature: bls.sign(ascii('another message'), shares[0].secretKey) },
    { id: 2, signature: new Uint8Array(96) },
    { id: 3, signature: third.signature.subarray(1) },
    { id: 4, signature: G2.ZERO },
    { id: 0, signature: whole },
    ...[6, -1, 1.5, NaN, 2 ** 53 - 1, 2 ** 53].map((id) => ({ id, signature: first.signature })),
  ];
  const refusal = (text) => errorWith('INVALID_ARGUMENT', { message: expect.stringMatching(text) });

  test('among any bad and repeated shares, it succeeds exactly if three good ones differ', () => {
    const choice = fc.shuffledSubarray([...parts, ...parts.slice(0, 2), ...badParts]);
    const property = fc.property(choice, (list) => {
      const attempt = () => recover(message, list, commitments);
      if (parts.filter((part) => list.includes(part)).length >= 3) expect(attempt()).toEqual(whole);
      else expect(attempt).toThrow(errorWith('INVALID_ARGUMENT'));
    });
    fc.assert(property, { numRuns: 25 });
  });

  test('a forged share does not displace the good one of its id', () => {
    expect(recover(message, [badParts[0], first, second, third], commitments)).toEqual(whole);
    expect(recover(message, [first, second, third, badParts[0]], commitments)).toEqual(whole);
  });

  test('the error names the bad ids', () => {
    const attempt = (list) => () => recover(message, list, commitments);
    expect(attempt([badParts[0], second, badParts[2], parts[4]])).toThrow(
      refusal(/2 good.*bad ids: 1, 3$/),
    );
    expect(attempt([first, first, third])).toThrow(
      refusal(/2 good and distinct, but the threshold is 3$/),
    );
    expect(attempt([badParts[0], first, badParts[1]])).toThrow(refusal(/1 good.*bad ids: 2$/));
    expect(attempt([])).toThrow(refusal(/0 good.* is 3$/));
    const fromZero = parts.map((part) => ({ ...part, id: part.id - 1 }));
    expect(attempt(fromZero)).toThrow(refusal(/bad ids: 0, 1, 2, 3, 4 \(ids count from 1\)/));
    expect(attempt(fromZero.slice(1))).toThrow(refusal(/ids count from 1/));
  });

  test("another dealing's commitments, or too few of them, give no signature", () => {
    const other = bls.threshold.deal(bls.keyGen(), { threshold: 3, shares: 5 }).commitments;
    for (const list of [other, commitments.slice(0, 2)]) {
      expect(() => recover(message, parts, list)).toThrow(refusal(/bad ids: 1, 2, 3, 4, 5/));
    }
  });

  test('bad commitments are errors of their own', () => {
    for (const use of [(list) => publicKeyOf(list, 1), (list) => recover(message, parts, list)]) {
      expect(() => use(commitments.slice(0, 1))).toThrow(refusal(/commitments/));
      expect(() => use(commitments.with(0, G1.ZERO))).toThrow(refusal(/infinity/));
      expect(() => use(commitments.with(0, new Uint8Array(48)))).toThrow(
        errorWith('INVALID_ENCODING', { index: 0 }),
      );
      expect(() => use([G2.BASE, G2.BASE])).toThrow(TypeError);
    }
    // An infinite last commitment would mean a lower threshold than the list claims.
    expect(() => publicKeyOf(commitments.with(2, G1.ZERO), 1)).toThrow(refusal(/infinity/));
    expect(() => publicKeyOf([G1.BASE, G1.BASE.negate()], 1)).toThrow(refusal(/infinity/));
  });

  test('ids are integers from 1, and types are checked', () => {
    for (const id of [0, -1, 1.5, 2 ** 53])
      expect(() => publicKeyOf(commitments, id)).toThrow(refusal(/^id/));
    expect(publicKeyOf([G1.BASE, G1.BASE], 2 ** 53 - 1)).toEqual(
      G1.BASE.multiply(2n ** 53n).toBytes(),
    );
    expect(() => publicKeyOf(commitments, '1')).toThrow(TypeError);
    expect(() => recover('text', parts, commitments)).toThrow(TypeError);
    expect(() => recover(message, [...parts, { ...first, id: '1' }], commitments)).toThrow(
      TypeError,
    );
  });

  test('9 of 12: errors that cancel, malformed shares and repeats among those checked together', () => {
    const { parts, commitments } = dealAndSign(bls, { threshold: 9, shares: 12 });
    const moved = (i, by) => ({ ...parts[i], signature: G2.fromBytes(parts[i].signature).add(by) });
    const spoiled = parts
      .with(0, moved(0, G2.BASE))
      .with(1, moved(1, G2.BASE.negate()))
      .with(7, { id: 8, signature: new Uint8Array(5) });
    expect(recover(message, spoiled, commitments)).toEqual(whole);
    expect(() => recover(message, spoiled.with(11, parts[10]), commitments)).toThrow(
      /8 good and distinct.*bad ids: 1, 2, 8$/,
    );
  });

  test('it needs no random source', () => {
    const { parts, commitments } = dealAndSign(bls, { threshold: 4, shares: 5 });
    const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes);
    onTestFinished(() => spy.mockRestore());
    expect(recover(message, parts.with(0, badParts[0]), commitments)).toEqual(whole);
  });

  test('14 of 20, with the first six bad', () => {
    const dealt = dealAndSign(bls, { threshold: 14, shares: 20 });
    for (const i of range(6)) dealt.parts[i].signature = whole;
    expect(recover(message, dealt.parts, dealt.commitments)).toEqual(whole);
  });
});
