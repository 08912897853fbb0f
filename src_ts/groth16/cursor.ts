import { PairkitError } from '../errors.js';

/** Reads a binary file from front to back. A length field counts only once its bytes are there. */
export class Cursor {
  readonly #bytes: Uint8Array;
  readonly #littleEndian: boolean;
  #at = 0;

  constructor(bytes: Uint8Array, order: 'little-endian' | 'big-endian') {
    this.#bytes = bytes;
    this.#littleEndian = order === 'little-endian';
  }

  /** The next bytes, without a copy. */
  take(length: number, field: string): Uint8Array {
    const left = this.#bytes.length - this.#at;
    if (length > left) {
      const message = `${field}: cut short: it needs ${length} bytes, and ${left} are left`;
      throw new PairkitError('INVALID_ENCODING', message);
    }
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }

  /** An unsigned count of 4 or 8 bytes. One above 2^53 is rounded, and fits no file either way. */
  count(size: 4 | 8, field: string): number {
    const { buffer, byteOffset } = this.take(size, field);
    const view = new DataView(buffer, byteOffset, size);
    if (size === 4) return view.getUint32(0, this.#littleEndian);
    return Number(view.getBigUint64(0, this.#littleEndian));
  }

  /** Refuses bytes that were not read. */
  end(field: string): void {
    const left = this.#bytes.length - this.#at;
    if (left > 0) throw new PairkitError('INVALID_ENCODING', `${field}: ${left} bytes too long`);
  }
}
