// The ciphersuites under test, and credentials in them.

import { bbsSha256, bbsShake256 } from 'pairkit/bbs';
import '../helpers/curves.js';
import { ascii, range } from '../helpers/data.js';

/** By the draft's names. */
export const SUITES = [
  ['BLS12-381-SHA-256', bbsSha256],
  ['BLS12-381-SHAKE-256', bbsShake256],
];

export const secretKeyOf = (bbs, issuer = 'issuer') => bbs.keyGen(ascii(issuer.padEnd(32)));

export function issue(bbs, count, header = ascii('a licence')) {
  const secretKey = secretKeyOf(bbs);
  const messages = range(count).map((i) => ascii(`field ${i}`));
  const signature = bbs.sign({ secretKey, header, messages });
  return { publicKey: bbs.getPublicKey(secretKey), signature, header, messages };
}

/** What `proofVerify` takes. */
export function present(bbs, credential, disclosedIndexes, presentationHeader = ascii('a nonce')) {
  const { publicKey, header, messages } = credential;
  const proof = bbs.proofGen({ ...credential, presentationHeader, disclosedIndexes });
  const disclosedMessages = disclosedIndexes.map((i) => messages[i]);
  return { publicKey, proof, header, presentationHeader, disclosedMessages, disclosedIndexes };
}
