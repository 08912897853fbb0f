// What the raw lists of scalars and of points share. A packed list is one buffer of equal items.

import type { Address } from './abi.js';
import type { Arena } from './arena.js';
import { forEachRange, pieceLength } from './pieces.js';

/** A list's own buffer. It is never changed, and never shown to a user. */
export type Packed = Uint8Array;

export function itemsOf(list: Uint8Array, size: number, offset: number, count: number): Uint8Array {
  return list.subarray(offset * size, (offset + count) * size);
}

/**
 * Makes a list of `length` items from its pieces. `write` puts a piece into the arena and returns
 * its address. `workBytes` is what it allocates for each item.
 */
export function joinPieces(
  arena: Arena,
  { length, size, workBytes = size }: { length: number; size: number; workBytes?: number },
  write: (offset: number, count: number) => Address,
): Uint8Array<ArrayBuffer> {
  const result = new Uint8Array(length * size);
  const { top } = arena;
  let written = 0;
  try {
    forEachRange(length, pieceLength(workBytes), (offset, count) => {
      const at = write(offset, count);
      result.set(arena.bytes.subarray(at, at + count * size), written);
      written += count * size;
      arena.top = top;
    });
  } catch (error) {
    // The earlier pieces may be a witness, and no caller can reach them.
    result.fill(0, 0, written);
    throw error;
  }
  return result;
}

/** `ways` interleaved transforms of 2^bits items. Each result is multiplied by `scale`. */
export interface Transform {
  readonly bits: number;
  readonly ways: number;
  readonly root: Uint8Array;
  readonly scale?: Uint8Array;
}

type Fft = (
  list: Address,
  spare: Address,
  bits: number,
  ways: number,
  root: Address,
  scale: Address,
) => Address;

/** The one call that needs a whole list in the module. */
export function transformInArena(arena: Arena, list: Packed, how: Transform, fft: Fft): Address {
  const root = arena.put(how.root);
  const scale = how.scale ? arena.put(how.scale) : 0;
  const at = arena.allocate(2 * list.length);
  arena.bytes.set(list, at);
  return fft(at, at + list.length, how.bits, how.ways, root, scale);
}

const wordsOf = (list: Packed): Int32Array =>
  new Int32Array(list.buffer, list.byteOffset, list.length / 4);

export function areEqual(a: Packed, b: Packed): boolean {
  if (a.length !== b.length) return false;
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  for (let i = 0; i < ours.length; i++) if (ours[i] !== theirs[i]) return false;
  return true;
}

/** Item k of the result is item indexes[k] of the list. The size is a multiple of 16. */
export function gather(list: Packed, size: number, indexes: Uint32Array): Packed {
  const words = size / 4;
  const from = wordsOf(list);
  const to = new Int32Array(indexes.length * words);
  for (let k = 0, at = 0; k < indexes.length; k++) {
    for (let i = indexes[k] * words, end = at + words; at < end; at += 4, i += 4) {
      to[at] = from[i];
      to[at + 1] = from[i + 1];
      to[at + 2] = from[i + 2];
      to[at + 3] = from[i + 3];
    }
  }
  return new Uint8Array(to.buffer);
}
