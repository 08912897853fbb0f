import { encode } from '../raw/codec.js';
import { checkSecretKey } from '../raw/secrets.js';
import type { Bytes } from '../types.js';
import { hashClaims } from './claims.js';
import type { Suite } from './suite.js';

export function getPublicKey({ keys, format }: Suite, secretKey: unknown): Bytes {
  const scalar = checkSecretKey(keys.engine, secretKey);
  return encode(keys, keys.multiply(keys.generator(), scalar), format);
}

export function sign(suite: Suite, message: Uint8Array, secretKey: unknown): Bytes {
  const { signatures, format } = suite;
  const scalar = checkSecretKey(signatures.engine, secretKey);
  // Only the augmented scheme looks at the key.
  const key = suite.scheme === 'aug' ? { bytes: getPublicKey(suite, scalar) } : {};
  const [hash] = hashClaims(suite, [{ message, key }]);
  return encode(signatures, signatures.multiply(hash, scalar), format);
}
