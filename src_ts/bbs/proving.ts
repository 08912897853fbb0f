// The draft's CoreProofGen, with its names. The signature, the hidden messages and the blinding
// meet only hashes and the core's constant-time code.

import { PairkitError } from '../errors.js';
import { randomScalars, withSecrets } from '../raw/secrets.js';
import type { Bytes } from '../types.js';
import { checkPublicKeyLength, join, readSignature, uint64 } from './encoding.js';
import { challengeOf, encodeAll, findBadIndex, partition } from './proofs.js';
import type { Suite } from './suite.js';
import type { BbsCredential, BbsDisclosure } from './types.js';

/** `blind` is there for the draft's test vectors. No entry point lets a caller choose it. */
export function proofGen(
  suite: Suite,
  input: Required<BbsCredential & BbsDisclosure>,
  blind = randomScalars,
): Bytes {
  const { publicKey, signature, header, presentationHeader, messages, disclosedIndexes } = input;
  const { G1, engine } = suite.curve;
  const { Fr } = suite;
  const index = findBadIndex(disclosedIndexes, messages.length);
  if (index >= 0) {
    const message = `disclosedIndexes: expected ascending integers, from 0 and below ${messages.length}`;
    throw new PairkitError('INVALID_ARGUMENT', message, { index });
  }
  checkPublicKeyLength(publicKey);

  return withSecrets((secret) => {
    const { A, e } = readSignature(suite.curve, signature);
    secret(A);
    const generators = suite.generators(messages.length);
    const domain = suite.domain(publicKey, generators, header);
    const scalars = suite.messagesToScalars(messages).map(secret);
    const [disclosed, hidden] = partition(scalars, disclosedIndexes);
    const [disclosedH, hiddenH] = partition(generators.H, disclosedIndexes);
    // One blinding under two challenges would give the secrets away, so it depends on all inputs.
    const counts = [scalars.length, disclosed.length, ...disclosedIndexes].map(uint64);
    const context = [signature, domain, ...counts, ...scalars, presentationHeader];
    const [r1, r2, ...tildes] = blind(engine, 5 + hidden.length, context).map(secret);
    const [eTilde, r1Tilde, r3Tilde, ...hiddenTildes] = tildes;
    const times = (a: Uint8Array, b: Uint8Array): Uint8Array => secret(Fr.mul(a, b));
    const minus = (a: Uint8Array): Uint8Array => secret(Fr.neg(a));

    // D is r2 B. The part of B that the verifier knows needs no constant time.
    const known = G1.add(
      generators.P1,
      G1.msmVartime([generators.Q1, ...disclosedH], [domain, ...disclosed]),
    );
    const D = G1.msmSecret([known, ...hiddenH], [r2, ...hidden.map((m) => times(m, r2))]);
    const Abar = G1.multiply(A, times(r1, r2));
    const Bbar = G1.msmSecret([D, Abar], [r1, minus(e)]);
    const T1 = G1.msmSecret([Abar, D], [eTilde, r1Tilde]);
    const T2 = G1.msmSecret([D, ...hiddenH], [r3Tilde, ...hiddenTildes]);

    const points = encodeAll(suite, [Abar, Bbar, D, T1, T2].map(secret));
    const challenge = challengeOf(suite, [...points, domain], disclosed, input);
    const witness = [e, minus(r1), minus(secret(Fr.inv(r2))), ...hidden];
    const responses = witness.map((value, i) => Fr.add(tildes[i], times(value, challenge)));
    return join([...points.slice(0, 3), ...responses, challenge]);
  });
}
