import { checkObject, wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import { checkInteger } from '../lists/packed-list.js';
import { RemoteChannel } from './channel.js';
import type { Job } from './job.js';
import { batchJob } from './jobs/batch.js';
import {
  blobBatchJob,
  blobProofsJob,
  cellBatchJob,
  cellsJob,
  commitmentsJob,
  recoveryJob,
} from './jobs/blobs.js';
import { msmJob } from './jobs/msm.js';
import { productJob } from './jobs/product.js';
import { proofJob } from './jobs/proof.js';
import { Scheduler } from './scheduler.js';
import { countCores, loadScript, spawnFrom } from './spawn.js';
import { ThreadChannel } from './thread.js';
import type { Pool, PoolOptions } from './types.js';

const MAX_WORKERS = 1024;

function checkOptions(options: unknown): PoolOptions & { readonly workers: number } {
  const {
    workers = Math.min(countCores(), MAX_WORKERS),
    run,
    workerUrl,
  } = checkObject(options, 'options');
  const count = checkInteger(workers, 'workers');
  if (count < 1 || count > MAX_WORKERS) {
    throw new PairkitError(
      'INVALID_ARGUMENT',
      `workers: expected 1 to ${MAX_WORKERS}, got ${count}`,
    );
  }
  if (run !== undefined && typeof run !== 'function') throw wrongType('run', 'function', run);
  if (workerUrl !== undefined && typeof workerUrl !== 'string' && !(workerUrl instanceof URL)) {
    throw wrongType('workerUrl', 'string or URL', workerUrl);
  }
  return { workers: count, run: run as PoolOptions['run'], workerUrl };
}

function checkSignal(options: unknown = {}): AbortSignal | undefined {
  // A signal in the place of the options would be ignored.
  const { signal, aborted } = checkObject(options, 'options');
  if (aborted !== undefined) throw wrongType('options', '{ signal }', options);
  if (signal === undefined || signal === null) return undefined;
  if (typeof (signal as AbortSignal).addEventListener === 'function') return signal as AbortSignal;
  throw wrongType('signal', 'AbortSignal', signal);
}

/**
 * Makes a pool. Its threads start on first use, and never keep an idle process alive.
 * @throws `INVALID_ARGUMENT` unless `workers` is a whole number from 1 to 1,024
 */
export function createPool(options: PoolOptions = {}): Pool {
  const { workers, run, workerUrl } = checkOptions(options);
  const scheduler = new Scheduler(
    Array.from({ length: workers }, (_, worker) =>
      run ? new RemoteChannel(run, worker) : new ThreadChannel(spawnFrom(workerUrl)),
    ),
  );
  const calls = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  async function perform<T>(job: Job<T>, signal?: AbortSignal): Promise<T> {
    try {
      await Promise.all([job.needs.curve.engine.ready(), run ?? loadScript()]);
      return await scheduler.run(job, signal);
    } finally {
      job.cleanUp?.();
    }
  }

  /** Runs up to its `await` at once, so the job has its inputs before the caller goes on. */
  async function call<T>(jobOptions: unknown, createJob: () => Job<T>): Promise<T> {
    const signal = checkSignal(jobOptions);
    if (closing) throw new PairkitError('INVALID_ARGUMENT', 'the pool is closed');
    if (signal?.aborted) throw signal.reason;
    const result = perform(createJob(), signal);
    calls.add(result);
    try {
      return await result;
    } finally {
      calls.delete(result);
    }
  }

  const pairingProduct: Pool['pairingProduct'] = (curve, pairs, how) =>
    call(how, () => productJob(workers, curve, pairs));

  return Object.freeze<Pool>({
    workers,
    msm: (points, scalars, how) => call(how, () => msmJob(workers, points, scalars)),
    pairingProduct,
    pairingCheck: async (curve, pairs, how) => (await pairingProduct(curve, pairs, how)).isOne(),
    verifyBatch: (bls, items, how) => call(how, () => batchJob(workers, bls, items)),
    prove: (prover, witness, how = {}) => call(how, () => proofJob(workers, prover, witness, how)),
    blobsToKzgCommitments: (kzg, blobs, how) => call(how, () => commitmentsJob(kzg, blobs)),
    computeBlobKzgProofs: (kzg, blobs, commitments, how) =>
      call(how, () => blobProofsJob(kzg, blobs, commitments)),
    computeCellsAndKzgProofs: (kzg, blobs, how) => call(how, () => cellsJob(kzg, blobs)),
    recoverCellsAndKzgProofs: (kzg, blobs, how) => call(how, () => recoveryJob(kzg, blobs)),
    verifyBlobKzgProofBatch: (kzg, blobs, commitments, proofs, how) =>
      call(how, () => blobBatchJob(workers, kzg, { blobs, commitments, proofs })),
    verifyCellKzgProofBatch: (kzg, commitments, cellIndices, cells, proofs, how) =>
      call(how, () => cellBatchJob(workers, kzg, { commitments, cellIndices, cells, proofs })),
    close: () => (closing ??= Promise.allSettled(calls).then(() => scheduler.close())),
  });
}
