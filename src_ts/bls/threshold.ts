// The whole key's signature from those of its shares, by Lagrange's interpolation.

import { checkList, checkMessage, checkObject, MAX_PAIRS } from '../checks.js';
import { PairkitError } from '../errors.js';
import { encode } from '../raw/codec.js';
import type { Engine } from '../raw/engine.js';
import type { Stored } from '../raw/group.js';
import type { Bytes } from '../types.js';
import { findGoodShares } from './good-shares.js';
import { checkPoint, falseIfInvalid, readFinitePoints, readPoints } from './points.js';
import type { PointInput } from './points.js';
import { checkCommitments, checkInteger, checkNumber } from './sharing.js';
import type { Suite } from './suite.js';
import { verify } from './verifying.js';

/** The signature of each id. */
type Shares = Map<number, PointInput>;

/** The weights that take a polynomial's values at these ids to its value at 0. */
function lagrangeAtZero(engine: Engine, ids: readonly number[]): Uint8Array[] {
  const size = engine.scalarSize;
  return engine.run((core, arena) => {
    const [out, xs] = [arena.allocate(ids.length * size), arena.allocate(ids.length * 8)];
    ids.forEach((id, i) => arena.view.setBigUint64(xs + 8 * i, BigInt(id), true));
    core.scalar_lagrange_vartime(out, xs, ids.length);
    return ids.map((_, i) => arena.read(out + i * size, size));
  });
}

function checkShares({ signatures }: Suite, list: unknown): [number, PointInput][] {
  return checkList(list, 'shares', MAX_PAIRS, (item, name, index) => {
    const { id, signature } = checkObject(item, name, index);
    return [checkNumber(id, 'id', index), checkPoint(signatures, signature, 'signature', index)];
  });
}

/** Reads only the first `threshold` shares. */
function interpolate(suite: Suite, shares: Shares, threshold: number): Stored {
  const { signatures } = suite;
  const points = readPoints(suite, signatures, [...shares.values()].slice(0, threshold));
  const weights = lagrangeAtZero(signatures.engine, [...shares.keys()].slice(0, threshold));
  return signatures.msmVartime(points, weights);
}

function tooFew(count: number, what: string, threshold: number, more = ''): PairkitError {
  const message = `shares: ${count} ${what}, but the threshold is ${threshold}${more}`;
  return new PairkitError('INVALID_ARGUMENT', message);
}

export function combine(suite: Suite, list: unknown, options: unknown): Bytes {
  const threshold = checkInteger(checkObject(options, 'options').threshold, 'threshold', 2);
  const shares: Shares = new Map();
  checkShares(suite, list).forEach(([id, signature], index) => {
    if (shares.has(checkInteger(id, 'id', 1, index))) {
      throw new PairkitError('INVALID_ARGUMENT', `id: ${id} is repeated`, { index });
    }
    shares.set(id, signature);
  });
  if (shares.size < threshold) throw tooFew(shares.size, 'given', threshold);
  return encode(suite.signatures, interpolate(suite, shares, threshold), suite.format);
}

const isId = (id: number): boolean => Number.isSafeInteger(id) && id > 0;

/** Shares come from others, so no bad or repeated one may stand in the way of the good ones. */
export function recover(
  suite: Suite,
  signed: unknown,
  list: unknown,
  commitmentList: unknown,
): Bytes {
  const message = checkMessage(signed);
  const given = checkShares(suite, list);
  const commitments = checkCommitments(suite, commitmentList);
  const threshold = commitments.length;

  // A key has one signature on a message, so a result that verifies needs no look at its parts.
  const numbered = given.filter(([id]) => isId(id));
  const candidates = new Map(numbered);
  let whole: Stored | undefined;
  const isValid = () => {
    whole = interpolate(suite, candidates, threshold);
    return verify(suite, { stored: whole }, { message, key: commitments[0] });
  };
  if (candidates.size < threshold || !falseIfInvalid(isValid)) {
    const points = readFinitePoints(suite, suite.keys, commitments);
    const good = findGoodShares(suite, message, points, numbered);
    if (good.size < threshold) {
      const bad = new Set(given.map(([id]) => id).filter((id) => !good.has(id)));
      const names = bad.size > 0 ? `; bad ids: ${[...bad].join(', ')}` : '';
      const hint = bad.has(0) || good.size === 0 ? ' (ids count from 1)' : '';
      throw tooFew(good.size, 'good and distinct', threshold, names && names + hint);
    }
    whole = interpolate(suite, good, threshold);
  }
  return encode(suite.signatures, whole!, suite.format);
}
