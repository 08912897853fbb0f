// The public object. Each method checks the types of all its arguments before it reads any data.

import {
  checkBytes,
  checkList,
  checkMessage,
  checkObject,
  checkOptions,
  wrongType,
} from '../checks.js';
import { falseIfInvalid, PairkitError } from '../errors.js';
import {
  checkKeyMaterial,
  checkSecretKey,
  randomKeyMaterial,
  withSecrets,
} from '../raw/secrets.js';
import { rawCurveOf } from '../typed/curve.js';
import type { Curve } from '../typed/curve.js';
import type { Bytes } from '../types.js';
import { MAX_MESSAGES } from './encoding.js';
import { proofVerify } from './proofs.js';
import { proofGen } from './proving.js';
import { getPublicKey, sign, verify } from './signatures.js';
import { createSuite } from './suite.js';
import type { Ciphersuite, Suite } from './suite.js';
import type { Bbs, BbsContent, BbsCredential, BbsDisclosure } from './types.js';

const MAX_KEY_INFO_BYTES = 0xffff;

type Fields = Record<string, unknown>;

function checkOptional(value: unknown, name: string): Uint8Array {
  return value === undefined ? new Uint8Array() : checkMessage(value, name);
}

function checkIndex(value: unknown, name: string, index: number): number {
  if (typeof value !== 'number') throw wrongType(name, 'number', value, index);
  return value;
}

const checkContent = ({ header, messages }: Fields): Required<BbsContent> => ({
  header: checkOptional(header, 'header'),
  messages: checkList(messages, 'messages', MAX_MESSAGES, checkMessage),
});

const checkCredential = (fields: Fields): Required<BbsCredential> => ({
  publicKey: checkBytes(fields.publicKey, 'publicKey'),
  signature: checkBytes(fields.signature, 'signature'),
  ...checkContent(fields),
});

const checkDisclosure = (fields: Fields): Required<BbsDisclosure> => ({
  presentationHeader: checkOptional(fields.presentationHeader, 'presentationHeader'),
  disclosedIndexes: checkList(
    fields.disclosedIndexes,
    'disclosedIndexes',
    MAX_MESSAGES,
    checkIndex,
  ),
});

function keyGen(suite: Suite, ikm: unknown, keyInfo: unknown, options: unknown = {}): Bytes {
  const info = checkOptional(keyInfo, 'keyInfo');
  if (info.length > MAX_KEY_INFO_BYTES) {
    throw new PairkitError('TOO_LARGE', `keyInfo: the limit is ${MAX_KEY_INFO_BYTES} bytes`);
  }
  const { DST } = checkOptions(options);
  return withSecrets((secret) => {
    const { engine } = suite.curve;
    const material =
      ikm === undefined ? secret(randomKeyMaterial(engine)) : checkKeyMaterial(ikm, 'ikm');
    return suite.hashToKey(material, info, DST);
  });
}

/** Compiles nothing. */
export function createBbs(curve: Pick<Curve<'bls12-381'>, 'G1'>, ciphersuite: Ciphersuite): Bbs {
  const suite = createSuite(rawCurveOf(curve), ciphersuite);
  const { engine } = suite.curve;
  return Object.freeze<Bbs>({
    keyGen: (ikm, keyInfo, options) => keyGen(suite, ikm, keyInfo, options),
    getPublicKey: (secretKey) => getPublicKey(suite, checkSecretKey(engine, secretKey)),
    sign(input) {
      const fields = checkObject(input, 'input');
      const content = checkContent(fields);
      return sign(suite, checkSecretKey(engine, fields.secretKey), content);
    },
    verify(input) {
      const credential = checkCredential(checkObject(input, 'credential'));
      return falseIfInvalid(() => verify(suite, credential));
    },
    proofGen(input) {
      const fields = checkObject(input, 'input');
      return proofGen(suite, { ...checkCredential(fields), ...checkDisclosure(fields) });
    },
    proofVerify(input) {
      const fields = checkObject(input, 'presentation');
      const presentation = {
        publicKey: checkBytes(fields.publicKey, 'publicKey'),
        proof: checkBytes(fields.proof, 'proof'),
        header: checkOptional(fields.header, 'header'),
        disclosedMessages: checkList(
          fields.disclosedMessages,
          'disclosedMessages',
          MAX_MESSAGES,
          checkMessage,
        ),
        ...checkDisclosure(fields),
      };
      return falseIfInvalid(() => proofVerify(suite, presentation));
    },
  });
}
