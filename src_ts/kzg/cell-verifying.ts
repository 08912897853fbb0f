// Verifies cells by EIP-7594's universal equation. For each cell,
//   commitment - I(tau) + a proof = tau^64 proof,
// where I interpolates the cell, and X^64 is a at all its points. A task checks a weighted sum of
// these equations.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { batchWeights } from '../batch-weights.js';
import { checkBytes } from '../checks.js';
import { Fr, params } from '../entries/bls12-381.js';
import { FrList, G1List } from '../entries/bls12-381/lists.js';
import { cosetOf, extendedRoots, reverseBits } from './domain.js';
import { checkSized, isCellIndex, join, readCells } from './encoding.js';
import { isMultiple } from './openings.js';
import type { CellKey } from './setup.js';
import {
  BYTES_PER_COMMITMENT,
  BYTES_PER_PROOF,
  FIELD_ELEMENTS_PER_CELL as WIDTH,
} from './sizes.js';
import { allHold, cellTasksOf } from './tasks.js';
import type { CellBatch } from './tasks.js';

/** The items without repeats, and where each item is among those. */
function withoutRepeats<T>(items: readonly T[], keyOf: (item: T) => unknown): [T[], number[]] {
  const distinct: T[] = [];
  const known = new Map<unknown, number>();
  const places = items.map((item) => {
    const key = keyOf(item);
    const place = known.get(key) ?? distinct.push(item) - 1;
    known.set(key, place);
    return place;
  });
  return [distinct, places];
}

/** The coefficients of the weighted sum of the cells' interpolation polynomials. */
function sumOfInterpolations(elements: FrList, cosets: readonly number[], weights: FrList): FrList {
  // Cells on the same coset add up first. The sums are interleaved, each backwards: a forward
  // transform then interpolates, and its factor 64 is cheaper to take out at the end.
  const [distinct, places] = withoutRepeats(cosets, (coset) => coset);
  const ways = distinct.length;
  let [rows, columns] = [new Uint32Array(elements.length), new Uint32Array(elements.length)];
  for (let i = 0; i < WIDTH; i++) {
    const row = ((WIDTH - reverseBits(i, 6)) % WIDTH) * ways;
    for (let cell = 0; cell < cosets.length; cell++) {
      rows[cell * WIDTH + i] = row + places[cell];
      columns[cell * WIDTH + i] = cell;
    }
  }
  const sums = weights.combine({ rows, columns, weights: elements, length: WIDTH * ways });

  // On the coset of W^k, the transform gives coefficient j times W^(j k).
  const roots = extendedRoots();
  const order = roots.length;
  [rows, columns] = [rows.subarray(0, sums.length), columns.subarray(0, sums.length)];
  for (let j = 0, at = 0; j < WIDTH; j++) {
    for (const k of distinct) {
      rows[at] = j;
      columns[at++] = (order - j * k) % order;
    }
  }
  const terms = { rows, columns, weights: sums.fft({ interleaved: ways }), length: WIDTH };
  return roots.combine(terms).multiply(Fr.inv(BigInt(WIDTH)));
}

/** Covers every input. The items' lengths are fixed and checked, so no two tasks share a digest. */
function digestOf({ commitments, cellIndices, cells, proofs }: CellBatch): Uint8Array {
  const digest = sha256.create();
  for (const list of [cells, commitments, proofs]) for (const item of list) digest.update(item);
  return digest.update(Uint8Array.from(cellIndices)).digest();
}

function runTask({ monomials, tauTo64 }: CellKey, task: CellBatch): boolean {
  if (!task.cellIndices.every(isCellIndex)) return false;
  const elements = readCells(task.cells);
  const [distinct, places] = withoutRepeats(task.commitments, (bytes) =>
    bytesToHex(checkSized(bytes, BYTES_PER_COMMITMENT, 'commitments')),
  );
  const commitments = G1List.fromBytes(join(distinct, BYTES_PER_COMMITMENT, 'commitments'));
  const proofs = G1List.fromBytes(join(task.proofs, BYTES_PER_PROOF, 'proofs'));

  const weightOf = batchWeights(params, digestOf(task));
  const ofCells = places.map((_, i) => weightOf(i));
  const ofCommitments = distinct.map(() => 0n);
  places.forEach((place, i) => (ofCommitments[place] += ofCells[i]));
  const weights = FrList.from(ofCells);
  const cosets = task.cellIndices.map(cosetOf);

  const product = G1List.concat([commitments, monomials(), proofs]).msm(
    FrList.concat([
      FrList.from(ofCommitments),
      sumOfInterpolations(elements, cosets, weights).multiply(-1n),
      weights.multiply(extendedRoots().pick(cosets.map((k) => WIDTH * k))),
    ]),
  );
  return isMultiple(product, proofs.msm(weights), tauTo64);
}

export function verifyCells(key: CellKey, batch: CellBatch): boolean {
  return allHold(cellTasksOf(batch, checkBytes), (task) => runTask(key, task));
}
