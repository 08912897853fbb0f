// Groth's equation ("On the Size of Pairing-based Non-interactive Arguments", section 3.2):
//   e(A, B) e(L, -gamma) e(C, -delta) = e(alpha, beta), with L = IC[0] + sum of signal[i] IC[i + 1].
// A point outside its group throws.

import { sha256 } from '@noble/hashes/sha2.js';
import { batchWeights } from '../batch-weights.js';
import { integersToBytes } from '../integers.js';
import { forEachPiece } from '../raw/pieces.js';
import { decodeList } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { finalExponentiate, millerLoop, pairingProduct } from '../raw/pairing.js';
import type { RawPair } from '../raw/pairing.js';
import type { Claim } from './claims.js';
import { areKnown, hashCommitments } from './commitments.js';
import { COORDINATES, decodePoint } from './json.js';
import type { PreparedKey } from './key.js';

/** A batch holds the points of this many claims at a time. */
const PIECE_LENGTH = 1024;

function pairsWithKey(key: PreparedKey, input: Stored, c: Stored): RawPair[] {
  return [
    { g1: input, prepared: key.minusGamma },
    { g1: c, prepared: key.minusDelta },
  ];
}

/** Two points are faster together. Taken singly, the bad one is named. */
function decodeInG1(G1: RawGroup, { a, c }: Claim): Stored[] {
  try {
    return decodeList(G1, [a, c], COORDINATES);
  } catch {
    return [decodePoint(G1, a, 'pi_a'), decodePoint(G1, c, 'pi_c')];
  }
}

/** Why the claim is false, if it is. */
export function faultOf(key: PreparedKey, claim: Claim): string | undefined {
  const { curve, terms, commitments } = key;
  const { G1, G2, GT } = curve;
  const [A, C] = decodeInG1(G1, claim);
  const B = decodePoint(G2, claim.b, 'pi_b');
  const committed = commitments && hashCommitments(commitments, claim);
  const variable = G1.msmVartime(terms.slice(1), (committed ?? claim).signals);
  const input = G1.sum([terms[0], variable, ...(committed?.points ?? [])]);
  const product = pairingProduct(curve, [{ g1: A, g2: B }, ...pairsWithKey(key, input, C)]);
  if (!GT.equals(product, key.alphaBeta)) {
    const hint = committed ? ', or with another commitmentHash' : '';
    return `the proof is well formed, but forged, or made for other signals or another key${hint}`;
  }
  if (committed && !areKnown(commitments, [committed], [1n])) {
    return 'commitmentPok does not show that the prover knows what it committed to';
  }
  return undefined;
}

/** The key fixes the length of every part, so they need no separators. */
function digestOf({ curve, digest }: PreparedKey, claims: readonly Claim[]): Uint8Array {
  const hash = sha256.create().update(digest);
  for (const { signals, a, b, c, commitments, knowledge } of claims) {
    hash.update(integersToBytes(signals, curve.engine.scalarSize)).update(a).update(b).update(c);
    if (knowledge) for (const point of [...commitments, knowledge]) hash.update(point);
  }
  return hash.digest();
}

/**
 * Multiplies the equations, each to the power of a random weight so that errors cannot cancel.
 * All the pairs with gamma then merge into one, and so do those with delta.
 */
export function allHold(key: PreparedKey, claims: readonly Claim[]): boolean {
  const { curve, terms, commitments } = key;
  const { G1, G2, GT, millerProduct } = curve;
  const weightAt = batchWeights(curve.engine.params, digestOf(key, claims));
  // The multiple of each of the key's terms. The first is the sum of the weights.
  const multiples = terms.map(() => 0n);
  let sumOfC = G1.identity();
  let sumOfCommitments = G1.identity();
  let known = true;
  let product = millerProduct.identity();

  forEachPiece(claims, PIECE_LENGTH, (piece, offset) => {
    const points = (group: RawGroup, name: 'a' | 'b' | 'c'): Stored[] =>
      decodeList(
        group,
        piece.map((claim) => claim[name]),
        COORDINATES,
      );
    const [As, Bs, Cs] = [points(G1, 'a'), points(G2, 'b'), points(G1, 'c')];
    const weights = piece.map((_, i) => weightAt(offset + i));
    const committed = commitments && piece.map((claim) => hashCommitments(commitments, claim));
    if (committed) {
      known &&= areKnown(commitments, committed, weights);
      const sums = committed.map(({ points }) => G1.sum(points));
      sumOfCommitments = G1.add(sumOfCommitments, G1.msmVartime(sums, weights));
    }
    const pairs = weights.map((weight, i) => {
      multiples[0] += weight;
      (committed ?? piece)[i].signals.forEach((signal, k) => (multiples[k + 1] += weight * signal));
      return { g1: G1.multiplyVartime(As[i], weight), g2: Bs[i] };
    });
    sumOfC = G1.add(sumOfC, G1.msmVartime(Cs, weights));
    const isLast = offset + piece.length === claims.length;
    const closing = isLast
      ? pairsWithKey(key, G1.add(G1.msmVartime(terms, multiples), sumOfCommitments), sumOfC)
      : [];
    product = millerProduct.add(product, millerLoop(curve, [...pairs, ...closing]));
  });
  const expected = GT.multiplyVartime(key.alphaBeta, multiples[0]);
  return known && GT.equals(finalExponentiate(curve, product), expected);
}
