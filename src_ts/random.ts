import { isBlank } from './checks.js';
import { PairkitError } from './errors.js';
import type { Bytes } from './types.js';

/** A working source gives this many zeros in a row with a chance of 2^-128. */
const SAMPLE_BYTES = 16;

/** From 16 to 65,536 bytes from the platform's secure source. */
export function secureRandomBytes(length: number): Bytes {
  const bytes = new Uint8Array(length);
  let cause: unknown;
  try {
    // A stand-in may return anything, so only what it writes into the array counts.
    globalThis.crypto.getRandomValues(bytes);
    if (!isBlank(bytes, 0, SAMPLE_BYTES) && !isBlank(bytes, length - SAMPLE_BYTES)) return bytes;
  } catch (error) {
    cause = error;
  }
  const message = 'crypto.getRandomValues is missing, failed, or did not fill its array';
  throw new PairkitError('RANDOM_UNAVAILABLE', message, { cause });
}
