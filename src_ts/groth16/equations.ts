// Groth's equation ("On the Size of Pairing-based Non-interactive Arguments", section 3.2):
//   e(A, B) e(L, -gamma) e(C, -delta) = e(alpha, beta), with L = IC[0] + sum of signal[i] IC[i + 1].
// A point outside its group throws.

import { sha256 } from '@noble/hashes/sha2.js';
import { batchWeights } from '../batch-weights.js';
import { integersToBytes } from '../integers.js';
import { forEachPiece } from '../raw/pieces.js';
import { decode, decodeList } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { finalExponentiate, millerLoop, pairingProduct } from '../raw/pairing.js';
import type { RawPair } from '../raw/pairing.js';
import type { Claim } from './claims.js';
import { COORDINATES } from './key.js';
import type { PreparedKey } from './key.js';

/** A batch holds the points of this many claims at a time. */
const PIECE_LENGTH = 1024;

function pairsWithKey(key: PreparedKey, input: Stored, c: Stored): RawPair[] {
  return [
    { g1: input, prepared: key.minusGamma },
    { g1: c, prepared: key.minusDelta },
  ];
}

export function holds(key: PreparedKey, { signals, a, b, c }: Claim): boolean {
  const { G1, G2, GT } = key.curve;
  const [A, C] = decodeList(G1, [a, c], COORDINATES);
  const B = decode(G2, b, COORDINATES);
  const input = G1.add(key.terms[0], G1.msmVartime(key.terms.slice(1), signals));
  const product = pairingProduct(key.curve, [{ g1: A, g2: B }, ...pairsWithKey(key, input, C)]);
  return GT.equals(product, key.alphaBeta);
}

/** The key fixes the length of every part, so they need no separators. */
function digestOf({ curve, digest }: PreparedKey, claims: readonly Claim[]): Uint8Array {
  const hash = sha256.create().update(digest);
  for (const { signals, a, b, c } of claims) {
    hash.update(integersToBytes(signals, curve.engine.scalarSize)).update(a).update(b).update(c);
  }
  return hash.digest();
}

/**
 * Multiplies the equations, each to the power of a random weight so that errors cannot cancel.
 * All the pairs with gamma then merge into one, and so do those with delta.
 */
export function allHold(key: PreparedKey, claims: readonly Claim[]): boolean {
  const { curve, terms } = key;
  const { G1, G2, GT, millerProduct } = curve;
  const weightAt = batchWeights(curve.engine.params, digestOf(key, claims));
  // The multiple of each of the key's terms. The first is the sum of the weights.
  const multiples = terms.map(() => 0n);
  let sumOfC = G1.identity();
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
    const pairs = weights.map((weight, i) => {
      multiples[0] += weight;
      piece[i].signals.forEach((signal, k) => (multiples[k + 1] += weight * signal));
      return { g1: G1.multiplyVartime(As[i], weight), g2: Bs[i] };
    });
    sumOfC = G1.add(sumOfC, G1.msmVartime(Cs, weights));
    const isLast = offset + piece.length === claims.length;
    const closing = isLast ? pairsWithKey(key, G1.msmVartime(terms, multiples), sumOfC) : [];
    product = millerProduct.add(product, millerLoop(curve, [...pairs, ...closing]));
  });
  const expected = GT.multiplyVartime(key.alphaBeta, multiples[0]);
  return GT.equals(finalExponentiate(curve, product), expected);
}
