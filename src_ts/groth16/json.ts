// Reads and writes the numbers and points of snarkjs's JSON. Every refusal names the field.

import { isInvalidData, PairkitError } from '../errors.js';
import { parseHex } from '../hex.js';
import { bytesToIntegers, integersToBytes } from '../integers.js';
import { decode, encode } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { fieldDegree } from '../raw/hashing.js';
import { tryUnwrap } from '../typed/value.js';

export const COORDINATES = { formats: ['coordinates'] } as const;

/** `BigInt` alone would also take '', ' 1' and '0b1'. The lengths bound the time that it takes. */
const NUMERAL = /^(?:\d{1,1000}|0x[0-9a-f]{1,1000})$/i;

export function misshapen(field: string, expected: string): PairkitError {
  return new PairkitError('INVALID_ENCODING', `${field}: expected ${expected}`);
}

/** Runs a decoder, and puts the field's name in front of its refusal. */
export function naming<T>(field: string, decoder: () => T): T {
  try {
    return decoder();
  } catch (error) {
    if (isInvalidData(error)) error.message = `${field}: ${error.message}`;
    throw error;
  }
}

/** The members of a JSON value. One that is no object has none. */
export function membersOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

/** Maps a JSON array of up to `limit` items, and gives each item its field's name. */
export function readArray<T>(
  value: unknown,
  field: string,
  limit: number,
  readItem: (item: unknown, field: string, index: number) => T,
): T[] {
  if (!Array.isArray(value)) throw misshapen(field, 'an array');
  if (value.length > limit) {
    throw new PairkitError(
      'TOO_LARGE',
      `${field}: ${value.length} items, but the limit is ${limit}`,
    );
  }
  return Array.from(value, (item, i) => readItem(item, `${field}[${i}]`, i));
}

function toInteger(value: unknown): bigint | undefined {
  if (typeof value === 'bigint') return value;
  const isExact = typeof value === 'string' ? NUMERAL.test(value) : Number.isSafeInteger(value);
  return isExact ? BigInt(value as string | number) : undefined;
}

/** An integer from 0 to `bound` - 1. A larger one is refused, never reduced. */
export function readInteger(value: unknown, bound: bigint, field: string): bigint {
  const integer = toInteger(value);
  if (integer === undefined) {
    const hint = Number.isInteger(value) ? '; JSON.parse rounds a number without quotes' : '';
    throw misshapen(field, `a decimal string, a 0x string, a bigint or a safe integer${hint}`);
  }
  if (integer < 0n || integer >= bound) throw misshapen(field, `a number from 0 to ${bound - 1n}`);
  return integer;
}

/** The coefficients of a coordinate: one in G1, and [c0, c1] in G2. */
export function readCoordinate(group: RawGroup, value: unknown, field: string): bigint[] {
  const { p } = group.engine.params;
  if (fieldDegree(group) === 1) return [readInteger(value, p, field)];
  if (!Array.isArray(value) || value.length !== 2) throw misshapen(field, '[c0, c1]');
  return [0, 1].map((i) => readInteger(value[i], p, `${field}[${i}]`));
}

const isSmall = ([real, imaginary = 0n]: bigint[], value: bigint): boolean =>
  real === value && imaginary === 0n;

/** pairkit's own point, or the hex that `JSON.stringify` makes of it. */
function readOwnPoint(group: RawGroup, value: unknown, field: string): Stored | undefined {
  if (typeof value !== 'string') return tryUnwrap(group, value);
  return naming(field, () => decode(group, parseHex(value), { formats: ['compressed'] }));
}

/** A point as bytes in the format `'coordinates'`. It may still be outside its group. */
export function readPoint(group: RawGroup, value: unknown, field: string): Uint8Array {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3) {
    const point = readOwnPoint(group, value, field);
    if (!point) throw misshapen(field, `a point [x, y, 1], or a value of ${group.title}`);
    return encode(group, point, 'coordinates');
  }
  const [x, y, z = [1n]] = Array.from(value, (coordinate, i) =>
    readCoordinate(group, coordinate, `${field}[${i}]`),
  );
  const { fieldSize } = group.engine;
  // (0, 0) is on neither curve, but its bytes would stand for infinity.
  if (isSmall(z, 1n) && !(isSmall(x, 0n) && isSmall(y, 0n))) {
    return integersToBytes([...x, ...y], fieldSize);
  }
  if (isSmall(x, 0n) && isSmall(y, 1n) && isSmall(z, 0n)) {
    return new Uint8Array(2 * x.length * fieldSize);
  }
  throw misshapen(field, 'a point [x, y, 1], or [0, 1, 0] for infinity');
}

export function decodePoint(group: RawGroup, coordinates: Uint8Array, field: string): Stored {
  return naming(field, () => decode(group, coordinates, COORDINATES));
}

export function readValidPoint(group: RawGroup, value: unknown, field: string): Stored {
  return decodePoint(group, readPoint(group, value, field), field);
}

function numeralsOf(group: RawGroup, point: Stored): string[] {
  return bytesToIntegers(encode(group, point, 'coordinates'), group.engine.fieldSize).map(String);
}

export function writeG1(G1: RawGroup, point: Stored): string[] {
  return G1.isIdentity(point) ? ['0', '1', '0'] : [...numeralsOf(G1, point), '1'];
}

export function writeG2(G2: RawGroup, point: Stored): string[][] {
  if (G2.isIdentity(point)) return ['0', '1', '0'].map((real) => [real, '0']);
  const numerals = numeralsOf(G2, point);
  return [numerals.slice(0, 2), numerals.slice(2), ['1', '0']];
}
