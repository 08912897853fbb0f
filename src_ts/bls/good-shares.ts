// Finds the signature shares that agree with Feldman's commitments. One check costs a pairing and a
// sum over all t commitments, so groups of sqrt(t) are checked as one, and only a bad group share by
// share. Halving would do better for one bad share, but twice as badly for many.

import { sha256 } from '@noble/hashes/sha2.js';
import { hashedWeights, weightReader } from '../batch-weights.js';
import { integersToBytes } from '../integers.js';
import type { Stored } from '../raw/group.js';
import { forEachPiece } from '../raw/pieces.js';
import { falseIfInvalid, readFinitePoints } from './points.js';
import type { PointInput } from './points.js';
import { keyOfShare } from './sharing.js';
import type { Suite } from './suite.js';
import { verify } from './verifying.js';

export type Share = readonly [id: number, signature: PointInput];

/**
 * Is a combination of the shares signed by the same combination of their keys? Its weights are
 * hashed from all of them, so it needs no random source.
 */
function areAllGood(
  suite: Suite,
  message: Uint8Array,
  commitments: readonly Stored[],
  shares: readonly Share[],
): boolean {
  const { signatures, keys } = suite;
  const { params } = keys.engine;
  const ids = shares.map(([id]) => BigInt(id));
  const points = readFinitePoints(
    suite,
    signatures,
    shares.map(([, signature]) => signature),
  );
  const transcript = sha256.create();
  for (const part of [...commitments, ...points, integersToBytes(ids, 8), message]) {
    transcript.update(part);
  }
  const [bytesAt, readWeight] = [hashedWeights(transcript.digest()), weightReader(params)];
  let terms = ids.map((_, i) => readWeight(bytesAt(i)));
  const signature = signatures.msmVartime(points, terms);
  // Commitment k counts as often as the sum of weight id^k.
  const factors = commitments.map(() => {
    const sum = terms.reduce((a, b) => a + b);
    terms = terms.map((term, i) => (term * ids[i]) % params.r);
    return sum;
  });
  const key = { stored: keys.msmVartime(commitments, factors) };
  return verify(suite, { stored: signature }, { message, key });
}

/** The signature of each id that has a good share, until there is one for each commitment. */
export function findGoodShares(
  suite: Suite,
  message: Uint8Array,
  commitments: readonly Stored[],
  shares: readonly Share[],
): Map<number, PointInput> {
  const good = new Map<number, PointInput>();
  const isWanted = ([id]: Share): boolean => !good.has(id) && good.size < commitments.length;
  const isGood = ([id, signature]: Share): boolean =>
    verify(suite, signature, { message, key: { stored: keyOfShare(suite, commitments, id) } });

  forEachPiece(shares, Math.floor(Math.sqrt(commitments.length)), (piece) => {
    const group = piece.filter(isWanted);
    const isAllGood =
      group.length > 1 && falseIfInvalid(() => areAllGood(suite, message, commitments, group));
    for (const share of group) {
      if (isWanted(share) && (isAllGood || falseIfInvalid(() => isGood(share)))) good.set(...share);
    }
  });
  return good;
}
