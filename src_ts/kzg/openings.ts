// An opening is the claim that a committed polynomial is y at z, with its proof (EIP-4844).

import { sha256 } from '@noble/hashes/sha2.js';
import { checkBytes } from '../checks.js';
import { G1, G2, pairingCheck, params } from '../entries/bls12-381.js';
import { falseIfInvalid, PairkitError } from '../errors.js';
import { bytesToIntegers, integersToBytes } from '../integers.js';
import type { Bytes } from '../types.js';
import { checkSized, readElement, readPoint } from './encoding.js';
import { lazy } from './setup.js';
import type { G2Power } from './setup.js';
import { BYTES_PER_FIELD_ELEMENT, FIELD_ELEMENTS_PER_BLOB } from './sizes.js';

export interface Opening {
  readonly commitment: G1;
  readonly z: bigint;
  readonly y: bigint;
  readonly proof: G1;
}

/** The first byte of a commitment's versioned hash. */
const VERSION = 1;

const minusOne = /* @__PURE__ */ lazy(() => G2.BASE.negate().prepare());

/** Is `product` the multiple of `factor` by this power of tau? */
export const isMultiple = (product: G1, factor: G1, power: G2Power): boolean =>
  pairingCheck([
    { g1: product, g2: minusOne() },
    { g1: factor, g2: power() },
  ]);

/** commitment - y = (tau - z) proof, with z moved to the left so that both G2 points are fixed. */
export function holds(tau: G2Power, { commitment, z, y, proof }: Opening): boolean {
  return isMultiple(commitment.add(G1.msm([proof, G1.BASE], [z, -y])), proof, tau);
}

/** The z at which a blob's proof opens it: the specification's compute_challenge. */
export function challengeOf(blob: Uint8Array, commitment: Uint8Array): bigint {
  const domain = Uint8Array.from('FSBLOBVERIFY_V1_', (letter) => letter.charCodeAt(0));
  const degree = integersToBytes([BigInt(FIELD_ELEMENTS_PER_BLOB)], 16);
  const digest = sha256
    .create()
    .update(domain)
    .update(degree)
    .update(blob)
    .update(commitment)
    .digest();
  return bytesToIntegers(digest, digest.length)[0] % params.r;
}

export function verifyOpening(
  tau: G2Power,
  given: Readonly<Record<keyof Opening, Uint8Array>>,
): boolean {
  const [commitmentBytes, z, y, proofBytes] = (['commitment', 'z', 'y', 'proof'] as const).map(
    (name) => checkBytes(given[name], name),
  );
  return falseIfInvalid(() => {
    const [commitment, proof] = G1.fromBytesMany([commitmentBytes, proofBytes], 'compressed');
    return holds(tau, { commitment, z: readElement(z, 'z'), y: readElement(y, 'y'), proof });
  });
}

export function runPrecompile(tau: G2Power, input: Uint8Array): Bytes {
  const bytes = checkSized(input, 192, 'input');
  const commitment = bytes.subarray(96, 144);
  const hash = sha256(commitment).fill(VERSION, 0, 1);
  if (hash.some((byte, i) => byte !== bytes[i])) {
    throw new PairkitError('INVALID_ARGUMENT', "input: the versioned hash is not the commitment's");
  }
  const opening = {
    commitment: readPoint(commitment, 'commitment'),
    z: readElement(bytes.subarray(32, 64), 'z'),
    y: readElement(bytes.subarray(64, 96), 'y'),
    proof: readPoint(bytes.subarray(144), 'proof'),
  };
  if (!holds(tau, opening)) throw new PairkitError('INVALID_ARGUMENT', 'input: the proof is wrong');
  return integersToBytes([BigInt(FIELD_ELEMENTS_PER_BLOB), params.r], BYTES_PER_FIELD_ELEMENT);
}
