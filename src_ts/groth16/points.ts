// Keys and proofs as valid points, whatever format they came in.

import { PairkitError } from '../errors.js';
import type { Stored } from '../raw/group.js';
import { misshapen } from './json.js';

/** Of commitments in a key or a proof. gnark's circuits seldom have more than one. */
export const MAX_COMMITMENTS = 256;
/** Of signals that are hashed with one commitment. */
export const MAX_HASHED = 2 ** 16;

/** gnark's key for one Pedersen commitment. */
export interface CommitmentKey {
  readonly g: Stored;
  readonly gSigmaNeg: Stored;
  /** What is hashed with the commitment: the public signals from 1, then earlier hashes. */
  readonly hashed: readonly number[];
}

export interface KeyPoints {
  readonly alpha: Stored;
  readonly beta: Stored;
  readonly gamma: Stored;
  readonly delta: Stored;
  /** The constant term, one point for each public signal, and one for each commitment. */
  readonly terms: readonly Stored[];
  readonly commitments: readonly CommitmentKey[];
}

export interface ProofPoints<P = Stored> {
  readonly a: P;
  readonly b: P;
  readonly c: P;
  readonly commitments: readonly P[];
  /** Shows that the prover can open the commitments. It counts only if there are any. */
  readonly knowledge?: P;
}

export function signalCountOf({ terms, commitments }: KeyPoints): number {
  return terms.length - 1 - commitments.length;
}

/** Checks that a key's lists fit together. */
export function checkCounts(key: KeyPoints): KeyPoints {
  const signalCount = signalCountOf(key);
  if (signalCount < 0) {
    throw misshapen(
      'verificationKey.IC',
      `an array of ${key.commitments.length + 1} or more points`,
    );
  }
  key.commitments.forEach(({ hashed }, i) => {
    if (hashed.some((position) => position < 1 || position > signalCount + i)) {
      const message = `commitment ${i} of the key hashes a signal that does not exist`;
      throw new PairkitError('INVALID_ENCODING', message);
    }
  });
  return key;
}
