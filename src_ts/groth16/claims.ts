// A claim is a proof with its public signals. Its types are checked apart from its content, since
// a wrong type throws and bad content is only a `false`.

import { checkObject, wrongType } from '../checks.js';
import { readSnarkjsProof } from './formats/snarkjs.js';
import { misshapen, readInteger, readPoint } from './json.js';
import type { PreparedKey } from './key.js';
import type { ProofPoints } from './points.js';

export interface UnreadClaim {
  readonly publicSignals: readonly unknown[];
  readonly proof: Record<string, unknown>;
}

/** The proof's points are in the format `'coordinates'`, and may still be outside their groups. */
export interface Claim extends ProofPoints<Uint8Array> {
  readonly signals: readonly bigint[];
}

/** An object, and not a promise of one: a missing `await` is a fault of the program. */
export function checkAwaited(
  value: unknown,
  name: string,
  index?: number,
): Record<string, unknown> {
  const object = checkObject(value, name, index);
  if (typeof object.then === 'function') throw wrongType(name, 'an awaited object', value, index);
  return object;
}

export function checkClaim(publicSignals: unknown, proof: unknown, index?: number): UnreadClaim {
  if (!Array.isArray(publicSignals))
    throw wrongType('publicSignals', 'array', publicSignals, index);
  return { publicSignals, proof: checkAwaited(proof, 'proof', index) };
}

export function readClaim(key: PreparedKey, { publicSignals, proof }: UnreadClaim): Claim {
  const { curve, signalCount } = key;
  // Counted before they are read, so that a long list costs nothing.
  const commitmentCount = key.commitments?.keys.length ?? 0;
  const given = Array.isArray(proof.commitments) ? proof.commitments.length : 0;
  if (given !== commitmentCount) throw misshapen('commitments', `${commitmentCount}, got ${given}`);
  if (publicSignals.length !== signalCount) {
    throw misshapen('publicSignals', `${signalCount} signals, got ${publicSignals.length}`);
  }
  const { r } = curve.engine.params;
  return {
    ...readSnarkjsProof(curve, proof, readPoint),
    // A signal plus r would pass the same equation, and so could spend a nullifier twice.
    signals: Array.from(publicSignals, (signal, i) =>
      readInteger(signal, r, `publicSignals[${i}]`),
    ),
  };
}
