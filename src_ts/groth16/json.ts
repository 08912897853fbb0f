// Reads the numbers and points of snarkjs's JSON. Every refusal names the field.

import { PairkitError } from '../errors.js';
import { integersToBytes } from '../integers.js';
import type { RawGroup } from '../raw/group.js';
import { fieldDegree } from '../raw/hashing.js';

/** `BigInt` alone would also take '', ' 1' and '0b1'. The lengths bound the time that it takes. */
const NUMERAL = /^(?:\d{1,1000}|0x[0-9a-f]{1,1000})$/i;

export function misshapen(field: string, expected: string): PairkitError {
  return new PairkitError('INVALID_ENCODING', `${field}: expected ${expected}`);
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
    throw misshapen(field, 'a decimal string, a 0x string, a bigint or a safe integer');
  }
  if (integer < 0n || integer >= bound) throw misshapen(field, `a number from 0 to ${bound - 1n}`);
  return integer;
}

/** The coefficients of a coordinate: one in G1, and [c0, c1] in G2. */
function readCoordinate(group: RawGroup, value: unknown, field: string): bigint[] {
  const { p } = group.engine.params;
  if (fieldDegree(group) === 1) return [readInteger(value, p, field)];
  if (!Array.isArray(value) || value.length !== 2) throw misshapen(field, '[c0, c1]');
  return [0, 1].map((i) => readInteger(value[i], p, `${field}[${i}]`));
}

const isSmall = ([real, imaginary = 0n]: bigint[], value: bigint): boolean =>
  real === value && imaginary === 0n;

/** [x, y, 1], [x, y], or [0, 1, 0] for infinity, as bytes in the format `'coordinates'`. */
export function readPoint(group: RawGroup, value: unknown, field: string): Uint8Array {
  if (!Array.isArray(value) || value.length < 2 || value.length > 3) {
    throw misshapen(field, 'a point [x, y, 1]');
  }
  const [x, y, z = [1n]] = Array.from(value, (coordinate, i) =>
    readCoordinate(group, coordinate, `${field}[${i}]`),
  );
  const { fieldSize } = group.engine;
  if (isSmall(z, 1n)) return integersToBytes([...x, ...y], fieldSize);
  if (isSmall(x, 0n) && isSmall(y, 1n) && isSmall(z, 0n)) {
    return new Uint8Array(2 * x.length * fieldSize);
  }
  throw misshapen(field, 'a point [x, y, 1], or [0, 1, 0] for infinity');
}
