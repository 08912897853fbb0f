import { hexToBytes } from '@noble/hashes/utils.js';
import { wrongType } from './checks.js';
import { PairkitError } from './errors.js';

/** More than any element needs: GT on a 638-bit curve takes 1920. */
const MAX_DIGITS = 4096;

/** Reads an element's hex, with or without `0x`, in either case, with surrounding white space. */
export function parseHex(hex: unknown): Uint8Array {
  if (typeof hex !== 'string') throw wrongType('hex', 'string', hex);
  const digits = hex.trim().replace(/^0x/i, '');
  if (digits.length > MAX_DIGITS) {
    throw new PairkitError('INVALID_ENCODING', 'hex: longer than any element');
  }
  // Checked here because the message of hexToBytes quotes its input, which may be secret.
  if (digits.length % 2 !== 0 || /[^0-9a-f]/i.test(digits)) {
    throw new PairkitError('INVALID_ENCODING', 'hex: expected an even number of hex digits');
  }
  return hexToBytes(digits);
}
