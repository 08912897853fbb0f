// Argument checks and limits. Messages name a value's type, never its content.

import { PairkitError } from './errors.js';

export const MAX_POINTS = 2 ** 22;
export const MAX_PAIRS = 2 ** 20;
export const MAX_MESSAGE_BYTES = 2 ** 30;

export const FROM_ANOTHER_COPY = 'from another copy of pairkit: load only one (npm ls pairkit)';

/** The tag of a pairkit value names its curve and group. */
const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const isByteView = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && (value instanceof Uint8Array || tagOf(value) === 'Uint8Array');

/** A view whose buffer was transferred, or has shrunk, looks empty. Only its methods can tell. */
function hasLostItsBuffer(bytes: Uint8Array): boolean {
  try {
    if (bytes.length === 0) bytes.keys();
    return false;
  } catch {
    return true;
  }
}

function describe(value: unknown, expected: string): string {
  if (value === null) return 'null';
  if (typeof value !== 'object') return typeof value;
  const tag = tagOf(value);
  if (isByteView(value) && hasLostItsBuffer(value)) {
    return `a ${tag} whose buffer was transferred or has shrunk`;
  }
  const isTwin = tag.includes(' ') && expected.split(' or ').includes(tag);
  return isTwin ? `${tag} ${FROM_ANOTHER_COPY}` : tag;
}

export function wrongType(name: string, expected: string, got: unknown, index?: number): TypeError {
  const position = index === undefined ? '' : ` (at index ${index})`;
  return new TypeError(`${name}: expected ${expected}, got ${describe(got, expected)}${position}`);
}

export function checkBigint(value: unknown, name: string): bigint {
  if (typeof value !== 'bigint') throw wrongType(name, 'bigint', value);
  return value;
}

/**
 * A Uint8Array of any realm as a view in this one. @noble/hashes refuses a foreign Buffer, which is
 * what every Buffer is under Jest with jsdom.
 */
export function asBytes(value: unknown): Uint8Array | undefined {
  if (!isByteView(value) || hasLostItsBuffer(value)) return undefined;
  if ((value as object) instanceof Uint8Array) return value;
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/** Are all these bytes 0? It reads every one, so they may be secret. */
export function isBlank(bytes: Uint8Array, start = 0, end = bytes.length): boolean {
  let bits = 0;
  for (let i = start; i < end; i++) bits |= bytes[i];
  return bits === 0;
}

export function checkBytes(value: unknown, name: string, index?: number): Uint8Array {
  const bytes = asBytes(value);
  if (!bytes) throw wrongType(name, 'Uint8Array', value, index);
  return bytes;
}

export function checkMessage(value: unknown, name = 'message', index?: number): Uint8Array {
  const message = checkBytes(value, name, index);
  if (message.length > MAX_MESSAGE_BYTES) {
    throw new PairkitError('TOO_LARGE', `${name}: longer than 1 GiB`, { index });
  }
  return message;
}

export function checkObject(value: unknown, name: string, index?: number): Record<string, unknown> {
  if (typeof value !== 'object' || value === null) throw wrongType(name, 'object', value, index);
  return value as Record<string, unknown>;
}

/** For options that are all optional. A bare salt or tag would pass for an object without one. */
export function checkOptions(value: unknown): Record<string, unknown> {
  if (tagOf(value) !== 'Object') throw wrongType('options', 'object', value);
  return value as Record<string, unknown>;
}

export function checkChoice<T extends string>(
  value: unknown,
  name: string,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  const expected = choices.map((choice) => `'${choice}'`).join(' or ');
  if (typeof value !== 'string') throw wrongType(name, expected, value);
  throw new PairkitError('INVALID_ARGUMENT', `${name}: expected ${expected}`);
}

/** Checks a list's length, then maps its items (holes too) into a copy that no caller can change. */
export function checkList<T>(
  list: unknown,
  name: string,
  limit: number,
  checkItem: (item: unknown, name: string, index: number) => T,
): T[] {
  if (!Array.isArray(list)) throw wrongType(name, 'array', list);
  const { length } = list;
  if (length > limit) {
    throw new PairkitError('TOO_LARGE', `${name}: ${length} items, but the limit is ${limit}`);
  }
  const items = new Array<T>(length);
  for (let index = 0; index < length; index++) items[index] = checkItem(list[index], name, index);
  return items;
}
