// Reads the arguments. An error names the argument, and the position in it.

import { hexToBytes } from '@noble/hashes/utils.js';
import { checkBytes, wrongType } from '../checks.js';
import { G1, params } from '../entries/bls12-381.js';
import { FrList } from '../entries/bls12-381/lists.js';
import { isInvalidData, PairkitError } from '../errors.js';
import { bytesToIntegers } from '../integers.js';
import type { Bytes } from '../types.js';
import {
  BYTES_PER_BLOB,
  BYTES_PER_CELL,
  BYTES_PER_FIELD_ELEMENT,
  CELLS_PER_EXT_BLOB,
  FIELD_ELEMENTS_PER_CELL,
} from './sizes.js';

export function checkSized(value: unknown, size: number, name: string, index?: number): Uint8Array {
  const bytes = checkBytes(value, name, index);
  if (bytes.length === size) return bytes;
  const message = `${name}: expected ${size} bytes, got ${bytes.length}`;
  throw new PairkitError('INVALID_ENCODING', message, { index });
}

/** With or without `0x`, in either case, with surrounding white space. */
export function readHex(value: unknown, name: string, index?: number): Uint8Array {
  if (typeof value !== 'string') throw wrongType(name, 'hex string', value, index);
  const digits = value.trim().replace(/^0x/i, '');
  const refuse = (reason: string): PairkitError =>
    new PairkitError('INVALID_ENCODING', `${name}: ${reason}`, { index });
  if (digits.length > 2 * BYTES_PER_BLOB) throw refuse('longer than a blob');
  try {
    return hexToBytes(digits);
  } catch {
    throw refuse('expected an even number of hex digits');
  }
}

export const isCellIndex = (index: number): boolean =>
  Number.isInteger(index) && index >= 0 && index < CELLS_PER_EXT_BLOB;

/** Puts the argument's name before the message of an error in its data. */
export function naming<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (isInvalidData(error)) error.message = `${name}: ${error.message}`;
    throw error;
  }
}

export const readPoint = (bytes: Uint8Array, name: string): G1 =>
  naming(name, () => G1.fromBytes(bytes, 'compressed'));

export function readElement(value: unknown, name: string): bigint {
  const bytes = checkSized(value, BYTES_PER_FIELD_ELEMENT, name);
  const [element] = bytesToIntegers(bytes, BYTES_PER_FIELD_ELEMENT);
  if (element < params.r) return element;
  throw new PairkitError('INVALID_ENCODING', `${name}: the field element is not below r`);
}

function readElements(bytes: Uint8Array, refuse: (position: number) => PairkitError): FrList {
  try {
    return FrList.fromBytes(bytes);
  } catch (error) {
    throw isInvalidData(error) && error.index !== undefined ? refuse(error.index) : error;
  }
}

export function readBlob(blob: unknown): FrList {
  return readElements(
    checkSized(blob, BYTES_PER_BLOB, 'blob'),
    (index) =>
      new PairkitError('INVALID_ENCODING', 'blob: a field element is not below r', { index }),
  );
}

export function join(items: readonly Uint8Array[], size: number, name: string): Uint8Array {
  const bytes = new Uint8Array(items.length * size);
  items.forEach((item, i) => bytes.set(checkSized(item, size, name, i), i * size));
  return bytes;
}

/** The elements of all the cells in a row. */
export function readCells(cells: readonly Uint8Array[]): FrList {
  return readElements(join(cells, BYTES_PER_CELL, 'cells'), (position) => {
    const message = `cells: field element ${position % FIELD_ELEMENTS_PER_CELL} of a cell is not below r`;
    const index = Math.floor(position / FIELD_ELEMENTS_PER_CELL);
    return new PairkitError('INVALID_ENCODING', message, { index });
  });
}

/** Each part has a buffer of its own, so that it can be transferred alone. */
export function split(bytes: Bytes, size: number): Bytes[] {
  return Array.from({ length: bytes.length / size }, (_, i) =>
    bytes.slice(i * size, (i + 1) * size),
  );
}
