// A claim is a proof with its public signals. Its types are checked apart from its content, since
// a wrong type throws and bad content is only a `false`.

import { checkObject, wrongType } from '../checks.js';
import { misshapen, readInteger, readPoint } from './json.js';
import type { PreparedKey } from './key.js';

export interface UnreadClaim {
  readonly publicSignals: readonly unknown[];
  readonly proof: Record<string, unknown>;
}

/** The proof's points are in the format `'coordinates'`, and may still be outside their groups. */
export interface Claim {
  readonly signals: readonly bigint[];
  readonly a: Uint8Array;
  readonly b: Uint8Array;
  readonly c: Uint8Array;
}

export function checkClaim(publicSignals: unknown, proof: unknown, index?: number): UnreadClaim {
  if (!Array.isArray(publicSignals))
    throw wrongType('publicSignals', 'array', publicSignals, index);
  return { publicSignals, proof: checkObject(proof, 'proof', index) };
}

export function readClaim({ curve, terms }: PreparedKey, claim: UnreadClaim): Claim {
  const { publicSignals, proof } = claim;
  const count = terms.length - 1;
  if (publicSignals.length !== count) throw misshapen('publicSignals', `${count} signals`);
  const { r } = curve.engine.params;
  return {
    // A signal plus r would pass the same equation, and so could spend a nullifier twice.
    signals: Array.from(publicSignals, (signal) => readInteger(signal, r, 'publicSignals')),
    a: readPoint(curve.G1, proof.pi_a, 'pi_a'),
    b: readPoint(curve.G2, proof.pi_b, 'pi_b'),
    c: readPoint(curve.G1, proof.pi_c, 'pi_c'),
  };
}
