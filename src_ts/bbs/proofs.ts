// What the prover and the verifier share, and the verifier.

import { encode } from '../raw/codec.js';
import type { Stored } from '../raw/group.js';
import { MAX_MESSAGES, readProof, readUntestedKey, uint64 } from './encoding.js';
import { isKeyTimes } from './signatures.js';
import type { Suite } from './suite.js';
import type { BbsDisclosure, BbsPresentation } from './types.js';

/** The position of the first index that is no integer, does not ascend or passes the count, or -1. */
export function findBadIndex(indexes: readonly number[], count: number): number {
  return indexes.findIndex(
    (index, i) => !Number.isInteger(index) || index <= (indexes[i - 1] ?? -1) || index >= count,
  );
}

/** The items at the disclosed indexes, and the others. */
export function partition<T>(items: readonly T[], disclosedIndexes: readonly number[]): [T[], T[]] {
  const disclosed = new Set(disclosedIndexes);
  return [disclosedIndexes.map((i) => items[i]), items.filter((_, i) => !disclosed.has(i))];
}

export function encodeAll({ curve }: Suite, points: readonly Stored[]): Uint8Array[] {
  return points.map((point) => encode(curve.G1, point, 'compressed'));
}

/** ProofChallengeCalculate. `transcript` holds Abar, Bbar, D, T1, T2 and the domain. */
export function challengeOf(
  suite: Suite,
  transcript: readonly Uint8Array[],
  disclosed: readonly Uint8Array[],
  { disclosedIndexes, presentationHeader }: Required<BbsDisclosure>,
): Uint8Array {
  return suite.hashToScalar([
    uint64(disclosed.length),
    ...disclosed.flatMap((scalar, i) => [uint64(disclosedIndexes[i]), scalar]),
    ...transcript,
    uint64(presentationHeader.length),
    presentationHeader,
  ]);
}

/** CoreProofVerify. Throws on bad data. */
export function proofVerify(suite: Suite, presentation: Required<BbsPresentation>): boolean {
  const { publicKey, proof, header, disclosedMessages, disclosedIndexes } = presentation;
  const { G1 } = suite.curve;
  const { Fr } = suite;
  if (disclosedMessages.length !== disclosedIndexes.length) return false;
  const mostHidden = MAX_MESSAGES - disclosedIndexes.length;
  const { points, responses, challenge } = readProof(suite.curve, proof, mostHidden);
  const [Abar, Bbar, D] = points;
  const [eHat, r1Hat, r3Hat, ...hiddenHats] = responses;
  const count = disclosedIndexes.length + hiddenHats.length;
  if (findBadIndex(disclosedIndexes, count) >= 0) return false;
  // First, so that only someone who has seen a credential can have generators computed.
  if (!isKeyTimes(suite, readUntestedKey(suite.curve, publicKey), Abar, Bbar)) return false;

  const generators = suite.generators(count);
  const domain = suite.domain(publicKey, generators, header);
  const disclosed = suite.messagesToScalars(disclosedMessages);
  const [disclosedH, hiddenH] = partition(generators.H, disclosedIndexes);
  const T1 = G1.msmVartime([Abar, Bbar, D], [eHat, challenge, r1Hat]);
  const T2 = G1.msmVartime(
    [generators.P1, generators.Q1, ...disclosedH, D, ...hiddenH],
    [challenge, ...[domain, ...disclosed].map((x) => Fr.mul(x, challenge)), r3Hat, ...hiddenHats],
  );
  const transcript = [...encodeAll(suite, [...points, T1, T2]), domain];
  const expected = challengeOf(suite, transcript, disclosed, presentation);
  return expected.every((byte, i) => byte === challenge[i]);
}
