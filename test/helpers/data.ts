import { createHash } from 'node:crypto';
import { expect } from 'vitest';

export const fromHex = (hex) => Uint8Array.from(Buffer.from(hex.replace(/^0x/, ''), 'hex'));
export const toHex = (bytes) => Buffer.from(bytes).toString('hex');
export const ascii = (text) => Uint8Array.from(Buffer.from(text, 'ascii'));
export const concat = (...parts) => Uint8Array.from(Buffer.concat(parts));
export const range = (length) => Array.from({ length }, (_, i) => i);

export const byteLength = (integer) => Math.ceil(integer.toString(2).length / 8);
export const toBigEndian = (integer, length) =>
  fromHex(integer.toString(16).padStart(2 * length, '0'));
export const fromBigEndian = (bytes) => BigInt(`0x${toHex(bytes)}`);

/** A fixed integer below `bound` that looks random. */
export function seeded(label, bound) {
  const hash = createHash('shake256', { outputLength: byteLength(bound) + 16 });
  return fromBigEndian(hash.update(String(label)).digest()) % bound;
}

/** The points [1]P to [count]P, cheaply. */
export function multiples(point, count) {
  const points = [];
  for (let i = 0; i < count; i++) points.push(i === 0 ? point : points[i - 1].add(point));
  return points;
}

/** Matches a PairkitError, as in `expect(call).toThrow(errorWith('TOO_LARGE'))`. */
export function errorWith(code, more = {}) {
  return expect.objectContaining({ name: 'PairkitError', code, ...more });
}
