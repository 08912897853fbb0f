// The serial end of a proof: adds up the shares of each sum, blinds the result and verifies it.

import { PairkitError } from '../errors.js';
import { writeProof } from '../groth16/formats/snarkjs.js';
import type { PreparedKey } from '../groth16/key.js';
import { explainClaim } from '../groth16/verifier.js';
import { bytesToIntegers } from '../integers.js';
import { SCALAR_SIZE } from '../raw/scalar-lists.js';
import type { Curve } from '../typed/curve.js';
import { unwrap } from '../typed/value.js';
import { drawBlinder } from './blinding.js';
import type { Proof } from './blinding.js';
import type { BasesName, Task } from './plan.js';
import { secretPoints, withSecretLists } from './secrets.js';
import type { Secret } from './secrets.js';
import type { ProofWithSignals } from './types.js';
import type { ProvingKey } from './zkey.js';

/** The output of each task of the kind `'sum'`. */
export type Sums = ReadonlyMap<Task, Uint8Array>;

function addUp(curve: Curve, key: ProvingKey, sums: Sums, secret: Secret): Proof {
  const { G1, G2 } = curve;
  const spent = secretPoints(curve, secret);
  const shares = (...names: BasesName[]): Uint8Array[] =>
    [...sums]
      .filter(([task]) => task.kind === 'sum' && names.includes(task.of))
      .map(([, output]) => output);
  return {
    pi_a: spent(key.alpha.add(spent(G1.sum(G1.fromBytesMany(shares('a')).map(spent))))),
    pi_b: spent(key.beta.add(spent(G2.sum(G2.fromBytesMany(shares('b')).map(spent))))),
    pi_c: spent(G1.sum(G1.fromBytesMany(shares('c', 'h')).map(spent))),
  };
}

/**
 * A key holds no matrix C, so one with other valid points or coefficients is just a key for another
 * circuit. Only its two copies of beta and delta can speak against it.
 */
function blame({ pairingCheck }: Curve, key: ProvingKey): PairkitError {
  const isConsistent = pairingCheck([
    { g1: key.betaInG1, g2: key.delta },
    { g1: key.deltaInG1.negate(), g2: key.beta },
  ]);
  if (!isConsistent) {
    return new PairkitError(
      'INVALID_ENCODING',
      'zkey: its beta and delta differ between G1 and G2',
    );
  }
  const message =
    'witness: it breaks a constraint, or is for another circuit than the key. ' +
    'If it satisfies the circuit, the key is stale or was altered';
  return new PairkitError('INVALID_ARGUMENT', message);
}

export function finishProof(
  curve: Curve,
  key: ProvingKey,
  verifier: PreparedKey,
  wires: Uint8Array,
  sums: Sums,
): ProofWithSignals {
  const { pi_a, pi_b, pi_c } = withSecretLists((secret) => {
    const blind = drawBlinder(curve, secret);
    return blind(key.delta, addUp(curve, key, sums, secret));
  });
  const raw = verifier.curve;
  const proof = writeProof(raw, {
    a: unwrap(raw.G1, pi_a, 'pi_a'),
    b: unwrap(raw.G2, pi_b, 'pi_b'),
    c: unwrap(raw.G1, pi_c, 'pi_c'),
    commitments: [],
  });
  const signals = wires.subarray(SCALAR_SIZE, (1 + key.signalCount) * SCALAR_SIZE);
  const publicSignals = bytesToIntegers(signals, SCALAR_SIZE).map(String);
  if (explainClaim(verifier, { publicSignals, proof: { ...proof } })) throw blame(curve, key);
  return { proof, publicSignals };
}
