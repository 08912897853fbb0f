import { randomBytes } from '@noble/hashes/utils.js';
import { PairkitError } from './errors.js';

/** At most 65,536 bytes from the platform's secure source. */
export function secureRandomBytes(length: number): Uint8Array {
  try {
    return randomBytes(length);
  } catch (cause) {
    const message =
      'no secure random source: globalThis.crypto.getRandomValues is missing or failed';
    throw new PairkitError('RANDOM_UNAVAILABLE', message, { cause });
  }
}
