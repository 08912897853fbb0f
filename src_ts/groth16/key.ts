// Does once all the work that depends on the verification key alone.

import { sha256 } from '@noble/hashes/sha2.js';
import type { RawCurve } from '../raw/curve.js';
import type { Stored } from '../raw/group.js';
import { pairingProduct, prepare } from '../raw/pairing.js';
import { prepareCommitments } from './commitments.js';
import type { PreparedCommitments } from './commitments.js';
import { signalCountOf } from './points.js';
import type { KeyPoints } from './points.js';
import type { Groth16Options } from './types.js';

export interface PreparedKey {
  readonly curve: RawCurve;
  readonly signalCount: number;
  /** The key's `IC`. */
  readonly terms: readonly Stored[];
  /** e(alpha, beta) */
  readonly alphaBeta: Stored;
  /** The prepared points -gamma and -delta. */
  readonly minusGamma: Stored;
  readonly minusDelta: Stored;
  readonly commitments: PreparedCommitments | undefined;
  /** Stands for the key among the inputs that a batch's weights are hashed from. */
  readonly digest: Uint8Array;
}

export function prepareKey(
  curve: RawCurve,
  key: KeyPoints,
  commitmentHash?: Groth16Options['commitmentHash'],
): PreparedKey {
  const { alpha, beta, gamma, delta, terms, commitments } = key;
  const hash = sha256.create();
  for (const point of [alpha, beta, gamma, delta, ...terms]) hash.update(point);
  for (const { g, gSigmaNeg } of commitments) hash.update(g).update(gSigmaNeg);
  return {
    curve,
    signalCount: signalCountOf(key),
    terms,
    alphaBeta: pairingProduct(curve, [{ g1: alpha, g2: beta }]),
    minusGamma: prepare(curve, curve.G2.negate(gamma)),
    minusDelta: prepare(curve, curve.G2.negate(delta)),
    commitments: prepareCommitments(curve, commitments, commitmentHash),
    digest: hash.digest(),
  };
}
