// The names of protocol and curve that keys and proofs carry.

import { PairkitError } from '../errors.js';
import type { RawCurve } from '../raw/curve.js';
import { rawCurveOf } from '../typed/curve.js';

/** pairkit's curves by other tools' names for them, in which case and punctuation do not count. */
const CURVE_NAMES = new Map([
  ['bn128', 'bn254'],
  ['bn254', 'bn254'],
  ['altbn128', 'bn254'],
  ['bls12381', 'bls12-381'],
]);
const MAX_LABEL_LENGTH = 64;

const refuse = (message: string): PairkitError => new PairkitError('INVALID_ARGUMENT', message);

export function checkCurve(curve: unknown): RawCurve {
  const raw = rawCurveOf(curve);
  const { name } = raw.engine.params;
  if (![...CURVE_NAMES.values()].includes(name)) {
    throw refuse(`curve: expected pairkit/bn254 or pairkit/bls12-381, got pairkit/${name}`);
  }
  return raw;
}

export function curveNamed(label: unknown): string | undefined {
  if (typeof label !== 'string' || label.length > MAX_LABEL_LENGTH) return undefined;
  return CURVE_NAMES.get(label.toLowerCase().replace(/[\W_]/g, ''));
}

/** Some provers leave the label out, and the points then show whether the curve is right. */
export function checkCurveLabel({ engine }: RawCurve, label: unknown, of: 'key' | 'proof'): void {
  if (label === undefined) return;
  const field = `${of === 'key' ? 'verificationKey' : of}.curve`;
  const [needed, given] = [curveNamed(label), engine.params.name];
  if (!needed) throw refuse(`${field}: expected 'bn128' or 'bls12381'`);
  if (needed !== given) {
    throw refuse(`${field}: the ${of} needs pairkit/${needed}, got pairkit/${given}`);
  }
}

export function labelsOf({ engine }: RawCurve): { protocol: string; curve: string } {
  return { protocol: 'groth16', curve: engine.params.name === 'bn254' ? 'bn128' : 'bls12381' };
}
