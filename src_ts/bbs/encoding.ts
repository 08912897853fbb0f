// The bytes of keys, signatures and proofs. Readers throw errors that `isInvalidData` knows.

import { PairkitError } from '../errors.js';
import { decode, decodeList } from '../raw/codec.js';
import type { RawCurve } from '../raw/curve.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { areSecretKeys } from '../raw/secrets.js';
import type { Bytes } from '../types.js';

export const MAX_MESSAGES = 2 ** 14;
export const POINT_BYTES = 48;
/** The uniform bytes that make one scalar. */
export const EXPAND_BYTES = 48;
const SCALAR_BYTES = 32;
const PUBLIC_KEY_BYTES = 96;

export interface Signature {
  readonly A: Stored;
  readonly e: Uint8Array;
}

export interface Proof {
  /** Abar, Bbar and D. */
  readonly points: readonly Stored[];
  /** For e, r1 and r3, and then for each hidden message. */
  readonly responses: readonly Uint8Array[];
  readonly challenge: Uint8Array;
}

/** For values below 2^32. */
export function uint64(value: number): Uint8Array {
  return Uint8Array.of(0, 0, 0, 0, value >>> 24, value >>> 16, value >>> 8, value);
}

/** Takes a list, since there may be more parts than a call takes arguments. */
export function join(parts: readonly Uint8Array[]): Bytes {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

function cut(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: bytes.length / size }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
}

function refuse(name: string, reason: string): never {
  throw new PairkitError('INVALID_ENCODING', `${name}: ${reason}`);
}

function checkLength(bytes: Uint8Array, name: string, length: number): void {
  if (bytes.length !== length) refuse(name, `expected ${length} bytes, got ${bytes.length}`);
}

function checkFinite(group: RawGroup, point: Stored, name: string): Stored {
  return group.isIdentity(point) ? refuse(name, 'holds the point at infinity') : point;
}

function readScalars({ engine }: RawCurve, bytes: Uint8Array, name: string): Uint8Array[] {
  const scalars = cut(bytes, SCALAR_BYTES);
  return areSecretKeys(engine, scalars) ? scalars : refuse(name, 'a scalar is not from 1 to r - 1');
}

export function checkPublicKeyLength(bytes: Uint8Array): void {
  checkLength(bytes, 'publicKey', PUBLIC_KEY_BYTES);
}

/** A finite point of the twist, for `pairingCheckWithSubgroupTest` alone. */
export function readUntestedKey({ G2 }: RawCurve, bytes: Uint8Array): Stored {
  const point = decode(G2, bytes, { formats: ['compressed'], skipSubgroupCheck: true });
  return checkFinite(G2, point, 'publicKey');
}

export function readSignature(curve: RawCurve, bytes: Uint8Array): Signature {
  checkLength(bytes, 'signature', POINT_BYTES + SCALAR_BYTES);
  const [e] = readScalars(curve, bytes.subarray(POINT_BYTES), 'signature');
  const A = decode(curve.G1, bytes.subarray(0, POINT_BYTES), { formats: ['compressed'] });
  return { A: checkFinite(curve.G1, A, 'signature'), e };
}

/** Refuses a proof that hides more than `mostHidden` messages by its length alone. */
export function readProof(curve: RawCurve, bytes: Uint8Array, mostHidden: number): Proof {
  const { G1 } = curve;
  const scalarsStart = 3 * POINT_BYTES;
  const hidden = (bytes.length - scalarsStart) / SCALAR_BYTES - 4;
  if (!Number.isInteger(hidden) || hidden < 0 || hidden > mostHidden)
    refuse('proof', 'wrong length');
  const scalars = readScalars(curve, bytes.subarray(scalarsStart), 'proof');
  const encodings = cut(bytes.subarray(0, scalarsStart), POINT_BYTES);
  const points = decodeList(G1, encodings, { formats: ['compressed'] });
  return {
    points: points.map((point) => checkFinite(G1, point, 'proof')),
    responses: scalars.slice(0, -1),
    challenge: scalars[scalars.length - 1],
  };
}
