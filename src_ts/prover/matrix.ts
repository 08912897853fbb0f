// The matrices A and B of a .zkey: a row for each constraint, and a column for each wire.

import { isInvalidData, PairkitError } from '../errors.js';
import type { Cursor } from '../groth16/cursor.js';
import type { ScalarList } from '../lists/fr-list.js';
import { forEachRange } from '../raw/pieces.js';
import type { Lists } from './lists.js';
import { broken, takeRest } from './sections.js';

const MAX_ENTRIES = 2 ** 26;
/** A matrix may have more entries than a list can. Pieces also bound the copies made in loading. */
const PIECE_LENGTH = 2 ** 20;
/** The matrix, the row and the column in 4 bytes each, then the weight. */
const ENTRY_BYTES = 44;
const WEIGHT_AT = 12;

/** Some entries of a matrix, as `FrList.combine` takes them. Each weight is 2^512 times too large. */
export interface MatrixPiece {
  readonly rows: Uint32Array;
  readonly columns: Uint32Array;
  readonly weights: ScalarList;
  readonly length: number;
}

/** The sum of one or more pieces. */
export type Matrix = readonly MatrixPiece[];

export interface Shape {
  readonly rowCount: number;
  readonly wireCount: number;
}

/** Checks the positions of some entries, and counts those of A and of B. */
function countEntries(file: DataView, first: number, count: number, shape: Shape): number[] {
  const counts = [0, 0];
  for (let i = first; i < first + count; i++) {
    const at = i * ENTRY_BYTES;
    const matrix = file.getUint32(at, true);
    const isInside =
      file.getUint32(at + 4, true) < shape.rowCount &&
      file.getUint32(at + 8, true) < shape.wireCount;
    if (matrix > 1 || !isInside) throw broken(`coefficient ${i} lies outside the circuit`);
    counts[matrix]++;
  }
  return counts;
}

/** Collects the `count` entries of one matrix that come next. */
function gather(lists: Lists, file: DataView, first: number, count: number, matrix: number) {
  const [rows, columns] = [new Uint32Array(count), new Uint32Array(count)];
  const weights = new DataView(new ArrayBuffer(32 * count));
  for (let at = first * ENTRY_BYTES, k = 0; k < count; at += ENTRY_BYTES) {
    if (file.getUint32(at, true) !== matrix) continue;
    rows[k] = file.getUint32(at + 4, true);
    columns[k] = file.getUint32(at + 8, true);
    for (let byte = 0; byte < 32; byte += 4) {
      weights.setInt32(32 * k + 28 - byte, file.getInt32(at + WEIGHT_AT + byte, true));
    }
    k++;
  }
  try {
    return { rows, columns, weights: lists.FrList.fromBytes(new Uint8Array(weights.buffer)) };
  } catch (error) {
    if (!isInvalidData(error)) throw error;
    // The list's index counts the entries of this matrix and piece only.
    let entry = first - 1;
    for (let k = 0; k <= error.index!;) {
      if (file.getUint32(++entry * ENTRY_BYTES, true) === matrix) k++;
    }
    throw broken(`coefficient ${entry} is not below r`);
  }
}

export function readMatrices(lists: Lists, section: Cursor, shape: Shape): Matrix[] {
  const field = 'the coefficients';
  const total = section.count(4, field);
  const { buffer, byteOffset, length } = takeRest(section, total * ENTRY_BYTES, field);
  if (total > MAX_ENTRIES) {
    throw new PairkitError('TOO_LARGE', `${total} coefficients, but the limit is ${MAX_ENTRIES}`);
  }
  // snarkjs gives the constant wire a row of its own.
  if (total === 0) throw broken('it has no coefficients');

  const file = new DataView(buffer, byteOffset, length);
  const matrices: MatrixPiece[][] = [[], []];
  forEachRange(total, PIECE_LENGTH, (first, count) => {
    countEntries(file, first, count, shape).forEach((entries, matrix) => {
      matrices[matrix].push({
        ...gather(lists, file, first, entries, matrix),
        length: shape.rowCount,
      });
    });
  });
  return matrices;
}
