// The functions on the built-in ceremony.

import type { Bytes } from '../types.js';
import { commit, proveAt, proveBlob } from './blob-proving.js';
import { verifyBlob, verifyBlobs } from './blob-verifying.js';
import { verifyCells } from './cell-verifying.js';
import { extend, extendAndProve, recover } from './cells.js';
import type { CellsAndProofs } from './cells.js';
import { cellKey, fk20, lagrange, tau } from './ceremony/parts.js';
import { portableCellKey, portableFk20, portableLagrange, portableTau } from './ceremony/parts.js';
import { runPrecompile, verifyOpening } from './openings.js';
import { onSetup } from './portable.js';

/**
 * The commitment of 48 bytes to a blob, which is 4096 field elements of 32 big-endian bytes.
 * @throws `INVALID_ENCODING` for a wrong length, or with the `index` of an element of r or more
 */
export const blobToKzgCommitment = /* @__PURE__ */ onSetup(
  portableLagrange,
  (blob: Uint8Array): Bytes => commit(lagrange, blob),
);

/** The value y of the blob's polynomial at the field element z, after the proof of that. */
export function computeKzgProof(blob: Uint8Array, z: Uint8Array): [proof: Bytes, y: Bytes] {
  return proveAt(lagrange, blob, z);
}

/** The proof for `verifyBlobKzgProof`. It does not test that the commitment is this blob's. */
export const computeBlobKzgProof = /* @__PURE__ */ onSetup(
  portableLagrange,
  (blob: Uint8Array, commitment: Uint8Array): Bytes => proveBlob(lagrange, blob, commitment),
);

/** Is the committed polynomial y at z? */
export function verifyKzgProof(
  commitment: Uint8Array,
  z: Uint8Array,
  y: Uint8Array,
  proof: Uint8Array,
): boolean {
  return verifyOpening(tau, { commitment, z, y, proof });
}

/** Is this the blob's commitment? */
export function verifyBlobKzgProof(
  blob: Uint8Array,
  commitment: Uint8Array,
  proof: Uint8Array,
): boolean {
  return verifyBlob(tau, blob, commitment, proof);
}

/**
 * `verifyBlobKzgProof` for all of up to 2^16 blobs. An empty batch is `true`, and lists of
 * different lengths are `false`.
 */
export const verifyBlobKzgProofBatch = /* @__PURE__ */ onSetup(
  portableTau,
  (
    blobs: readonly Uint8Array[],
    commitments: readonly Uint8Array[],
    proofs: readonly Uint8Array[],
  ): boolean => verifyBlobs(tau, { blobs, commitments, proofs }),
);

/** Extends a blob to 128 cells of 2048 bytes. Any 64 of them give back the rest. */
export function computeCells(blob: Uint8Array): Bytes[] {
  return extend(blob);
}

/** `computeCells`, with a proof for each cell. */
export const computeCellsAndKzgProofs = /* @__PURE__ */ onSetup(
  portableFk20,
  (blob: Uint8Array): CellsAndProofs => extendAndProve(fk20, blob),
);

/**
 * All cells and proofs of a blob, from 64 or more of its cells. Verify those first: any 64 cells
 * belong to some blob.
 * @throws `INVALID_ARGUMENT` unless the indices ascend, and some blob has these cells
 */
export const recoverCellsAndKzgProofs = /* @__PURE__ */ onSetup(
  portableFk20,
  (cellIndices: readonly number[], cells: readonly Uint8Array[]): CellsAndProofs =>
    recover(fk20, cellIndices, cells),
);

/**
 * Is each of up to 2^20 cells the one at its index, in the blob of its commitment? They may come in
 * any order, and repeat. An empty batch is `true`, and lists of different lengths are `false`.
 */
export const verifyCellKzgProofBatch = /* @__PURE__ */ onSetup(
  portableCellKey,
  (
    commitments: readonly Uint8Array[],
    cellIndices: readonly number[],
    cells: readonly Uint8Array[],
    proofs: readonly Uint8Array[],
  ): boolean => verifyCells(cellKey, { commitments, cellIndices, cells, proofs }),
);

/**
 * The precompile 0x0a. It takes the versioned hash, z, y, the commitment and the proof in 192
 * bytes, and gives 4096 and r in 64.
 * @throws `PairkitError` wherever the precompile fails, so also for a wrong proof
 */
export function pointEvaluation(input: Uint8Array): Bytes {
  return runPrecompile(tau, input);
}
