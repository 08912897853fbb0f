import { checkList, checkObject, wrongType } from '../../checks.js';
import type { CellsAndProofs } from '../../kzg/cells.js';
import { portableSetups } from '../../kzg/portable.js';
import type { PortableSetup } from '../../kzg/portable.js';
import { CELLS_PER_EXT_BLOB } from '../../kzg/sizes.js';
import { blobTasksOf, cellTasksOf, checkNumber, MAX_BLOBS } from '../../kzg/tasks.js';
import type { BlobBatch, CellBatch, Tasks } from '../../kzg/tasks.js';
import { checkSameLength } from '../../lists/fr-list.js';
import type { Bytes } from '../../types.js';
import { createCopier } from '../copies.js';
import { allTrue, createShare, evenLength, needsOfLists, rememberPlans } from '../job.js';
import type { Job, Needs, Task } from '../job.js';
import type { KzgCall, KzgInput } from '../tasks/blobs.js';

/** Each part costs one more pairing check. Short ones let a fast core take more of them. */
const BLOBS_PER_PART = 16;
const CELLS_PER_PART = 512;

/** Every worker needs all of it. */
const shareOf = /* @__PURE__ */ rememberPlans((setup: PortableSetup) => createShare(setup.bytes()));

function tasksOf<Call extends KzgCall, Output>(
  kzg: unknown,
  call: Call,
  inputs: readonly KzgInput<Call>[],
): { needs: Needs; tasks: Task<Output>[] } {
  const setup = portableSetups.get(checkObject(kzg, 'kzg')[call] as object);
  if (!setup) throw wrongType('kzg', `an object with ${call} of 'pairkit/kzg' or createKzg`, kzg);
  const share = shareOf(setup, 0);
  return {
    needs: needsOfLists(setup.lists),
    tasks: inputs.map((input) => ({ name: 'callKzg', share, input: () => [call, input] })),
  };
}

/** One task for each blob. */
function forEachBlob<Call extends KzgCall, Result>(
  kzg: unknown,
  call: Call,
  inputs: readonly KzgInput<Call>[],
): Job<Result[], Result> {
  const { needs, tasks } = tasksOf<Call, Result>(kzg, call, inputs);
  return {
    needs,
    tasks: tasks.map((task, item) => ({ ...task, item })),
    isPublic: true,
    finish: (outputs) => [...outputs],
  };
}

const copyList = (list: unknown, name: string): Uint8Array[] =>
  checkList(list, name, MAX_BLOBS, createCopier());

export const commitmentsJob = (kzg: unknown, blobs: unknown): Job<Bytes[], Bytes> =>
  forEachBlob(kzg, 'blobToKzgCommitment', copyList(blobs, 'blobs'));

export const cellsJob = (kzg: unknown, blobs: unknown): Job<CellsAndProofs[], CellsAndProofs> =>
  forEachBlob(kzg, 'computeCellsAndKzgProofs', copyList(blobs, 'blobs'));

export function blobProofsJob(kzg: unknown, blobList: unknown, list: unknown): Job<Bytes[], Bytes> {
  const [blobs, commitments] = [copyList(blobList, 'blobs'), copyList(list, 'commitments')];
  checkSameLength('commitments', commitments.length, blobs.length);
  const inputs = blobs.map((blob, i) => [blob, commitments[i]]);
  return forEachBlob(kzg, 'computeBlobKzgProof', inputs);
}

export function recoveryJob(kzg: unknown, blobs: unknown): Job<CellsAndProofs[], CellsAndProofs> {
  const copy = createCopier();
  const inputs = checkList(blobs, 'blobs', MAX_BLOBS, (blob, name, index) => {
    const { cellIndices, cells } = checkObject(blob, name, index);
    const [indicesName, cellsName] = [`blobs[${index}].cellIndices`, `blobs[${index}].cells`];
    return [
      checkList(cellIndices, indicesName, CELLS_PER_EXT_BLOB, checkNumber),
      checkList(cells, cellsName, CELLS_PER_EXT_BLOB, copy),
    ] as [number[], Uint8Array[]];
  });
  return forEachBlob(kzg, 'recoverCellsAndKzgProofs', inputs);
}

function verification<Call extends KzgCall>(
  kzg: unknown,
  call: Call,
  parts: Tasks<KzgInput<Call>>,
): Job<boolean, boolean> {
  return { ...tasksOf<Call, boolean>(kzg, call, parts ?? []), ...allTrue(parts !== undefined) };
}

export function blobBatchJob(
  workers: number,
  kzg: unknown,
  batch: BlobBatch,
): Job<boolean, boolean> {
  const length = evenLength(batch.blobs?.length, workers, BLOBS_PER_PART);
  return verification(kzg, 'verifyBlobKzgProofBatch', blobTasksOf(batch, createCopier(), length));
}

export function cellBatchJob(
  workers: number,
  kzg: unknown,
  batch: CellBatch,
): Job<boolean, boolean> {
  const length = evenLength(batch.cells?.length, workers, CELLS_PER_PART);
  return verification(kzg, 'verifyCellKzgProofBatch', cellTasksOf(batch, createCopier(), length));
}
