// The public objects. Each method checks the types of all its arguments before it reads any data,
// so that misuse throws whatever else is wrong.

import { checkList, checkMessage, checkObject, MAX_PAIRS, MAX_POINTS } from '../checks.js';
import { encode } from '../raw/codec.js';
import { rawCurveOf } from '../typed/curve.js';
import type { Curve } from '../typed/curve.js';
import type { GroupName } from '../types.js';
import {
  bytesOf,
  checkPoint,
  checkPoints,
  falseIfInvalid,
  readPoints,
  sumKeys,
  sumPoints,
} from './points.js';
import { keyGen } from './secret-keys.js';
import { deal, publicKeyOf } from './sharing.js';
import { getPublicKey, sign } from './signing.js';
import { createProofSuite, createSuite } from './suite.js';
import type { Suite } from './suite.js';
import { combine, recover } from './threshold.js';
import type { BasicBls, Bls, BlsOptions, BlsSchemes, PopBls, SchemeName } from './types.js';
import { verify, verifyAggregate, verifyBatch } from './verifying.js';
import type { SignedClaim } from './verifying.js';

/**
 * The suite of each public object, for a pool.
 * @internal
 */
export const suites = new WeakMap<object, Suite>();

function checkClaim(
  { signatures, keys }: Suite,
  item: Record<string, unknown>,
  index?: number,
): SignedClaim {
  return {
    signature: checkPoint(signatures, item.signature, 'signature', index),
    message: checkMessage(item.message, 'message', index),
    key: checkPoint(keys, item.publicKey, 'publicKey', index),
  };
}

/** @internal */
export function checkBatch(suite: Suite, items: unknown): SignedClaim[] {
  return checkList(items, 'items', MAX_PAIRS, (item, name, index) =>
    checkClaim(suite, checkObject(item, name, index), index),
  );
}

function commonMethods(suite: Suite): Bls {
  const { signatures, keys } = suite;
  return {
    keyGen: (ikm, keyInfo, options) => keyGen(keys.engine, ikm, keyInfo, options),
    getPublicKey: (secretKey) => getPublicKey(suite, secretKey),
    sign: (message, secretKey) => sign(suite, checkMessage(message), secretKey),
    verify(signature, message, publicKey) {
      const claim = checkClaim(suite, { signature, message, publicKey });
      return falseIfInvalid(() => verify(suite, claim.signature, claim));
    },
    aggregateSignatures(list) {
      const inputs = checkPoints(signatures, list, 'signatures', MAX_PAIRS);
      return encode(signatures, sumPoints(suite, signatures, inputs, readPoints), suite.format);
    },
    aggregateVerify(signature, messageList, publicKeys) {
      const input = checkPoint(signatures, signature, 'signature');
      const messages = checkList(messageList, 'messages', MAX_PAIRS, checkMessage);
      const keyInputs = checkPoints(keys, publicKeys, 'publicKeys', MAX_PAIRS);
      if (messages.length !== keyInputs.length) return false;
      const claims = messages.map((message, i) => ({ message, key: keyInputs[i] }));
      return falseIfInvalid(() => verifyAggregate(suite, input, claims));
    },
    verifyBatch(items) {
      const claims = checkBatch(suite, items);
      return falseIfInvalid(() => verifyBatch(suite, claims));
    },
  };
}

function popMethods(suite: Suite, proofSuite: Suite): Omit<PopBls, keyof BasicBls> {
  const { signatures, keys } = suite;
  return {
    popProve: (secretKey) => sign(proofSuite, getPublicKey(suite, secretKey), secretKey),
    popVerify(proof, publicKey) {
      const input = checkPoint(signatures, proof, 'proof');
      const key = checkPoint(keys, publicKey, 'publicKey');
      const message = bytesOf(suite, keys, key);
      return falseIfInvalid(() => verify(proofSuite, input, { message, key }));
    },
    aggregatePublicKeys(publicKeys) {
      const inputs = checkPoints(keys, publicKeys, 'publicKeys', MAX_POINTS);
      return encode(keys, sumKeys(suite, inputs), suite.format);
    },
    fastAggregateVerify(signature, message, publicKeys) {
      const input = checkPoint(signatures, signature, 'signature');
      const bytes = checkMessage(message);
      const inputs = checkPoints(keys, publicKeys, 'publicKeys', MAX_POINTS);
      return falseIfInvalid(() =>
        verify(suite, input, { message: bytes, key: { stored: sumKeys(suite, inputs) } }),
      );
    },
  };
}

/**
 * BLS signatures on any curve and tag, by draft-irtf-cfrg-bls-signature-06. Compiles nothing.
 * @param curve As from `import * as curve from 'pairkit/bn254'`.
 * @throws `INVALID_ARGUMENT` for an unknown choice, an empty tag, or `'pop'` without its own tag
 */
export function createBls<C extends string, G extends GroupName, S extends SchemeName>(
  curve: Pick<Curve<C>, 'G1'>,
  options: BlsOptions<G, S>,
): BlsSchemes<C, G>[S] {
  const suite = createSuite(rawCurveOf(curve), options);
  const threshold = Object.freeze<BasicBls['threshold']>({
    deal: (secretKey, sizes) => deal(suite, secretKey, sizes, true),
    publicKeyOf: (commitments, id) => publicKeyOf(suite, commitments, id),
    recover: (message, shares, commitments) => recover(suite, message, shares, commitments),
    split: (secretKey, sizes) => deal(suite, secretKey, sizes, false).shares,
    combine: (shares, sizes) => combine(suite, shares, sizes),
  });
  const methods: object = {
    ...commonMethods(suite),
    // With augmentation each share would sign other bytes than the whole key does.
    ...(suite.scheme !== 'aug' && { threshold }),
    ...(suite.scheme === 'pop' && popMethods(suite, createProofSuite(suite, options))),
  };
  suites.set(methods, suite);
  return Object.freeze(methods) as BlsSchemes<C, G>[S];
}
