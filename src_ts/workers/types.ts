import type { BatchItem, Bls } from '../bls/types.js';
import type { Groth16Number } from '../groth16/types.js';
import type { CellsAndProofs } from '../kzg/cells.js';
import type { Kzg } from '../kzg/create.js';
import type { ScalarList } from '../lists/fr-list.js';
import type { PointList } from '../lists/point-list.js';
import type { ProofWithSignals, ProveOptions, Prover } from '../prover/types.js';
import type { Curve } from '../typed/curve.js';
import type { GTElement } from '../typed/gt.js';
import type { Pair } from '../typed/pairings.js';
import type { Point } from '../typed/point.js';
import type { Bytes, GroupName } from '../types.js';

/**
 * Gets a task to `runTask` of `pairkit/tasks`, wherever that runs, and gives back its bytes. A task
 * may safely run twice. `worker` counts from 0: sending each number to one place lets that place
 * keep only its own share of a key. `signal` aborts when the task should stop.
 */
export type RunTask = (
  task: Bytes,
  context: { readonly signal: AbortSignal; readonly worker: number },
) => Uint8Array | PromiseLike<Uint8Array>;

/** The options of `createPool`. */
export interface PoolOptions {
  /** How many tasks run at once, from 1 to 1,024. By default, one for each core. */
  readonly workers?: number;
  /** Runs each task elsewhere, in place of the pool's own threads. Whatever runs it must be trusted. */
  readonly run?: RunTask;
  /** In a browser: where the page's own origin serves the file `pairkit/pool-worker`. */
  readonly workerUrl?: string | URL;
}

/** The last argument of each job. */
export interface JobOptions {
  /** Stops the job, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * Each job gives what its synchronous namesake gives, and rejects with what that throws, or with
 * `WORKER_FAILED`. It has read its arguments by the time that it returns its promise.
 */
export interface Pool {
  /** How many tasks run at once. */
  readonly workers: number;
  /** `points.msm(scalars)`. Each worker keeps its share of the points while the list lives. */
  msm<C extends string, G extends GroupName>(
    points: PointList<C, G>,
    scalars: ScalarList<C>,
    options?: JobOptions,
  ): Promise<Point<C, G>>;
  /** `curve.pairingProduct(pairs)`. */
  pairingProduct<C extends string>(
    curve: Pick<Curve<C>, 'G1'>,
    pairs: readonly Pair<C>[],
    options?: JobOptions,
  ): Promise<GTElement<C>>;
  /** `curve.pairingCheck(pairs)`. */
  pairingCheck<C extends string>(
    curve: Pick<Curve<C>, 'G1'>,
    pairs: readonly Pair<C>[],
    options?: JobOptions,
  ): Promise<boolean>;
  /** `bls.verifyBatch(items)`. A `hash` that was given to `createBls` runs on the caller's thread. */
  verifyBatch<C extends string, G extends GroupName>(
    bls: Bls<C, G>,
    items: readonly BatchItem<C, G>[],
    options?: JobOptions,
  ): Promise<boolean>;
  /** `prover.prove(witness)`. The workers see the witness, and keep their shares of the key. */
  prove(
    prover: Prover,
    witness: Uint8Array | readonly Groth16Number[],
    options?: JobOptions & ProveOptions,
  ): Promise<ProofWithSignals>;
  /** `kzg.blobToKzgCommitment` of up to 2^16 blobs. An error's `index` is that of the blob. */
  blobsToKzgCommitments(
    kzg: Pick<Kzg, 'blobToKzgCommitment'>,
    blobs: readonly Uint8Array[],
    options?: JobOptions,
  ): Promise<Bytes[]>;
  /** `kzg.computeBlobKzgProof` of each blob. */
  computeBlobKzgProofs(
    kzg: Pick<Kzg, 'computeBlobKzgProof'>,
    blobs: readonly Uint8Array[],
    commitments: readonly Uint8Array[],
    options?: JobOptions,
  ): Promise<Bytes[]>;
  /** `kzg.computeCellsAndKzgProofs` of each blob. */
  computeCellsAndKzgProofs(
    kzg: Pick<Kzg, 'computeCellsAndKzgProofs'>,
    blobs: readonly Uint8Array[],
    options?: JobOptions,
  ): Promise<CellsAndProofs[]>;
  /** `kzg.recoverCellsAndKzgProofs` of each blob. */
  recoverCellsAndKzgProofs(
    kzg: Pick<Kzg, 'recoverCellsAndKzgProofs'>,
    blobs: readonly { cellIndices: readonly number[]; cells: readonly Uint8Array[] }[],
    options?: JobOptions,
  ): Promise<CellsAndProofs[]>;
  /** `kzg.verifyBlobKzgProofBatch`. */
  verifyBlobKzgProofBatch(
    kzg: Pick<Kzg, 'verifyBlobKzgProofBatch'>,
    blobs: readonly Uint8Array[],
    commitments: readonly Uint8Array[],
    proofs: readonly Uint8Array[],
    options?: JobOptions,
  ): Promise<boolean>;
  /** `kzg.verifyCellKzgProofBatch`. */
  verifyCellKzgProofBatch(
    kzg: Pick<Kzg, 'verifyCellKzgProofBatch'>,
    commitments: readonly Uint8Array[],
    cellIndices: readonly number[],
    cells: readonly Uint8Array[],
    proofs: readonly Uint8Array[],
    options?: JobOptions,
  ): Promise<boolean>;
  /** Waits for the jobs in progress, then frees the threads. A program can also exit without it. */
  close(): Promise<void>;
}
