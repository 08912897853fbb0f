// Checks a verification key, and does once all the work that depends on it alone.

import { sha256 } from '@noble/hashes/sha2.js';
import { checkList, checkObject, MAX_POINTS } from '../checks.js';
import { isInvalidData, PairkitError } from '../errors.js';
import { decode, decodeList } from '../raw/codec.js';
import type { RawCurve } from '../raw/curve.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { pairingProduct, prepare } from '../raw/pairing.js';
import { misshapen, readInteger, readPoint } from './json.js';

export interface PreparedKey {
  readonly curve: RawCurve;
  /** The key's `IC`: the constant term, then one point for each public signal. */
  readonly terms: readonly Stored[];
  /** e(alpha, beta) */
  readonly alphaBeta: Stored;
  /** The prepared points -gamma and -delta. */
  readonly minusGamma: Stored;
  readonly minusDelta: Stored;
  /** Stands for the key among the inputs that a batch's weights are hashed from. */
  readonly digest: Uint8Array;
}

export const COORDINATES = { formats: ['coordinates'] } as const;

/** The curves of snarkjs by its names for them, in which case and punctuation do not count. */
const CURVE_NAMES = new Map([
  ['bn128', 'bn254'],
  ['bn254', 'bn254'],
  ['altbn128', 'bn254'],
  ['bls12381', 'bls12-381'],
]);

/** Other provers leave the labels out, and the points then show whether the curve is right. */
function checkLabels({ protocol, curve }: Record<string, unknown>, given: string): void {
  const refuse = (message: string): PairkitError => new PairkitError('INVALID_ARGUMENT', message);
  if (![...CURVE_NAMES.values()].includes(given)) {
    throw refuse(`curve: expected pairkit/bn254 or pairkit/bls12-381, got pairkit/${given}`);
  }
  if (protocol !== undefined && protocol !== 'groth16') {
    throw refuse("verificationKey.protocol: expected 'groth16'");
  }
  if (curve === undefined) return;
  const name =
    typeof curve === 'string' && CURVE_NAMES.get(curve.toLowerCase().replace(/[\W_]/g, ''));
  if (!name) throw refuse("verificationKey.curve: expected 'bn128' or 'bls12381'");
  if (name !== given) {
    throw refuse(`verificationKey.curve: the key needs pairkit/${name}, got pairkit/${given}`);
  }
}

/** Runs a decoder, and puts the field's name in front of its refusal. */
function naming<T>(field: string, decoder: () => T): T {
  try {
    return decoder();
  } catch (error) {
    if (isInvalidData(error)) error.message = `${field}: ${error.message}`;
    throw error;
  }
}

/** With infinity here, a part of every claim would go unchecked. */
function readFinitePoint(group: RawGroup, key: Record<string, unknown>, name: string): Stored {
  const field = `verificationKey.${name}`;
  const bytes = readPoint(group, key[name], field);
  const point = naming(field, () => decode(group, bytes, COORDINATES));
  if (group.isIdentity(point)) throw misshapen(field, 'a point other than infinity');
  return point;
}

function readTerms(G1: RawGroup, { IC, nPublic }: Record<string, unknown>): Stored[] {
  const field = 'verificationKey.IC';
  if (!Array.isArray(IC) || IC.length === 0) throw misshapen(field, 'an array of 1 or more points');
  const encodings = checkList(IC, field, MAX_POINTS, (point, _, i) =>
    readPoint(G1, point, `${field}[${i}]`),
  );
  const signals = BigInt(IC.length - 1);
  const countField = 'verificationKey.nPublic';
  if (nPublic !== undefined && readInteger(nPublic, BigInt(MAX_POINTS), countField) !== signals) {
    throw misshapen(countField, `${signals}, one less than the length of IC`);
  }
  return naming(field, () => decodeList(G1, encodings, COORDINATES));
}

export function prepareKey(curve: RawCurve, verificationKey: unknown): PreparedKey {
  const { G1, G2 } = curve;
  const key = checkObject(verificationKey, 'verificationKey');
  checkLabels(key, curve.engine.params.name);
  const alpha = readFinitePoint(G1, key, 'vk_alpha_1');
  const [beta, gamma, delta] = ['vk_beta_2', 'vk_gamma_2', 'vk_delta_2'].map((name) =>
    readFinitePoint(G2, key, name),
  );
  const terms = readTerms(G1, key);
  const hash = sha256.create();
  for (const point of [alpha, beta, gamma, delta, ...terms]) hash.update(point);
  return {
    curve,
    terms,
    alphaBeta: pairingProduct(curve, [{ g1: alpha, g2: beta }]),
    minusGamma: prepare(curve, G2.negate(gamma)),
    minusDelta: prepare(curve, G2.negate(delta)),
    digest: hash.digest(),
  };
}
