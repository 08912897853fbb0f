// The KZG calls, on one blob or on a part of a batch. Their share is the setup.

import { G2 } from '../../entries/bls12-381.js';
import { G1List } from '../../entries/bls12-381/lists.js';
import { commit, proveBlob } from '../../kzg/blob-proving.js';
import { verifyBlobs } from '../../kzg/blob-verifying.js';
import { verifyCells } from '../../kzg/cell-verifying.js';
import { extendAndProve, recover } from '../../kzg/cells.js';
import { deriveParts } from '../../kzg/derive.js';
import type { SetupParts } from '../../kzg/derive.js';
import type { SetupBytes } from '../../kzg/portable.js';
import type { BlobBatch, CellBatch } from '../../kzg/tasks.js';
import { PointList } from '../../lists/point-list.js';
import type { Handler } from './handler.js';

const CALLS = {
  blobToKzgCommitment: ({ lagrange }: SetupParts, blob: Uint8Array) => commit(lagrange, blob),
  computeBlobKzgProof: ({ lagrange }: SetupParts, [blob, commitment]: Uint8Array[]) =>
    proveBlob(lagrange, blob, commitment),
  computeCellsAndKzgProofs: ({ fk20 }: SetupParts, blob: Uint8Array) => extendAndProve(fk20, blob),
  recoverCellsAndKzgProofs: ({ fk20 }: SetupParts, [indices, cells]: [number[], Uint8Array[]]) =>
    recover(fk20, indices, cells),
  verifyBlobKzgProofBatch: ({ tau }: SetupParts, batch: BlobBatch) => verifyBlobs(tau, batch),
  verifyCellKzgProofBatch: ({ cellKey }: SetupParts, batch: CellBatch) =>
    verifyCells(cellKey, batch),
};

export type KzgCall = keyof typeof CALLS;
export type KzgInput<Call extends KzgCall> = Parameters<(typeof CALLS)[Call]>[1];

const listOf = (bytes?: Uint8Array): G1List | undefined =>
  bytes && PointList.vouchFor(G1List.fromBytesUnchecked(bytes));

export const callKzg: Handler<[KzgCall, never], unknown, SetupBytes, SetupParts> = {
  load: (_, bytes) =>
    deriveParts({
      tau: () => G2.fromBytes(bytes.tau!),
      tauTo64: () => G2.fromBytes(bytes.tauTo64!),
      lagrange: () => listOf(bytes.lagrange)!,
      monomials: () => listOf(bytes.monomials),
      fk20: () => listOf(bytes.fk20),
    }),
  run: (_, [call, input], parts) => CALLS[call](parts, input),
};
