import { checkList, checkObject, MAX_PAIRS, wrongType } from '../checks.js';
import { isInvalidData, PairkitError } from '../errors.js';
import type { Curve } from '../typed/curve.js';
import { checkAwaited, checkClaim, readClaim } from './claims.js';
import type { UnreadClaim } from './claims.js';
import { allHold, faultOf } from './equations.js';
import { refuseForgeable } from './forgeable.js';
import { readSnarkjsKey } from './formats/snarkjs.js';
import { prepareKey } from './key.js';
import type { PreparedKey } from './key.js';
import { checkCurve } from './labels.js';
import { adviceOnKey, adviceOnProof } from './shapes.js';
import type { Groth16Key, Groth16Options, Groth16Verifier } from './types.js';

/** @internal */
export function explainClaim(key: PreparedKey, claim: UnreadClaim): string | undefined {
  try {
    return faultOf(key, readClaim(key, claim));
  } catch (error) {
    if (!isInvalidData(error)) throw error;
    const advice = adviceOnProof(claim.proof, key.curve.engine.params.name);
    return advice ? `proof: ${advice}` : error.message;
  }
}

function verifyAll(key: PreparedKey, unread: readonly UnreadClaim[]): boolean {
  if (unread.length < 2) return unread.length === 1 && explainClaim(key, unread[0]) === undefined;
  try {
    const claims = unread.map((claim) => readClaim(key, claim));
    return allHold(key, claims);
  } catch (error) {
    if (isInvalidData(error)) return false;
    throw error;
  }
}

function checkOptions(options: unknown): Groth16Options {
  const { allowForgeableKey = false, commitmentHash } = checkObject(options, 'options');
  if (typeof allowForgeableKey !== 'boolean') {
    throw wrongType('allowForgeableKey', 'boolean', allowForgeableKey);
  }
  if (commitmentHash !== undefined && typeof commitmentHash !== 'function') {
    throw wrongType('commitmentHash', 'function', commitmentHash);
  }
  return { allowForgeableKey, commitmentHash } as Groth16Options;
}

/**
 * Checks and prepares a verification key. That costs about two verifications, so keep the result.
 * @param curve All of `pairkit/bn254` (snarkjs's bn128) or of `pairkit/bls12-381`
 * @param verificationKey The parsed `verification_key.json` of snarkjs, or a key from `readKey`
 * @throws A `PairkitError` that names the field, if the key is broken, forgeable or for another curve
 * @example
 * import * as bn254 from 'pairkit/bn254';
 * groth16(bn254, verificationKey).verify(publicSignals, proof);
 */
export function groth16(
  curve: Curve,
  verificationKey: Groth16Key,
  options: Groth16Options = {},
): Groth16Verifier {
  const raw = checkCurve(curve);
  const json = checkAwaited(verificationKey, 'verificationKey');
  const { allowForgeableKey, commitmentHash } = checkOptions(options);
  const advice = adviceOnKey(json);
  if (advice) throw new PairkitError('INVALID_ENCODING', `verificationKey: ${advice}`);
  const points = readSnarkjsKey(raw, json);
  if (!allowForgeableKey) refuseForgeable(raw, points);
  const key = prepareKey(raw, points, commitmentHash);

  return Object.freeze<Groth16Verifier>({
    verify: (publicSignals, proof) => verifyAll(key, [checkClaim(publicSignals, proof)]),
    explain: (publicSignals, proof) => explainClaim(key, checkClaim(publicSignals, proof)),
    verifyBatch(claims) {
      const unread = checkList(claims, 'claims', MAX_PAIRS, (claim, name, index) => {
        const { publicSignals, proof } = checkAwaited(claim, name, index);
        return checkClaim(publicSignals, proof, index);
      });
      return verifyAll(key, unread);
    },
  });
}
