// gnark's commitments (Belling, Soleimanian and Bégassat), as its backend/groth16 verifies them.
// A commitment D joins the sum L, and its hash counts as one more public signal. With c the hash of
// those hashes, the prover shows that it can open them: e(knowledge, g) prod e(c^i D_i, -sigma_i g) = 1.

import { concatBytes } from '@noble/hashes/utils.js';
import { checkBytes } from '../checks.js';
import { PairkitError } from '../errors.js';
import { bytesToIntegers, integersToBytes } from '../integers.js';
import { decodeList, encode } from '../raw/codec.js';
import type { RawCurve } from '../raw/curve.js';
import type { Stored } from '../raw/group.js';
import { pairingCheck, prepare } from '../raw/pairing.js';
import { createScalarField } from '../typed/fr.js';
import type { Claim } from './claims.js';
import { COORDINATES, decodePoint, misshapen, naming } from './json.js';
import type { CommitmentKey } from './points.js';
import type { Groth16Options } from './types.js';

type ToScalar = (message: Uint8Array) => bigint;

export interface PreparedCommitments {
  readonly curve: RawCurve;
  /** The prepared point that all the keys share. */
  readonly g: Stored;
  readonly keys: readonly { readonly prepared: Stored; readonly hashed: readonly number[] }[];
  readonly toSignal: ToScalar;
  readonly toChallenge: ToScalar;
}

/** What a claim's commitments come to. */
export interface Committed {
  /** The public signals, then the hash of each commitment. */
  readonly signals: readonly bigint[];
  readonly points: readonly Stored[];
  readonly knowledge: Stored;
  readonly challenge: bigint;
}

/** gnark reads the first 32 bytes of a chosen hash. */
function truncated(r: bigint, hash: (message: Uint8Array) => unknown): ToScalar {
  return (message) => {
    const digest = checkBytes(hash(message), 'the result of commitmentHash');
    if (digest.length < 32) {
      throw new PairkitError('INVALID_ARGUMENT', 'commitmentHash: expected 256 bits or more');
    }
    return bytesToIntegers(digest, 32)[0] % r;
  };
}

export function prepareCommitments(
  curve: RawCurve,
  keys: readonly CommitmentKey[],
  hash: Groth16Options['commitmentHash'],
): PreparedCommitments | undefined {
  if (keys.length === 0) return undefined;
  const [{ g }] = keys;
  if (!keys.every((key) => curve.G2.equals(key.g, g))) {
    throw misshapen('verificationKey.commitments', 'the same g in each');
  }
  const Fr = createScalarField(curve.engine);
  const hashToField =
    (DST: string): ToScalar =>
    (message) =>
      Fr.fromBytes(Fr.hash(message, { DST }));
  return {
    curve,
    g: prepare(curve, g),
    keys: keys.map(({ gSigmaNeg, hashed }) => ({ prepared: prepare(curve, gSigmaNeg), hashed })),
    toSignal: hash ? truncated(Fr.ORDER, hash) : hashToField('bsb22-commitment'),
    toChallenge: hashToField('G16-BSB22'),
  };
}

export function hashCommitments(commitments: PreparedCommitments, claim: Claim): Committed {
  const { G1, engine } = commitments.curve;
  const points = naming('commitments', () => decodeList(G1, claim.commitments, COORDINATES));
  const signals = [...claim.signals];
  commitments.keys.forEach(({ hashed }, i) => {
    const values = hashed.map((position) => signals[position - 1]);
    const point = encode(G1, points[i], 'uncompressed');
    signals.push(
      commitments.toSignal(concatBytes(point, integersToBytes(values, engine.scalarSize))),
    );
  });
  const hashes = integersToBytes(signals.slice(claim.signals.length), engine.scalarSize);
  const knowledge = decodePoint(G1, claim.knowledge!, 'commitmentPok');
  return { signals, points, knowledge, challenge: commitments.toChallenge(hashes) };
}

/** The product of the claims' equations of knowledge, each to the power of its weight. */
export function areKnown(
  { curve, g, keys }: PreparedCommitments,
  claims: readonly Committed[],
  weights: readonly bigint[],
): boolean {
  const { G1, engine } = curve;
  const proofs = claims.map(({ knowledge }) => knowledge);
  const pairs = [{ g1: G1.msmVartime(proofs, weights), prepared: g }];
  let factors = weights;
  keys.forEach(({ prepared }, i) => {
    const column = claims.map(({ points }) => points[i]);
    pairs.push({ g1: G1.msmVartime(column, factors), prepared });
    factors = factors.map((factor, k) => (factor * claims[k].challenge) % engine.params.r);
  });
  return pairingCheck(curve, pairs);
}
