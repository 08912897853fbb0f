// Cuts a precompile's input into fields. The fields are views: nothing is copied.

import { checkBytes } from '../checks.js';
import { PairkitError } from '../errors.js';

/** EIP-196 ignores surplus bytes, and takes missing ones as zero. */
export function padOrCut(input: unknown, length: number): Uint8Array {
  const fitted = new Uint8Array(length);
  fitted.set(checkBytes(input, 'input').subarray(0, length));
  return fitted;
}

/** The fields of an input that has exactly `count` of them, each of `size` bytes. */
export function readFields(input: unknown, count: number, size: number): Uint8Array[] {
  const bytes = checkBytes(input, 'input');
  if (bytes.length !== count * size) {
    const message = `input: expected ${count * size} bytes, got ${bytes.length}`;
    throw new PairkitError('INVALID_ENCODING', message);
  }
  return Array.from({ length: count }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

/** The first fields and the second fields of an input that is a list of up to `limit` pairs. */
export function readPairs(
  input: unknown,
  [firstSize, secondSize]: readonly [number, number],
  limit: number,
): [Uint8Array[], Uint8Array[]] {
  const bytes = checkBytes(input, 'input');
  const size = firstSize + secondSize;
  if (bytes.length > limit * size) {
    throw new PairkitError('TOO_LARGE', `input: more than ${limit} pairs`);
  }
  if (bytes.length % size !== 0) {
    const message = `input: expected a multiple of ${size} bytes, got ${bytes.length}`;
    throw new PairkitError('INVALID_ENCODING', message);
  }
  const [firsts, seconds]: Uint8Array[][] = [[], []];
  for (let at = 0; at < bytes.length; at += size) {
    firsts.push(bytes.subarray(at, at + firstSize));
    seconds.push(bytes.subarray(at + firstSize, at + size));
  }
  return [firsts, seconds];
}

/** EIP-2537 refuses an empty list of pairs, which EIP-197 accepts. */
export function checkNotEmpty(input: unknown): Uint8Array {
  const bytes = checkBytes(input, 'input');
  if (bytes.length === 0) throw new PairkitError('INVALID_ENCODING', 'input: must not be empty');
  return bytes;
}
