// Long lists go through a module in pieces, which bounds its memory.

export const PIECE_BYTES = 1 << 20;

/** How many items of this size make a piece. */
export function pieceLength(itemBytes: number): number {
  return Math.floor(PIECE_BYTES / itemBytes);
}

/**
 * Cuts `total` items into consecutive ranges of at most `length`. Where items differ, `length` is a
 * function that tells it, at least 1, for the range that starts at an offset.
 */
export function forEachRange(
  total: number,
  length: number | ((offset: number) => number),
  visit: (offset: number, count: number) => void,
): void {
  for (let offset = 0, count; offset < total; offset += count) {
    count = Math.min(total - offset, typeof length === 'number' ? length : length(offset));
    visit(offset, count);
  }
}

/** `forEachRange` for an array. */
export function forEachPiece<T>(
  list: readonly T[],
  length: number | ((offset: number) => number),
  visit: (piece: readonly T[], offset: number) => void,
): void {
  forEachRange(list.length, length, (offset, count) =>
    visit(list.slice(offset, offset + count), offset),
  );
}
