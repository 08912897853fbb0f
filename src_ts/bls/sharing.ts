// Shamir's secret sharing: a share is a polynomial's value at its id, and the key its value at 0.
// Feldman's commitments are the public keys of the coefficients.

import { checkObject, MAX_PAIRS, wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import { encode } from '../raw/codec.js';
import type { Stored } from '../raw/group.js';
import { evaluatePolynomial } from '../raw/scalars.js';
import { checkSecretKey, randomScalars, withSecrets } from '../raw/secrets.js';
import type { Bytes } from '../types.js';
import { checkFinite, checkPoints, readFinitePoints } from './points.js';
import type { PointInput } from './points.js';
import { getPublicKey } from './signing.js';
import type { Suite } from './suite.js';
import type { Dealing } from './types.js';

export function checkNumber(value: unknown, name: string, index?: number): number {
  if (typeof value !== 'number') throw wrongType(name, 'number', value, index);
  return value;
}

export function checkInteger(value: unknown, name: string, least: number, index?: number): number {
  const number = checkNumber(value, name, index);
  if (!Number.isSafeInteger(number) || number < least) {
    const message = `${name}: expected an integer of at least ${least}`;
    throw new PairkitError('INVALID_ARGUMENT', message, { index });
  }
  return number;
}

/** Without `commit`, the list of commitments is empty. */
export function deal(suite: Suite, secretKey: unknown, options: unknown, commit: boolean): Dealing {
  const { engine } = suite.curve;
  const given = checkObject(options, 'options');
  const threshold = checkInteger(given.threshold, 'threshold', 2);
  const length = checkInteger(given.shares, 'shares', threshold);
  if (length > MAX_PAIRS) throw new PairkitError('TOO_LARGE', `shares: the limit is ${MAX_PAIRS}`);
  const key = checkSecretKey(engine, secretKey);

  return withSecrets((secret) => {
    const coefficients = [key, ...randomScalars(engine, threshold - 1, [key]).map(secret)];
    const ids = Array.from({ length }, (_, i) => i + 1);
    const values = evaluatePolynomial(engine, coefficients, ids);
    return {
      shares: ids.map((id, i) => ({ id, secretKey: values[i] })),
      commitments: commit ? coefficients.map((each) => getPublicKey(suite, each)) : [],
    };
  });
}

export function checkCommitments({ keys }: Suite, list: unknown): PointInput[] {
  const commitments = checkPoints(keys, list, 'commitments', MAX_PAIRS);
  checkInteger(commitments.length, 'commitments.length', 2);
  return commitments;
}

/** Horner's rule: an id is short, so this beats an MSM with its powers. */
export function keyOfShare({ keys }: Suite, commitments: readonly Stored[], id: number): Stored {
  return commitments.reduceRight((sum, next) =>
    keys.add(keys.multiplyVartime(sum, BigInt(id)), next),
  );
}

export function publicKeyOf(suite: Suite, list: unknown, id: unknown): Bytes {
  const { keys, format } = suite;
  const commitments = checkCommitments(suite, list);
  const x = checkInteger(id, 'id', 1);
  const key = keyOfShare(suite, readFinitePoints(suite, keys, commitments), x);
  return encode(keys, checkFinite(keys, key), format);
}
