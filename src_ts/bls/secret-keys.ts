// Secret keys stay bytes: only HKDF and the core's constant-time code touch them.

import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { clean, concatBytes } from '@noble/hashes/utils.js';
import { checkBytes, checkMessage, checkObject, wrongType } from '../checks.js';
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

/**
 * KeyGen of draft-irtf-cfrg-bls-signature-06, section 2.3. The default salt is the one that gives
 * the keys of version 04 and of EIP-2333.
 */
export function keyFromMaterial(
  engine: Engine,
  ikm: Uint8Array,
  keyInfo: Uint8Array = new Uint8Array(),
  salt: Uint8Array = sha256(checkTag('BLS-SIG-KEYGEN-SALT-')),
): Uint8Array {
  const length = Math.ceil((3 * bitLength(engine.params.r)) / 16);
  const info = concatBytes(keyInfo, Uint8Array.of(0, length));
  const material = concatBytes(ikm, Uint8Array.of(0));
  const secrets = [material];
  try {
    for (; ; salt = sha256(salt)) {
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

export function checkKeyMaterial(value: unknown, name: string): Uint8Array {
  const material = checkMessage(value, name);
  if (material.length < MIN_IKM_BYTES) {
    throw new PairkitError('INVALID_ARGUMENT', `${name}: expected at least ${MIN_IKM_BYTES} bytes`);
  }
  return material;
}

export function keyGen(
  engine: Engine,
  ikm: unknown,
  keyInfo: unknown = new Uint8Array(),
  options: unknown = {},
): Uint8Array {
  const info = checkMessage(keyInfo, 'keyInfo');
  // A bare salt would pass for options without one, and give another key.
  if (ArrayBuffer.isView(options)) throw wrongType('options', '{ salt }', options);
  const { salt } = checkObject(options, 'options');
  const saltBytes = salt === undefined ? salt : checkMessage(salt, 'salt');
  const derive = (material: Uint8Array) => keyFromMaterial(engine, material, info, saltBytes);
  return ikm === undefined ? withRandomSeed(engine, derive) : derive(checkKeyMaterial(ikm, 'ikm'));
}
