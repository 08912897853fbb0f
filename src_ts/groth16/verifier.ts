import { checkList, checkObject, MAX_PAIRS } from '../checks.js';
import { isInvalidData } from '../errors.js';
import { rawCurveOf } from '../typed/curve.js';
import type { Curve } from '../typed/curve.js';
import { checkClaim, readClaim } from './claims.js';
import type { UnreadClaim } from './claims.js';
import { allHold, holds } from './equations.js';
import { prepareKey } from './key.js';
import type { PreparedKey } from './key.js';
import type { Groth16Key, Groth16Verifier } from './types.js';

function verifyAll(key: PreparedKey, unread: readonly UnreadClaim[]): boolean {
  if (unread.length === 0) return false;
  try {
    const claims = unread.map((claim) => readClaim(key, claim));
    return claims.length === 1 ? holds(key, claims[0]) : allHold(key, claims);
  } catch (error) {
    if (isInvalidData(error)) return false;
    throw error;
  }
}

/**
 * Checks and prepares a verification key. That costs about two verifications, so keep the result.
 * @param curve All of `pairkit/bn254` (snarkjs's bn128) or of `pairkit/bls12-381`
 * @param verificationKey The parsed `verification_key.json` of snarkjs
 * @throws A `PairkitError` that names the field, if the key is broken or for another curve
 * @example
 * import * as bn254 from 'pairkit/bn254';
 * groth16(bn254, verificationKey).verify(publicSignals, proof);
 */
export function groth16(curve: Curve, verificationKey: Groth16Key): Groth16Verifier {
  const key = prepareKey(rawCurveOf(curve), verificationKey);
  return Object.freeze<Groth16Verifier>({
    verify: (publicSignals, proof) => verifyAll(key, [checkClaim(publicSignals, proof)]),
    verifyBatch(claims) {
      const unread = checkList(claims, 'claims', MAX_PAIRS, (claim, name, index) => {
        const { publicSignals, proof } = checkObject(claim, name, index);
        return checkClaim(publicSignals, proof, index);
      });
      return verifyAll(key, unread);
    },
  });
}
