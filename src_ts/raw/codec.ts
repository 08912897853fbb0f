// Stored values to and from bytes. Both directions wipe: a point or a pairing may be a key.

import { PairkitError } from '../errors.js';
import type { ErrorCode } from '../errors.js';
import type { Bytes } from '../types.js';
import { FORMAT_ID, STATUS } from './abi.js';
import type { Format } from './abi.js';
import type { RawGroup, Stored } from './group.js';
import { forEachPiece, pieceLength } from './pieces.js';

export interface DecodeOptions {
  /** With several formats, the length of each encoding picks the first that fits. */
  readonly formats: readonly Format[];
  /** Such a value may only be added, encoded or tested. It must never become a typed point. */
  readonly skipSubgroupCheck?: boolean;
}

export const FAILURES: Readonly<Record<number, readonly [ErrorCode, string]>> = {
  [STATUS.badFlags]: ['INVALID_ENCODING', 'the flag bits do not belong to this format'],
  [STATUS.badInfinity]: ['INVALID_ENCODING', 'flagged as infinity, but other bits are set'],
  [STATUS.outOfRange]: ['INVALID_ENCODING', 'a coordinate is not below p'],
  [STATUS.notOnCurve]: ['NOT_ON_CURVE', 'not on the curve'],
  [STATUS.halvesSwapped]: [
    'NOT_ON_CURVE',
    'not on the curve, but would be with c0 and c1 swapped in x and y: check their order',
  ],
  [STATUS.notInSubgroup]: ['NOT_IN_SUBGROUP', 'not in the subgroup of order r'],
};

export function encodedSize(group: RawGroup, format: Format): number {
  const size = group.engine.core.encoded_size(group.id, FORMAT_ID[format]);
  if (size > 0) return size;
  throw new PairkitError('INVALID_ARGUMENT', `format: ${group.title} has no '${format}'`);
}

/** Encoding takes under 10 KiB of the C stack on any curve, and less time than wiping it all. */
const ENCODING_STACK_BYTES = 24 << 10;

export function encode(group: RawGroup, value: Stored, format: Format): Bytes {
  const size = encodedSize(group, format);
  return group.engine.runAndWipe((core, arena) => {
    const out = arena.allocate(size);
    core.encode(group.id, out, arena.put(value), FORMAT_ID[format]);
    return arena.read(out, size);
  }, ENCODING_STACK_BYTES);
}

function decodeAll(
  group: RawGroup,
  list: readonly Uint8Array[],
  { formats, skipSubgroupCheck }: DecodeOptions,
  indexInError: (index: number) => number | undefined,
): Stored[] {
  const refuse = (code: ErrorCode, reason: string, index: number): PairkitError =>
    new PairkitError(code, `${group.title}: ${reason}`, { index: indexInError(index) });

  const sizes = formats.map((format) => encodedSize(group, format));
  const misfit = list.findIndex((bytes) => !sizes.includes(bytes.length));
  if (misfit >= 0) {
    const expected = formats.map((format, i) => `${sizes[i]} bytes (${format})`).join(' or ');
    throw refuse('INVALID_ENCODING', `expected ${expected}, got ${list[misfit].length}`, misfit);
  }

  // Each call of the core takes encodings of one format.
  const lengthOfRun = (offset: number): number => {
    const size = list[offset].length;
    const limit = pieceLength(size + group.size);
    let count = 1;
    while (count < limit && list[offset + count]?.length === size) count++;
    return count;
  };

  return group.engine.runAndWipe((core, arena) => {
    const values: Stored[] = [];
    const failed = arena.allocate(4);
    const top = arena.top;
    forEachPiece(list, lengthOfRun, (piece, offset) => {
      const count = piece.length;
      const size = piece[0].length;
      const out = arena.allocate(count * group.size);
      const bytes = arena.putList(piece, size);
      const format = FORMAT_ID[formats[sizes.indexOf(size)]];
      const checkSubgroup = skipSubgroupCheck ? 0 : 1;
      const status = core.decode(group.id, out, bytes, count, format, checkSubgroup, failed);
      if (status !== STATUS.ok) {
        throw refuse(...FAILURES[status], offset + arena.view.getUint32(failed, true));
      }
      arena.readList(out, group.size, count, values);
      arena.top = top;
    });
    return values;
  });
}

export function decode(group: RawGroup, bytes: Uint8Array, options: DecodeOptions): Stored {
  return decodeAll(group, [bytes], options, () => undefined)[0];
}

/** An error gives the index of a bad encoding, through `indexInError` if this is part of a list. */
export function decodeList(
  group: RawGroup,
  list: readonly Uint8Array[],
  options: DecodeOptions,
  indexInError = (index: number): number => index,
): Stored[] {
  return decodeAll(group, list, options, indexInError);
}
