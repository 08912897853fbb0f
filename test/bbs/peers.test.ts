import * as theirs from '@digitalbazaar/bbs-signatures';
import { describe, expect, test } from 'vitest';
import { ascii } from '../helpers/data.js';
import { present, SUITES } from './credentials.js';

describe.each(SUITES)('%s and @digitalbazaar/bbs-signatures', (ciphersuite, bbs) => {
  test.each([
    [[], []],
    [
      ['name', '', 'born', 'town'],
      [1, 3],
    ],
  ])('exchange fresh signatures and proofs on %j', async (texts, disclosedIndexes) => {
    const { secretKey, publicKey } = await theirs.generateKeyPair({ ciphersuite });
    expect(bbs.getPublicKey(secretKey)).toEqual(publicKey);
    const content = { publicKey, header: ascii('a licence'), messages: texts.map(ascii) };
    const signature = await theirs.sign({ ...content, secretKey, ciphersuite });
    expect(bbs.sign({ ...content, secretKey })).toEqual(signature);
    const credential = { ...content, signature };
    expect(bbs.verify(credential)).toBe(true);

    const ours = present(bbs, credential, disclosedIndexes);
    const inTheirWords = { ...ours, disclosedMessageIndexes: disclosedIndexes, ciphersuite };
    expect(await theirs.verifyProof(inTheirWords)).toBe(true);
    const proof = await theirs.deriveProof({ ...credential, ...inTheirWords });
    expect(bbs.proofVerify({ ...ours, proof })).toBe(true);
  });

  test("their seed gives the same key under the tag that the draft's text names", async () => {
    const seed = ascii('a seed of thirty-two bytes or more');
    const hashing = ciphersuite.includes('SHAKE') ? 'XOF:SHAKE-256' : 'XMD:SHA-256';
    const DST = `BBS_BLS12381G1_${hashing}_SSWU_RO_KEYGEN_DST_`;
    const { secretKey } = await theirs.generateKeyPair({ seed, ciphersuite });
    expect(bbs.keyGen(seed, undefined, { DST })).toEqual(secretKey);
  });
});
