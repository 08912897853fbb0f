import fc from 'fast-check';
import { bbsSha256, bbsShake256 } from 'pairkit/bbs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ascii, errorWith, range, toHex } from '../helpers/data.js';
import { issue, present, secretKeyOf, SUITES } from './credentials.js';

const other = ascii('something else');

/** The points and the scalars of a proof. */
function partsOf(proof) {
  const hex = toHex(proof);
  return [...hex.slice(0, 288).match(/.{96}/g), ...hex.slice(288).match(/.{64}/g)];
}

describe.each(SUITES)('%s', (_, bbs) => {
  test('any choice of messages can be shown', () => {
    const property = fc.property(fc.array(fc.boolean(), { maxLength: 12 }), (shown) => {
      const credential = issue(bbs, shown.length);
      const indexes = range(shown.length).filter((i) => shown[i]);
      const presentation = present(bbs, credential, indexes);
      expect([bbs.verify(credential), bbs.proofVerify(presentation)]).toEqual([true, true]);
      expect(presentation.proof).toHaveLength(272 + 32 * (shown.length - indexes.length));
    });
    fc.assert(property);
  });

  const credential = issue(bbs, 4);
  const { messages } = credential;
  const publicKey = bbs.getPublicKey(secretKeyOf(bbs, 'another'));

  test('a changed credential neither verifies nor gives a proof that does', () => {
    for (const change of [
      { publicKey },
      { header: other },
      { header: undefined },
      { messages: messages.with(2, other) },
      { messages: messages.toReversed() },
      { messages: messages.slice(0, 3) },
      { messages: [...messages, other] },
    ]) {
      const changed = { ...credential, ...change };
      expect(bbs.verify(changed)).toBe(false);
      expect(bbs.proofVerify(present(bbs, changed, [0]))).toBe(false);
    }
  });

  test('a proof holds for its own input only', () => {
    const presentation = present(bbs, credential, [0, 2]);
    for (const change of [
      { publicKey },
      { header: other },
      { presentationHeader: other },
      { presentationHeader: undefined },
      { disclosedMessages: [messages[0], other] },
      { disclosedIndexes: [0, 3] },
    ]) {
      expect(bbs.proofVerify(presentation)).toBe(true);
      expect(bbs.proofVerify({ ...presentation, ...change })).toBe(false);
    }
  });
});

describe('bbsSha256', () => {
  const bbs = bbsSha256;
  const credential = issue(bbs, 4);

  test('the other ciphersuite accepts nothing of it', () => {
    expect(bbsShake256.verify(credential)).toBe(false);
    expect(bbsShake256.proofVerify(present(bbs, credential, [1]))).toBe(false);
  });

  test('a header that is left out is an empty one', () => {
    const bare = { ...issue(bbs, 2, new Uint8Array()), header: undefined };
    expect(bbs.sign({ secretKey: secretKeyOf(bbs), messages: bare.messages })).toEqual(
      bare.signature,
    );
    const presentation = present(bbs, bare, [1], new Uint8Array());
    expect(bbs.proofVerify({ ...presentation, presentationHeader: undefined })).toBe(true);
  });

  test('300 messages, with indexes of two bytes', () => {
    const long = issue(bbs, 300);
    const presentation = present(bbs, long, [0, 256, 299]);
    expect([bbs.verify(long), bbs.proofVerify(presentation)]).toEqual([true, true]);
  });

  test('two proofs have no part in common, and leave the credential as it was', () => {
    const parts = range(2).flatMap(() => partsOf(present(bbs, credential, [1]).proof));
    expect(new Set(parts).size).toBe(20);
    expect(credential).toEqual(issue(bbs, 4));
  });

  test('with a random source that repeats itself, no blinding serves two challenges', () => {
    const stuck = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
    onTestFinished(() => stuck.mockRestore());
    const proofs = [
      present(bbs, credential, [1]),
      present(bbs, credential, [2]),
      present(bbs, credential, [1], other),
      present(bbs, { ...credential, header: other }, [1]),
      present(bbs, { ...credential, messages: credential.messages.with(0, other) }, [1]),
    ];
    // Abar depends only on the signature and the blinding.
    expect(new Set(proofs.map(({ proof }) => partsOf(proof)[0])).size).toBe(proofs.length);
    expect(stuck).toHaveBeenCalled();
  });

  test('without randomness there is neither a key nor a proof', () => {
    const blank = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes);
    onTestFinished(() => blank.mockRestore());
    expect(() => bbs.keyGen()).toThrow(errorWith('RANDOM_UNAVAILABLE'));
    expect(() => present(bbs, credential, [])).toThrow(errorWith('RANDOM_UNAVAILABLE'));
  });
});
