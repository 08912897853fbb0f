// Extends a blob to its cells, and recovers them from any half (EIP-7594).

import { checkBytes, checkList } from '../checks.js';
import { params } from '../entries/bls12-381.js';
import { FrList } from '../entries/bls12-381/lists.js';
import { PairkitError } from '../errors.js';
import type { Bytes } from '../types.js';
import { cosetOf, EXTENDED_ROOT, extendedRoots, interpolate } from './domain.js';
import { isCellIndex, readBlob, readCells, split } from './encoding.js';
import { proveCells } from './fk20.js';
import type { Fk20Points } from './setup.js';
import {
  BYTES_PER_CELL,
  CELLS_PER_EXT_BLOB as CELLS,
  FIELD_ELEMENTS_PER_BLOB,
  FIELD_ELEMENTS_PER_CELL as WIDTH,
} from './sizes.js';
import { checkNumber } from './tasks.js';

/** The 128 cells of an extended blob, and the proof of each. */
export interface CellsAndProofs {
  cells: Bytes[];
  proofs: Bytes[];
}

/** Its powers avoid the roots of unity, where the recovery would divide by 0. */
const SHIFT = 7n;

function cellsOf(values: FrList, coefficients: FrList): Bytes[] {
  const extension = coefficients.fft({ shift: EXTENDED_ROOT }).bitReverse();
  return [values, extension].flatMap((half) => split(half.toBytes(), BYTES_PER_CELL));
}

/** @internal */
export function extend(blob: Uint8Array): Bytes[] {
  const values = readBlob(blob);
  return cellsOf(values, interpolate(values));
}

/** @internal */
export function extendAndProve(points: Fk20Points, blob: Uint8Array): CellsAndProofs {
  const values = readBlob(blob);
  const coefficients = interpolate(values);
  return { cells: cellsOf(values, coefficients), proofs: proveCells(points, coefficients) };
}

function checkIndices(cellIndices: unknown, cells: number): number[] {
  const indices = checkList(cellIndices, 'cellIndices', CELLS, checkNumber);
  const refuse = (message: string, index?: number): never => {
    throw new PairkitError('INVALID_ARGUMENT', message, { index });
  };
  if (indices.length !== cells) refuse(`cellIndices: ${indices.length} for ${cells} cells`);
  if (cells < CELLS / 2) refuse(`cells: recovery needs ${CELLS / 2}, got ${cells}`);
  indices.forEach((value, i) => {
    if (!isCellIndex(value)) refuse(`cellIndices: expected 0 to ${CELLS - 1}, got ${value}`, i);
    if (value === indices[i - 1]) refuse(`cellIndices: ${value} is repeated`, i);
    if (value < indices[i - 1]) refuse('cellIndices: must be in ascending order', i);
  });
  return indices;
}

/** The 128 coefficients of the polynomial in X^64 that is 0 on these cells. */
function vanishingOn(missing: readonly number[]): FrList {
  let product = FrList.powers(0n, CELLS);
  for (const cellIndex of missing) {
    const root = extendedRoots().at(WIDTH * cosetOf(cellIndex));
    const timesVariable = FrList.concat([FrList.zeros(1), product.slice(0, -1)]);
    product = timesVariable.subtract(product.multiply(root));
  }
  return product;
}

/** With Z for that polynomial, p Z is known everywhere. Divides it by Z. */
function recoverCoefficients(indices: readonly number[], elements: FrList): FrList {
  const places = Array.from({ length: CELLS }, (_, cellIndex) => indices.indexOf(cellIndex));
  const gap = FrList.zeros(WIDTH);
  const known = FrList.concat(
    places.map((place) => (place < 0 ? gap : elements.slice(place * WIDTH, (place + 1) * WIDTH))),
  );
  const vanishing = vanishingOn([...places.keys()].filter((cellIndex) => places[cellIndex] < 0));
  const repeated = (period: FrList): FrList => FrList.concat(new Array<FrList>(WIDTH).fill(period));
  const product = known.bitReverse().multiply(repeated(vanishing.fft())).ifft();
  const inverses = vanishing.fft({ shift: SHIFT ** BigInt(WIDTH) % params.r }).invert();
  const quotient = product
    .fft({ shift: SHIFT })
    .multiply(repeated(inverses))
    .ifft({ shift: SHIFT });

  const surplus = quotient.slice(FIELD_ELEMENTS_PER_BLOB);
  if (surplus.equals(FrList.zeros(surplus.length)))
    return quotient.slice(0, FIELD_ELEMENTS_PER_BLOB);
  throw new PairkitError('INVALID_ARGUMENT', 'cells: no blob has these cells at these indices');
}

/** @internal */
export function recover(
  points: Fk20Points,
  cellIndices: readonly number[],
  cells: readonly Uint8Array[],
): CellsAndProofs {
  const given = checkList(cells, 'cells', CELLS, checkBytes);
  const coefficients = recoverCoefficients(
    checkIndices(cellIndices, given.length),
    readCells(given),
  );
  return {
    cells: cellsOf(coefficients.fft().bitReverse(), coefficients),
    proofs: proveCells(points, coefficients),
  };
}
