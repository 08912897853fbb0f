// Field elements as users write them (a bigint, or { c0, c1 }) and as lists of coefficients.

import { checkBigint, checkObject } from '../checks.js';
import { PairkitError } from '../errors.js';
import { bytesToIntegers, integersToBytes } from '../integers.js';
import { decode, encode } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { fieldDegree } from '../raw/hashing.js';
import type { Affine, GroupName } from '../types.js';

function checkFp(group: RawGroup, value: unknown, name: string): bigint {
  const integer = checkBigint(value, name);
  if (integer < 0n || integer >= group.engine.params.p) {
    throw new PairkitError('INVALID_ENCODING', `${group.title}: ${name} is not from 0 to p - 1`);
  }
  return integer;
}

/** The coefficients of a coordinate, real part first. */
export function checkCoordinate(group: RawGroup, value: unknown, name: string): bigint[] {
  if (fieldDegree(group) === 1) return [checkFp(group, value, name)];
  const { c0, c1 } = checkObject(value, name);
  return [checkFp(group, c0, `${name}.c0`), checkFp(group, c1, `${name}.c1`)];
}

export function fromAffine(group: RawGroup, point: unknown): Stored {
  const { x, y } = checkObject(point, 'point');
  const coefficients = [...checkCoordinate(group, x, 'x'), ...checkCoordinate(group, y, 'y')];
  const bytes = integersToBytes(coefficients, group.engine.fieldSize);
  return decode(group, bytes, { formats: ['coordinates'] });
}

export function toAffine(group: RawGroup, point: Stored): Affine<GroupName> {
  const [a, b, c, d] = bytesToIntegers(encode(group, point, 'coordinates'), group.engine.fieldSize);
  return fieldDegree(group) === 1 ? { x: a, y: b } : { x: { c0: a, c1: b }, y: { c0: c, c1: d } };
}
