// Secret keys stay bytes: only HKDF and the core's constant-time code touch them.

import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { clean, concatBytes } from '@noble/hashes/utils.js';
import { checkBytes, checkMessage } from '../checks.js';
import { PairkitError } from '../errors.js';
import { checkTag } from '../expand-message.js';
import { bitLength } from '../integers.js';
import { secureRandomBytes } from '../random.js';
import type { Engine } from '../raw/engine.js';
import { isSecretKey, reduceScalar } from '../raw/scalars.js';

const MIN_IKM_BYTES = 32;

export function checkSecretKey(engine: Engine, value: unknown): Uint8Array {
  const key = checkBytes(value, 'secretKey');
  if (key.length !== engine.scalarSize || !isSecretKey(engine, key)) {
    const message = `secretKey: expected ${engine.scalarSize} big-endian bytes, from 1 to r - 1`;
    throw new PairkitError('INVALID_ARGUMENT', message);
  }
  return key;
}

/** KeyGen of draft-irtf-cfrg-bls-signature, section 2.3. */
function deriveKey(engine: Engine, ikm: Uint8Array, keyInfo: Uint8Array): Uint8Array {
  const length = Math.ceil((3 * bitLength(engine.params.r)) / 16);
  const info = concatBytes(keyInfo, Uint8Array.of(0, length));
  const material = concatBytes(ikm, Uint8Array.of(0));
  const secrets = [material];
  try {
    for (let salt = checkTag('BLS-SIG-KEYGEN-SALT-'); ;) {
      salt = sha256(salt);
      const wide = hkdf(sha256, material, salt, info, length);
      secrets.push(wide);
      const key = reduceScalar(engine, wide);
      if (isSecretKey(engine, key)) return key;
    }
  } finally {
    clean(...secrets);
  }
}

/** Gives `use` random bytes, as many as a key has and at least 32, and wipes them afterwards. */
export function withRandomSeed<T>(engine: Engine, use: (seed: Uint8Array) => T): T {
  const seed = secureRandomBytes(Math.max(MIN_IKM_BYTES, engine.scalarSize));
  try {
    return use(seed);
  } finally {
    clean(seed);
  }
}

export function keyGen(
  engine: Engine,
  ikm: unknown,
  keyInfo: unknown = new Uint8Array(),
): Uint8Array {
  const info = checkMessage(keyInfo, 'keyInfo');
  if (ikm === undefined) return withRandomSeed(engine, (seed) => deriveKey(engine, seed, info));
  const material = checkMessage(ikm, 'ikm');
  if (material.length < MIN_IKM_BYTES) {
    throw new PairkitError('INVALID_ARGUMENT', `ikm: expected at least ${MIN_IKM_BYTES} bytes`);
  }
  return deriveKey(engine, material, info);
}
