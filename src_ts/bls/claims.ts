// A claim says that a key signed a message. Its side of the equation is e(hash(message), key).

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import type { Stored } from '../raw/group.js';
import { hashMessages } from '../raw/hashing.js';
import type { RawPair } from '../raw/pairing.js';
import { bytesOf, readFinitePoints } from './points.js';
import type { PointInput } from './points.js';
import type { Suite } from './suite.js';

export interface Claim {
  readonly message: Uint8Array;
  readonly key: PointInput;
}

/** A claim among many, with what tells equal keys and equal messages. */
export interface ListedClaim extends Claim {
  readonly keyBytes: Uint8Array;
  readonly digest: Uint8Array;
}

/** The bytes that are hashed to the curve. */
export function signedBytes(suite: Suite, { message, key }: Claim): Uint8Array {
  return suite.scheme === 'aug' ? concatBytes(bytesOf(suite, suite.keys, key), message) : message;
}

export function hashClaims(suite: Suite, claims: readonly Claim[]): Stored[] {
  return hashMessages(suite.signatures, claims, (claim, output) =>
    suite.expand(signedBytes(suite, claim), output),
  );
}

export function listClaim(suite: Suite, claim: Claim): ListedClaim {
  const keyBytes = bytesOf(suite, suite.keys, claim.key);
  return { ...claim, keyBytes, digest: sha256(signedBytes(suite, claim)) };
}

/** The positions of the claims, in one list for each value of a field. */
export function groupBy(claims: readonly ListedClaim[], field: 'keyBytes' | 'digest'): number[][] {
  const groups = new Map<string, number[]>();
  claims.forEach((claim, i) => {
    // No valid key is this long, and an invalid one must not make a huge string.
    const id = bytesToHex(claim[field].subarray(0, 512));
    if (!groups.get(id)?.push(i)) groups.set(id, [i]);
  });
  return [...groups.values()];
}

/**
 * Pairs whose product is that of the claims' sides, each to the power of its weight if there are
 * weights. Claims that share a message, or else a key, make one pair: whichever leaves fewer.
 */
export function pairsOfClaims(
  suite: Suite,
  claims: readonly ListedClaim[],
  weights?: readonly bigint[],
): RawPair[] {
  const { G1 } = suite.curve;
  const [byKey, byMessage] = [groupBy(claims, 'keyBytes'), groupBy(claims, 'digest')];
  const shareKeys = byKey.length < byMessage.length;
  const groups = shareKeys ? byKey : byMessage;
  const firsts = groups.map(([first]) => claims[first]);
  const all = groups.flat().map((i) => claims[i]);
  const keyInputs = (shareKeys ? firsts : all).map(({ key }) => key);
  const keys = readFinitePoints(suite, suite.keys, keyInputs);
  const hashes = hashClaims(suite, shareKeys ? all : firsts);
  const [commons, terms] = shareKeys ? [keys, hashes] : [hashes, keys];
  const termGroup = shareKeys ? suite.signatures : suite.keys;

  let next = 0;
  return groups.map((positions, i) => {
    const points = terms.slice(next, (next += positions.length));
    const scalars = weights && positions.map((position) => weights[position]);
    let [common, sum] = [commons[i], points[0]];
    if (points.length > 1) {
      sum = scalars ? termGroup.msmVartime(points, scalars) : termGroup.sum(points);
    } else if (scalars) {
      // Either point of a pair can take the weight, and it costs less in G1.
      if (termGroup === G1) sum = G1.multiplyVartime(sum, scalars[0]);
      else common = G1.multiplyVartime(common, scalars[0]);
    }
    return shareKeys ? suite.pair(sum, common) : suite.pair(common, sum);
  });
}
