// Shamir's secret sharing: a share is a polynomial's value at its id, and the key its value at 0.

import { sha256 } from '@noble/hashes/sha2.js';
import { clean } from '@noble/hashes/utils.js';
import { checkList, checkObject, MAX_PAIRS, wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import { encode } from '../raw/codec.js';
import { evaluatePolynomial } from '../raw/scalars.js';
import { createScalarField } from '../typed/fr.js';
import { checkPoint, readPoints } from './points.js';
import { checkSecretKey, withRandomSeed } from './secret-keys.js';
import type { Suite } from './suite.js';
import type { KeyShare } from './types.js';

function checkInteger(value: unknown, name: string, least: number, index?: number): number {
  if (typeof value !== 'number') throw wrongType(name, 'number', value, index);
  if (!Number.isSafeInteger(value) || value < least) {
    const message = `${name}: expected an integer of at least ${least}`;
    throw new PairkitError('INVALID_ARGUMENT', message, { index });
  }
  return value;
}

export function split(
  { curve: { engine } }: Suite,
  secretKey: unknown,
  options: unknown,
): KeyShare[] {
  const given = checkObject(options, 'options');
  const threshold = checkInteger(given.threshold, 'threshold', 2);
  const shares = checkInteger(given.shares, 'shares', threshold);
  if (shares > MAX_PAIRS) throw new PairkitError('TOO_LARGE', `shares: the limit is ${MAX_PAIRS}`);
  const key = checkSecretKey(engine, secretKey);

  // With 128 bits to spare, a coefficient's bias modulo r is negligible.
  const wide = new Uint8Array(engine.scalarSize + 16);
  const input = new Uint8Array(sha256.outputLen + 8);
  const view = new DataView(input.buffer);
  let counter = 0;
  /** The next blocks of SHA-256(secret, threshold, counter). */
  function nextCoefficient(): Uint8Array {
    for (let at = 0; at < wide.length; at += sha256.outputLen) {
      view.setUint32(sha256.outputLen + 4, counter++);
      const block = sha256(input);
      for (let i = 0; i < block.length && at + i < wide.length; i++) wide[at + i] = block[i];
      clean(block);
    }
    return wide;
  }
  try {
    // The secret depends on the key too, so that with a broken random source one share hides it.
    const secret = withRandomSeed(engine, (seed) =>
      sha256.create().update(key).update(seed).digest(),
    );
    input.set(secret);
    clean(secret);
    view.setUint32(sha256.outputLen, threshold);
    const ids = Array.from({ length: shares }, (_, i) => i + 1);
    const values = evaluatePolynomial(engine, threshold, (i) => (i ? nextCoefficient() : key), ids);
    return ids.map((id, i) => ({ id, secretKey: values[i] }));
  } finally {
    clean(input, wide);
  }
}

/** The product modulo r, not fully reduced. Factors gather in a number while that is exact. */
function productOf(factors: readonly number[], r: bigint): bigint {
  let [product, gathered] = [1n, 1];
  for (const factor of factors) {
    if (Math.abs(gathered * factor) > Number.MAX_SAFE_INTEGER) {
      product = (product * BigInt(gathered)) % r;
      gathered = 1;
    }
    gathered *= factor;
  }
  return product * BigInt(gathered);
}

/** For each x, the product of y / (y - x) over the others: its Lagrange polynomial at 0. */
function lagrangeAtZero(r: bigint, xs: readonly number[]): bigint[] {
  const { mul, inv } = createScalarField(r);
  const numerator = productOf(xs, r);
  return xs.map((x) => {
    const factors = xs.map((y) => (y === x ? x : y - x));
    return mul(numerator, inv(productOf(factors, r)));
  });
}

export function combine(suite: Suite, list: unknown, options: unknown): Uint8Array {
  const { signatures } = suite;
  const threshold = checkInteger(checkObject(options, 'options').threshold, 'threshold', 2);
  const seen = new Set<number>();
  const shares = checkList(list, 'shares', MAX_PAIRS, (item, name, index) => {
    const share = checkObject(item, name, index);
    const id = checkInteger(share.id, 'id', 1, index);
    if (seen.has(id))
      throw new PairkitError('INVALID_ARGUMENT', `id: ${id} is repeated`, { index });
    seen.add(id);
    return checkPoint(signatures, share.signature, 'signature', index);
  });
  if (shares.length < threshold) {
    const message = `shares: ${shares.length} given, but the threshold is ${threshold}`;
    throw new PairkitError('INVALID_ARGUMENT', message);
  }
  const points = readPoints(suite, signatures, shares.slice(0, threshold));
  const ids = [...seen].slice(0, threshold);
  const weights = lagrangeAtZero(signatures.engine.params.r, ids);
  return encode(signatures, signatures.msmVartime(points, weights), suite.format);
}
