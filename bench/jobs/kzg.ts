// Ethereum's blobs and cells.

import { bytesToHex } from '@noble/hashes/utils.js';
import * as kzg from 'pairkit/kzg';
import type { Contender, Job, ListJob } from '../harness.js';
import { sampleBytes } from '../inputs.js';
import { BLOB_LOADERS } from '../libraries/blobs.js';
import type { BlobLibrary } from '../libraries/blobs.js';

/** A call's name on bytes, and its name on hex. */
export type Method = readonly [keyof kzg.Kzg, string];

export const COMMIT: Method = ['blobToKzgCommitment', 'blobToKzgCommitment'];
const PROVE: Method = ['computeBlobKzgProof', 'computeBlobProof'];
export const PROVE_CELLS: Method = ['computeCellsAndKzgProofs', 'computeCellsAndProofs'];

const MAX_ITEMS_FOR_JAVASCRIPT = 128;
const MAX_BLOBS = 1024;

/** More calls than pairkit waits for before it makes its tables. */
const WARM_UP = { commitments: 32, cellProofs: 8 };

/** Data as rollups pack it, in the first `elements` field elements. The rest is zero. */
export function sampleBlob(label: string, elements = kzg.FIELD_ELEMENTS_PER_BLOB): Uint8Array {
  const blob = new Uint8Array(kzg.BYTES_PER_BLOB);
  blob.set(sampleBytes(label, 32 * elements).map((byte, i) => (i % 32 ? byte : byte & 63)));
  return blob;
}

function withProof(blob: Uint8Array): Uint8Array[] {
  const commitment = kzg.blobToKzgCommitment(blob);
  return [blob, commitment, kzg.computeBlobKzgProof(blob, commitment)];
}

export function toHex(value: unknown): unknown {
  if (value instanceof Uint8Array) return `0x${bytesToHex(value)}`;
  if (Array.isArray(value)) return value.map(toHex);
  if (typeof value !== 'object') return typeof value === 'string' ? value.toLowerCase() : value;
  const { cells, proofs } = value as kzg.CellsAndProofs;
  return toHex([cells, proofs]);
}

let libraries: [string, BlobLibrary][] | undefined;

async function loadLibraries(): Promise<[string, BlobLibrary][]> {
  if (libraries) return libraries;
  libraries = [];
  for (const [name, load] of Object.entries(BLOB_LOADERS)) libraries.push([name, await load(true)]);
  const blob = sampleBlob('warm-up');
  for (let i = 0; i < WARM_UP.commitments; i++) kzg.blobToKzgCommitment(blob);
  for (let i = 0; i < WARM_UP.cellProofs; i++) kzg.computeCellsAndKzgProofs(blob);
  return libraries;
}

/** Each library gets the arguments in its own form. */
function job(
  name: string,
  [onBytes, onHex]: Method,
  makeArguments: () => unknown[],
  size = 1,
): Job {
  async function setUp(): Promise<Contender[]> {
    const bytes = makeArguments();
    return (await loadLibraries()).flatMap(([library, loaded]) => {
      const [object, method, args] =
        'hex' in loaded ? [loaded.hex, onHex, bytes.map(toHex)] : [loaded.bytes, onBytes, bytes];
      const call: unknown = Reflect.get(object, method);
      if (typeof call !== 'function') return [];
      if (library === 'micro-eth-signer' && size > MAX_ITEMS_FOR_JAVASCRIPT) return [];
      return { library, run: () => Reflect.apply(call, object, args), normalize: toHex };
    });
  }
  return { name: `KZG ${name}`, curves: ['bls12-381'], inputs: 1, setUp };
}

const CELL_INDICES = [...Array(kzg.CELLS_PER_EXT_BLOB).keys()];

function recoveryJob(size: number): Job {
  const method = ['recoverCellsAndKzgProofs', 'recoverCellsAndProofs'] as const;
  return job(`recover from ${size} cells`, method, () => {
    const cells = kzg.computeCells(sampleBlob('blob'));
    const indices = CELL_INDICES.filter((i) => (37 * i) % CELL_INDICES.length < size);
    return [indices, indices.map((i) => cells[i])];
  });
}

const columnsOf = (rows: readonly unknown[][]): unknown[][] =>
  rows[0].map((_, column) => rows.map((row) => row[column]));

function blobsJob(size: number): Job {
  const rows = () => Array.from({ length: size }, (_, i) => withProof(sampleBlob(`blob ${i}`)));
  const method = ['verifyBlobKzgProofBatch', 'verifyBlobProofBatch'] as const;
  return job(`verify ${size} blobs`, method, () => columnsOf(rows()), size);
}

/** With one cell from each blob, they are a column, as nodes exchange them. */
function cellsJob(size: number, cellsPerBlob = CELL_INDICES.length): Job {
  function makeArguments(): unknown[] {
    const rows: unknown[][] = [];
    while (rows.length < size) {
      const blob = sampleBlob(`blob ${rows.length}`);
      const commitment = kzg.blobToKzgCommitment(blob);
      const { cells, proofs } = kzg.computeCellsAndKzgProofs(blob);
      rows.push(
        ...CELL_INDICES.slice(-cellsPerBlob).map((i) => [commitment, i, cells[i], proofs[i]]),
      );
    }
    return columnsOf(rows.slice(0, size));
  }
  const name = cellsPerBlob === 1 ? `verify a column of ${size}` : `verify ${size} cells`;
  return job(name, ['verifyCellKzgProofBatch', 'verifyCellKzgProofBatch'], makeArguments, size);
}

export const jobs: (Job | ListJob)[] = [
  ...[undefined, 128].flatMap((elements) => {
    const suffix = elements ? ', 97% zero' : '';
    const blob = (): Uint8Array => sampleBlob('blob', elements);
    return [
      job(`commit${suffix}`, COMMIT, () => [blob()]),
      job(`blob proof${suffix}`, PROVE, () => withProof(blob()).slice(0, 2)),
      job(`cells and proofs${suffix}`, PROVE_CELLS, () => [blob()]),
    ];
  }),
  recoveryJob(64),
  job('computeCells', ['computeCells', 'computeCells'], () => [sampleBlob('blob')]),
  job('verify a proof', ['verifyKzgProof', 'verifyProof'], () => {
    const [blob, z] = [sampleBlob('blob'), sampleBlob('z', 1).slice(0, 32)];
    const [proof, y] = kzg.computeKzgProof(blob, z);
    return [kzg.blobToKzgCommitment(blob), z, y, proof];
  }),
  job('verify a blob', ['verifyBlobKzgProof', 'verifyBlobProof'], () =>
    withProof(sampleBlob('blob')),
  ),
  blobsJob(6),
  cellsJob(128),
  (size) => (size >= 64 && size <= 128 ? recoveryJob(size) : undefined),
  (size) => (size <= MAX_BLOBS ? blobsJob(size) : undefined),
  (size) => (size <= MAX_BLOBS * 8 ? cellsJob(size) : undefined),
  (size) => (size <= MAX_BLOBS ? cellsJob(size, 1) : undefined),
];
