// Keys and signatures, which callers give as bytes or as points.

import { asBytes, checkList, wrongType } from '../checks.js';
import { isInvalidData, PairkitError } from '../errors.js';
import { forEachPiece } from '../raw/pieces.js';
import { decodeList, encode } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { decodePublicList } from '../raw/joint-test.js';
import { tryUnwrap } from '../typed/value.js';
import type { Suite } from './suite.js';

/** Lists are worked on this many items at a time: enough to share work, and little memory. */
export const PIECE_LENGTH = 1024;

/** A point whose type is checked, but not yet its bytes. It has one of the two fields. */
export interface PointInput {
  readonly bytes?: Uint8Array;
  readonly stored?: Stored;
}

export function checkPoint(
  group: RawGroup,
  value: unknown,
  name: string,
  index?: number,
): PointInput {
  const stored = tryUnwrap(group, value);
  if (stored) return { stored };
  const bytes = asBytes(value);
  if (bytes) return { bytes };
  throw wrongType(name, `Uint8Array or ${group.title}`, value, index);
}

export function checkPoints(
  group: RawGroup,
  list: unknown,
  name: string,
  limit: number,
): PointInput[] {
  return checkList(list, name, limit, (item, _, index) => checkPoint(group, item, name, index));
}

/** Each point has one encoding, so valid inputs are equal exactly when these bytes are. */
export function bytesOf({ format }: Suite, group: RawGroup, input: PointInput): Uint8Array {
  return input.bytes ?? encode(group, input.stored!, format);
}

/** Decodes all that are bytes together. An error's index counts from `offset`. */
export function readPoints(
  { format }: Suite,
  group: RawGroup,
  inputs: readonly PointInput[],
  offset = 0,
  skipSubgroupCheck = false,
): Stored[] {
  const positions: number[] = [];
  inputs.forEach(({ bytes }, i) => bytes && positions.push(i));
  const decoded = (skipSubgroupCheck ? decodeList : decodePublicList)(
    group,
    positions.map((i) => inputs[i].bytes!),
    { formats: [format], skipSubgroupCheck },
    (index) => offset + positions[index],
  );
  let next = 0;
  return inputs.map(({ stored }) => stored ?? decoded[next++]);
}

/** Refuses infinity: the zero key would have signed every message. */
export function checkFinite(group: RawGroup, point: Stored, index?: number): Stored {
  if (group.isIdentity(point)) throw unusable(`${group.title}: the point at infinity`, index);
  return point;
}

export function readFinitePoints(
  suite: Suite,
  group: RawGroup,
  inputs: readonly PointInput[],
  offset = 0,
  skipSubgroupCheck = false,
): Stored[] {
  const points = readPoints(suite, group, inputs, offset, skipSubgroupCheck);
  return points.map((point, i) => checkFinite(group, point, offset + i));
}

/** The sum of a list that is not empty. */
export function sumPoints(
  suite: Suite,
  group: RawGroup,
  inputs: readonly PointInput[],
  read: typeof readPoints,
): Stored {
  if (inputs.length === 0) throw unusable('there is nothing to aggregate');
  const sums: Stored[] = [];
  forEachPiece(inputs, PIECE_LENGTH, (piece, offset) => {
    sums.push(group.sum(read(suite, group, piece, offset)));
  });
  return group.sum(sums);
}

export function sumKeys(suite: Suite, keys: readonly PointInput[]): Stored {
  const sum = sumPoints(suite, suite.keys, keys, readFinitePoints);
  if (suite.keys.isIdentity(sum)) throw unusable('the keys add up to infinity');
  return sum;
}

const unusableData = new WeakSet<object>();

/** Refuses data that is well formed but that no scheme accepts. */
export function unusable(message: string, index?: number): PairkitError {
  const error = new PairkitError('INVALID_ARGUMENT', message, { index });
  unusableData.add(error);
  return error;
}

/** Runs a verification, in which bad data means `false`. Every other failure is thrown. */
export function falseIfInvalid(verification: () => boolean): boolean {
  try {
    return verification();
  } catch (error) {
    if (isInvalidData(error) || unusableData.has(error as object)) return false;
    throw error;
  }
}
