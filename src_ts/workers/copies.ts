// The caller may change its bytes as soon as a call returns, so a job keeps copies.

import { checkBytes } from '../checks.js';

/** Short arrays share a buffer of this size, since a buffer costs more than copying them. */
const BUFFER_BYTES = 1 << 16;

/** Gives a `checkBytes` that also copies. */
export function createCopier(): (value: unknown, name: string, index?: number) => Uint8Array {
  let [buffer, used] = [new ArrayBuffer(0), 0];
  return (value, name, index) => {
    const bytes = checkBytes(value, name, index);
    if (used + bytes.length > buffer.byteLength) {
      [buffer, used] = [new ArrayBuffer(Math.max(bytes.length, BUFFER_BYTES)), 0];
    }
    const copy = new Uint8Array(buffer, used, bytes.length);
    used += bytes.length;
    copy.set(bytes);
    return copy;
  };
}

/** Copies arrays into one buffer. Their views cost more than that, so they are made on demand. */
export function copyTogether(arrays: readonly Uint8Array[]): () => Uint8Array[] {
  let total = 0;
  const ends = arrays.map(({ length }) => (total += length));
  const bytes = new Uint8Array(total);
  arrays.forEach((array, i) => bytes.set(array, ends[i] - array.length));
  return () => ends.map((end, i) => bytes.subarray(i && ends[i - 1], end));
}
