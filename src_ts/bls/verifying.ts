// Every verification checks that e(signature, generator) is the product of its claims' sides.
// These functions throw on bad data; `falseIfInvalid` turns that into the answer.

import { sha256 } from '@noble/hashes/sha2.js';
import { freshWeights, weightReader } from '../batch-weights.js';
import { forEachPiece } from '../raw/pieces.js';
import { decode } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { jointTestPays, sumIfInSubgroup } from '../raw/joint-test.js';
import {
  finalExponentiate,
  millerLoop,
  pairingCheck,
  pairingCheckWithSubgroupTest,
} from '../raw/pairing.js';
import type { RawPair } from '../raw/pairing.js';
import { groupBy, hashClaims, listClaim, pairsOfClaims } from './claims.js';
import type { Claim, ListedClaim } from './claims.js';
import {
  bytesOf,
  checkFinite,
  PIECE_LENGTH,
  readFinitePoints,
  sumKeys,
  unusable,
} from './points.js';
import type { PointInput } from './points.js';
import type { Suite } from './suite.js';

export interface SignedClaim extends Claim {
  readonly signature: PointInput;
}

/** Refuses infinity. */
function readLonePoint(
  suite: Suite,
  group: RawGroup,
  input: PointInput,
  skipSubgroupCheck: boolean,
): Stored {
  const options = { formats: [suite.format], skipSubgroupCheck };
  return checkFinite(group, input.stored ?? decode(group, input.bytes!, options));
}

/** Is the product over the pairs of all pieces 1? Only one piece's points are held at a time. */
function productIsOne(
  { curve }: Suite,
  claims: readonly ListedClaim[],
  pairsOfPiece: (piece: readonly ListedClaim[], offset: number) => RawPair[],
): boolean {
  let product: Stored | undefined;
  forEachPiece(claims, PIECE_LENGTH, (piece, offset) => {
    const factor = millerLoop(curve, pairsOfPiece(piece, offset));
    product = product ? curve.millerProduct.add(product, factor) : factor;
  });
  return product !== undefined && curve.GT.isIdentity(finalExponentiate(curve, product));
}

/** The subgroup test of the point in G2, if that comes as bytes, is left to the pairing. */
export function verify(suite: Suite, signature: PointInput, claim: Claim): boolean {
  const { curve, signatures, keys } = suite;
  const signatureIsUntested = signatures === curve.G2 && !signature.stored;
  const keyIsUntested = keys === curve.G2 && !claim.key.stored;
  const signed = suite.signaturePair(
    readLonePoint(suite, signatures, signature, signatureIsUntested),
  );
  const key = readLonePoint(suite, keys, claim.key, keyIsUntested);
  // Nobody can find a message whose hash is infinity.
  const claimed = suite.pair(hashClaims(suite, [claim])[0], key);
  if (signatureIsUntested) return pairingCheckWithSubgroupTest(curve, signed, claimed);
  if (keyIsUntested) return pairingCheckWithSubgroupTest(curve, claimed, signed);
  return pairingCheck(curve, [signed, claimed]);
}

/** One claim for all the signers of a message. Refuses keys that add up to infinity. */
function mergeClaims(suite: Suite, claims: readonly ListedClaim[]): ListedClaim {
  if (claims.length === 1) return claims[0];
  const key = {
    stored: sumKeys(
      suite,
      claims.map((claim) => claim.key),
    ),
  };
  return { ...claims[0], key, keyBytes: bytesOf(suite, suite.keys, key) };
}

/** CoreAggregateVerify of draft-irtf-cfrg-bls-signature-06, section 2.9. */
export function verifyAggregate(
  suite: Suite,
  signature: PointInput,
  claims: readonly Claim[],
): boolean {
  const signed = suite.signaturePair(readFinitePoints(suite, suite.signatures, [signature])[0]);
  const listed = claims.map((claim) => listClaim(suite, claim));
  const groups = groupBy(listed, 'digest');
  if (suite.scheme === 'basic' && groups.length < listed.length) return false;
  // With augmentation, equal signed bytes mean equal keys, which cannot cancel.
  const merged =
    suite.scheme === 'pop'
      ? groups.map((group) =>
          mergeClaims(
            suite,
            group.map((i) => listed[i]),
          ),
        )
      : listed;
  return productIsOne(suite, merged, (piece, offset) => [
    ...pairsOfClaims(suite, piece),
    ...(offset === 0 ? [signed] : []),
  ]);
}

/** Raises each signature's equation to a random weight, so that errors cannot cancel. */
export function verifyBatch(suite: Suite, claims: readonly SignedClaim[]): boolean {
  const { signatures } = suite;
  // The parts need no separators: a batch in which one has another length is refused anyway.
  const transcript = sha256.create();
  const listed = claims.map((claim) => {
    const item = listClaim(suite, claim);
    transcript.update(bytesOf(suite, signatures, claim.signature));
    transcript.update(item.keyBytes).update(item.digest);
    return item;
  });
  const bytesAt = freshWeights(transcript.digest());
  const readWeight = weightReader(signatures.engine.params);

  return productIsOne(suite, listed, (piece, offset) => {
    const bytes = piece.map((_, i) => bytesAt(offset + i));
    const weights = bytes.map(readWeight);
    const inputs = piece.map((_, i) => claims[offset + i].signature);
    // The weighted sum comes with the joint test, so the two share their additions.
    const isJoint = jointTestPays(signatures, inputs.filter((input) => input.bytes).length);
    const points = readFinitePoints(suite, signatures, inputs, 0, isJoint);
    const sum = isJoint
      ? sumIfInSubgroup(signatures, points, bytes)
      : signatures.msmVartime(points, weights);
    if (!sum) throw unusable('a signature is not in the subgroup');
    return [...pairsOfClaims(suite, piece, weights), suite.signaturePair(sum)];
  });
}
