// Secret keys stay bytes: only HKDF and the core's constant-time code touch them.

import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { checkMessage, checkOptions } from '../checks.js';
import { checkTag } from '../expand-message.js';
import { bitLength } from '../integers.js';
import type { Engine } from '../raw/engine.js';
import { reduceScalar } from '../raw/scalars.js';
import { areSecretKeys, checkKeyMaterial, randomKeyMaterial, withSecrets } from '../raw/secrets.js';
import type { Bytes } from '../types.js';

/**
 * KeyGen of draft-irtf-cfrg-bls-signature-06, section 2.3. The default salt is the one that gives
 * the keys of version 04 and of EIP-2333.
 */
export function keyFromMaterial(
  engine: Engine,
  ikm: Uint8Array,
  keyInfo: Uint8Array = new Uint8Array(),
  salt: Uint8Array = sha256(checkTag('BLS-SIG-KEYGEN-SALT-')),
): Bytes {
  const length = Math.ceil((3 * bitLength(engine.params.r)) / 16);
  const info = concatBytes(keyInfo, Uint8Array.of(0, length));
  return withSecrets((secret) => {
    const material = secret(concatBytes(ikm, Uint8Array.of(0)));
    for (; ; salt = sha256(salt)) {
      const key = reduceScalar(engine, secret(hkdf(sha256, material, salt, info, length)));
      if (areSecretKeys(engine, [key])) return key;
    }
  });
}

export function keyGen(
  engine: Engine,
  ikm: unknown,
  keyInfo: unknown = new Uint8Array(),
  options: unknown = {},
): Bytes {
  const info = checkMessage(keyInfo, 'keyInfo');
  const { salt } = checkOptions(options);
  const saltBytes = salt === undefined ? salt : checkMessage(salt, 'salt');
  return withSecrets((secret) => {
    const material =
      ikm === undefined ? secret(randomKeyMaterial(engine)) : checkKeyMaterial(ikm, 'ikm');
    return keyFromMaterial(engine, material, info, saltBytes);
  });
}
