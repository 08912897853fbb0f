// A scheme's options, checked and resolved to the raw layer.

import { checkChoice, checkObject } from '../checks.js';
import { PairkitError } from '../errors.js';
import { checkTag, createExpander } from '../expand-message.js';
import type { Expander } from '../expand-message.js';
import type { RawCurve } from '../raw/curve.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { prepare } from '../raw/pairing.js';
import type { RawPair } from '../raw/pairing.js';
import { checkPointFormat } from '../typed/point.js';
import type { PointFormat } from '../types.js';
import type { SchemeName } from './types.js';

export interface Suite {
  readonly curve: RawCurve;
  readonly scheme: SchemeName;
  readonly format: PointFormat;
  /** The group of signatures and of hashed messages. */
  readonly signatures: RawGroup;
  /** The group of public keys. */
  readonly keys: RawGroup;
  readonly expand: Expander;
  /** All that another thread needs to make `expand`, unless the hash is a user's. */
  readonly DST?: Uint8Array;
  /** Pairs a point of the signatures' group with one of the keys'. */
  pair(hash: Stored, key: Stored): RawPair;
  /** The inverse of the pairing of a signature with the keys' generator. */
  signaturePair(signature: Stored): RawPair;
}

/** Compiles nothing. */
export function createSuite(curve: RawCurve, options: unknown): Suite {
  const {
    signatureGroup,
    scheme,
    format = 'compressed',
    DST,
    hash,
  } = checkObject(options, 'options');
  const { G1, G2 } = curve;
  const signsInG1 = checkChoice(signatureGroup, 'signatureGroup', ['G1', 'G2']) === 'G1';
  // Negated, and kept for good, so not in a pooled buffer.
  let generator: Stored | undefined;
  return {
    curve,
    scheme: checkChoice(scheme, 'scheme', ['basic', 'aug', 'pop']),
    format: checkPointFormat(format),
    signatures: signsInG1 ? G1 : G2,
    keys: signsInG1 ? G2 : G1,
    expand: createExpander(options),
    DST: hash === undefined ? Uint8Array.from(checkTag(DST)) : undefined,
    pair: (hash, key) => (signsInG1 ? { g1: hash, g2: key } : { g1: key, g2: hash }),
    signaturePair: (signature) =>
      signsInG1
        ? { g1: signature, prepared: (generator ??= prepare(curve, G2.negate(G2.generator()))) }
        : { g1: (generator ??= G1.negate(G1.generator()).slice()), g2: signature },
  };
}

/** The suite under the tag for proofs of possession: a proof is a signature on the key's bytes. */
export function createProofSuite(suite: Suite, options: unknown): Suite {
  const { DST, popDST, hash, expand } = checkObject(options, 'options');
  const proofTag = popDST === undefined ? undefined : checkTag(popDST, 'popDST');
  const tag = checkTag(DST);
  if (!proofTag || (proofTag.length === tag.length && tag.every((b, i) => b === proofTag[i]))) {
    const message = "popDST: the scheme 'pop' needs one that differs from DST";
    throw new PairkitError('INVALID_ARGUMENT', message);
  }
  return { ...suite, DST: undefined, expand: createExpander({ DST: proofTag, hash, expand }) };
}
