// Each function has a named type, so that its comment reaches the declarations of every curve.

import { checkList, checkObject, MAX_PAIRS, wrongType } from '../checks.js';
import type { RawCurve } from '../raw/curve.js';
import {
  millerLoop,
  pairingCheck,
  pairingEach,
  pairingProduct,
  tatePairing,
} from '../raw/pairing.js';
import type { RawPair } from '../raw/pairing.js';
import type { AnyCurve } from '../types.js';
import { GTElement } from './gt.js';
import { MillerProduct } from './miller-product.js';
import type { G1Point, G2Point, PreparedG2 } from './point.js';
import { tryUnwrap, unwrap } from './value.js';

/** The arguments of one pairing. If either is infinity, the pair contributes 1. */
export interface Pair<C extends string = AnyCurve> {
  readonly g1: G1Point<C>;
  readonly g2: G2Point<C> | PreparedG2<C>;
}

export interface PairingFunction<C extends string> {
  /** The optimal ate pairing, to the power `params.pairingPower`. It is 1 for infinity. */
  (g1: G1Point<C>, g2: G2Point<C> | PreparedG2<C>): GTElement<C>;
}

export interface PairingProductFunction<C extends string> {
  /** The product of up to 2^20 pairings, far cheaper than one by one. That of none is 1. */
  (pairs: readonly Pair<C>[]): GTElement<C>;
}

export interface PairingCheckFunction<C extends string> {
  /** Is the product of these pairings 1? It is for an empty list. */
  (pairs: readonly Pair<C>[]): boolean;
}

export interface PairingEachFunction<C extends string> {
  /** The pairing of each of up to 2^20 pairs. Long lists share their inversions. */
  (pairs: readonly Pair<C>[]): GTElement<C>[];
}

export interface TatePairingFunction<C extends string> {
  /** The reduced Tate pairing, with the exact exponent. It is slower, and another value. */
  (g1: G1Point<C>, g2: G2Point<C>): GTElement<C>;
}

export interface MillerLoopFunction<C extends string> {
  /** `pairingProduct` without its final exponentiation. */
  (pairs: readonly Pair<C>[]): MillerProduct<C>;
}

/** The pairing functions of one curve. */
export interface Pairings<C extends string> {
  readonly pairing: PairingFunction<C>;
  readonly pairingProduct: PairingProductFunction<C>;
  readonly pairingCheck: PairingCheckFunction<C>;
  readonly pairingEach: PairingEachFunction<C>;
  readonly millerLoop: MillerLoopFunction<C>;
  readonly tatePairing: TatePairingFunction<C>;
}

/** @internal */
export function unwrapPair(
  curve: RawCurve,
  first: unknown,
  second: unknown,
  index?: number,
): RawPair {
  const g1 = unwrap(curve.G1, first, 'g1', index);
  const prepared = tryUnwrap(curve.prepared, second);
  if (prepared) return { g1, prepared };
  const g2 = tryUnwrap(curve.G2, second);
  if (g2) return { g1, g2 };
  throw wrongType('g2', `${curve.G2.title} or ${curve.prepared.title}`, second, index);
}

function unwrapPairs(curve: RawCurve, pairs: unknown): RawPair[] {
  return checkList(pairs, 'pairs', MAX_PAIRS, (pair, name, index) => {
    const { g1, g2 } = checkObject(pair, name, index);
    return unwrapPair(curve, g1, g2, index);
  });
}

/** @internal */
export function createPairings<C extends string>(curve: RawCurve): Pairings<C> {
  return {
    pairing: (g1, g2) =>
      new GTElement(curve.GT, pairingProduct(curve, [unwrapPair(curve, g1, g2)])),
    pairingProduct: (pairs) =>
      new GTElement(curve.GT, pairingProduct(curve, unwrapPairs(curve, pairs))),
    pairingCheck: (pairs) => pairingCheck(curve, unwrapPairs(curve, pairs)),
    pairingEach: (pairs) =>
      pairingEach(curve, unwrapPairs(curve, pairs)).map((value) => new GTElement(curve.GT, value)),
    tatePairing: (g1, g2) =>
      new GTElement(
        curve.GT,
        tatePairing(curve, unwrap(curve.G1, g1, 'g1'), unwrap(curve.G2, g2, 'g2')),
      ),
    millerLoop: (pairs) =>
      new MillerProduct(curve.millerProduct, millerLoop(curve, unwrapPairs(curve, pairs))),
  };
}
