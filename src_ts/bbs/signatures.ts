// A signature is (A, e) with (secret key + e) A = B, where B = P1 + domain Q1 + the sum of m_i H_i.

import { encode } from '../raw/codec.js';
import type { Stored } from '../raw/group.js';
import { pairingCheckWithSubgroupTest } from '../raw/pairing.js';
import { withSecrets } from '../raw/secrets.js';
import type { Bytes } from '../types.js';
import { join, readSignature, readUntestedKey } from './encoding.js';
import type { Suite } from './suite.js';
import type { BbsContent, BbsCredential } from './types.js';

export function getPublicKey({ curve: { G2 } }: Suite, secretKey: Uint8Array): Bytes {
  return encode(G2, G2.multiply(G2.generator(), secretKey), 'compressed');
}

/** Is `product` the secret key times `point`, which is finite? */
export function isKeyTimes(
  suite: Suite,
  untestedKey: Stored,
  point: Stored,
  product: Stored,
): boolean {
  const { curve } = suite;
  if (curve.G1.isIdentity(product)) return false;
  const other = { g1: product, prepared: suite.minusBase() };
  return pairingCheckWithSubgroupTest(curve, { g1: point, g2: untestedKey }, other);
}

/** CoreSign. */
export function sign(
  suite: Suite,
  secretKey: Uint8Array,
  { header, messages }: Required<BbsContent>,
): Bytes {
  const { G1 } = suite.curve;
  const { Fr } = suite;
  const generators = suite.generators(messages.length);
  const { P1, Q1, H } = generators;
  const domain = suite.domain(getPublicKey(suite, secretKey), generators, header);
  return withSecrets((secret) => {
    const scalars = suite.messagesToScalars(messages).map(secret);
    const e = secret(suite.hashToScalar([secretKey, ...scalars, domain]));
    const inverse = secret(Fr.inv(secret(Fr.add(secretKey, e))));
    // The domain follows from the key, so it stays out of the sum whose time varies.
    const rest = secret(G1.add(P1, secret(G1.msmVartime(H, scalars))));
    const A = secret(G1.msmSecret([rest, Q1], [inverse, secret(Fr.mul(inverse, domain))]));
    return join([secret(encode(G1, A, 'compressed')), e]);
  });
}

/** CoreVerify. Throws on bad data. */
export function verify(suite: Suite, credential: Required<BbsCredential>): boolean {
  const { publicKey, signature, header, messages } = credential;
  const { G1 } = suite.curve;
  const key = readUntestedKey(suite.curve, publicKey);
  const { A, e } = readSignature(suite.curve, signature);
  const generators = suite.generators(messages.length);
  const { P1, Q1, H } = generators;
  const domain = suite.domain(publicKey, generators, header);
  return withSecrets((secret) => {
    // The group law's results share a buffer that outlives the call.
    const minusA = secret(G1.negate(secret(A)));
    const scalars = suite.messagesToScalars(messages).map(secret);
    const sum = secret(G1.msmVartime([minusA, Q1, ...H], [e, domain, ...scalars]));
    return isKeyTimes(suite, key, A, secret(G1.add(P1, sum)));
  });
}
