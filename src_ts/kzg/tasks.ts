// A batch to verify is cut into tasks: shorter batches, which do not depend on each other. The
// whole holds if all of them do. That bounds the memory, and lets tasks run anywhere.
// A pool cuts batches too, so this file imports no curve.

import { checkList, wrongType } from '../checks.js';
import { falseIfInvalid } from '../errors.js';
import { forEachRange } from '../raw/pieces.js';

export const MAX_BLOBS = 2 ** 16;
const MAX_CELLS = 2 ** 20;
/** A task's one pairing check is then about 1% of its time. */
const BLOBS_PER_TASK = 64;
/** Their elements take 4 MiB. */
const CELLS_PER_TASK = 2048;

export type BlobBatch<Item = Uint8Array> = Readonly<
  Record<'blobs' | 'commitments' | 'proofs', readonly Item[]>
>;

export type CellBatch<Item = Uint8Array> = Readonly<
  Record<'commitments' | 'cells' | 'proofs', readonly Item[]> & { cellIndices: readonly number[] }
>;

/** `undefined` stands for a batch whose lists differ in length, which is false. */
export type Tasks<Batch> = readonly Batch[] | undefined;

type CheckItem<Item> = (item: unknown, name: string, index: number) => Item;

export function checkNumber(value: unknown, name: string, index: number): number {
  if (typeof value !== 'number') throw wrongType(name, 'number', value, index);
  return value;
}

function cut<Batch extends Record<string, readonly unknown[]>>(
  batch: Batch,
  length: number,
): Tasks<Batch> {
  const lists = Object.entries(batch);
  const total = lists[0][1].length;
  if (lists.some(([, list]) => list.length !== total)) return undefined;
  const tasks: Batch[] = [];
  forEachRange(total, length, (offset, count) => {
    const parts = lists.map(([name, list]) => [name, list.slice(offset, offset + count)]);
    tasks.push(Object.fromEntries(parts) as Batch);
  });
  return tasks;
}

/** Checks the types and the limit first, so that a task never throws for its input. */
export function blobTasksOf<Item>(
  { blobs, commitments, proofs }: BlobBatch<Item>,
  checkItem: CheckItem<Item>,
  length = BLOBS_PER_TASK,
): Tasks<BlobBatch<Item>> {
  const batch = {
    blobs: checkList(blobs, 'blobs', MAX_BLOBS, checkItem),
    commitments: checkList(commitments, 'commitments', MAX_BLOBS, checkItem),
    proofs: checkList(proofs, 'proofs', MAX_BLOBS, checkItem),
  };
  return cut(batch, length);
}

/** As `blobTasksOf`. */
export function cellTasksOf<Item>(
  { commitments, cellIndices, cells, proofs }: CellBatch<Item>,
  checkItem: CheckItem<Item>,
  length = CELLS_PER_TASK,
): Tasks<CellBatch<Item>> {
  const batch = {
    commitments: checkList(commitments, 'commitments', MAX_CELLS, checkItem),
    cellIndices: checkList(cellIndices, 'cellIndices', MAX_CELLS, checkNumber),
    cells: checkList(cells, 'cells', MAX_CELLS, checkItem),
    proofs: checkList(proofs, 'proofs', MAX_CELLS, checkItem),
  };
  return cut(batch, length);
}

/** Runs the tasks in turn. One with data that cannot be read is false. */
export function allHold<Batch>(tasks: Tasks<Batch>, run: (task: Batch) => boolean): boolean {
  return tasks !== undefined && falseIfInvalid(() => tasks.every((task) => run(task)));
}
