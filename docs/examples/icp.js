import { Certificate } from '@icp-sdk/core/agent';
import { minSig } from 'pairkit/bls';

/** The SDK's `blsVerify` option. It passes the key first. */
export const blsVerify = (publicKey, signature, message) =>
  minSig.basic.verify(signature, message, publicKey);

/** Rejects unless the certificate is fresh and signed under the root key. */
export function readCertificate(certificate, rootKey, canisterId) {
  return Certificate.create({ certificate, rootKey, principal: { canisterId }, blsVerify });
}
