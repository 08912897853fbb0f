// Ethereum's blobs and cells.

import { existsSync } from 'node:fs';
import { bytesToHex } from '@noble/hashes/utils.js';
import * as kzg from 'pairkit/kzg';
import { runFresh } from '../fresh-process.js';
import type { Contender, Job } from '../harness.js';
import { sampleBytes } from '../inputs.js';
import { BLOB_LOADERS } from '../libraries/blobs.js';
import type { BlobLibrary } from '../libraries/blobs.js';

/** A call's name on bytes, and its name on hex. */
type Method = readonly [keyof kzg.Kzg, string];

const COMMIT: Method = ['blobToKzgCommitment', 'blobToKzgCommitment'];
const PROVE: Method = ['computeBlobKzgProof', 'computeBlobProof'];
const PROVE_CELLS: Method = ['computeCellsAndKzgProofs', 'computeCellsAndProofs'];

/** c-kzg is optional, since installing it takes a compiler. */
const hasCKzg = existsSync(new URL('../node_modules/c-kzg', import.meta.url));
const LOADERS = Object.entries(BLOB_LOADERS).filter(([name]) => hasCKzg || name !== 'native c-kzg');

/** More calls than pairkit waits for before it makes its tables. */
const WARM_UP = { commitments: 32, cellProofs: 8 };

/** Data as rollups pack it, in the first `elements` field elements. The rest is zero. */
function sampleBlob(label: string, elements = kzg.FIELD_ELEMENTS_PER_BLOB): Uint8Array {
  const blob = new Uint8Array(kzg.BYTES_PER_BLOB);
  blob.set(sampleBytes(label, 32 * elements).map((byte, i) => (i % 32 ? byte : byte & 63)));
  return blob;
}

function withProof(blob: Uint8Array): Uint8Array[] {
  const commitment = kzg.blobToKzgCommitment(blob);
  return [blob, commitment, kzg.computeBlobKzgProof(blob, commitment)];
}

function toHex(value: unknown): unknown {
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
  for (const [name, load] of LOADERS) libraries.push([name, await load(true)]);
  const blob = sampleBlob('warm-up');
  for (let i = 0; i < WARM_UP.commitments; i++) kzg.blobToKzgCommitment(blob);
  for (let i = 0; i < WARM_UP.cellProofs; i++) kzg.computeCellsAndKzgProofs(blob);
  return libraries;
}

const common = { curves: ['bls12-381'], inputs: 1 };

/** Each library gets the arguments in its own form. */
function job(name: string, [onBytes, onHex]: Method, makeArguments: () => unknown[]): Job {
  async function setUp(): Promise<Contender[]> {
    const bytes = makeArguments();
    return (await loadLibraries()).flatMap(([library, loaded]) => {
      const [object, method, args] =
        'hex' in loaded ? [loaded.hex, onHex, bytes.map(toHex)] : [loaded.bytes, onBytes, bytes];
      const call: unknown = Reflect.get(object, method);
      if (typeof call !== 'function') return [];
      return { library, run: () => Reflect.apply(call, object, args), normalize: toHex };
    });
  }
  return { ...common, name: `KZG ${name}`, setUp };
}

/** From the import to the end of the first call. A fresh process chooses its own backend. */
function firstJob(name: string, method: Method): Job {
  const program = (load: unknown): string => `async ([blob, hexBlob]) => {
    const { bytes, hex } = await (${load})(${method === PROVE_CELLS});
    const result = bytes ? bytes.${method[0]}(blob) : hex.${method[1]}(hexBlob);
    return result.proofs ? [result.cells, result.proofs] : result;
  }`;
  async function setUp(): Promise<Contender[]> {
    const blob = sampleBlob('blob');
    return LOADERS.map(([library, load]) => ({
      library,
      run: () => runFresh(library, program(load), [blob, toHex(blob)]),
      normalize: ([result]: [unknown, number]) => toHex(result),
      figure: ([, time]: [unknown, number]) => time,
    }));
  }
  return { ...common, name: `KZG first ${name}`, slow: true, setUp };
}

const CELL_INDICES = [...Array(kzg.CELLS_PER_EXT_BLOB).keys()];

export const jobs: Job[] = [
  ...[undefined, 128].flatMap((elements) => {
    const suffix = elements ? ', 97% zero' : '';
    const blob = (): Uint8Array => sampleBlob('blob', elements);
    return [
      job(`commit${suffix}`, COMMIT, () => [blob()]),
      job(`blob proof${suffix}`, PROVE, () => withProof(blob()).slice(0, 2)),
      job(`cells and proofs${suffix}`, PROVE_CELLS, () => [blob()]),
    ];
  }),
  job('recover from 64 cells', ['recoverCellsAndKzgProofs', 'recoverCellsAndProofs'], () => {
    const cells = kzg.computeCells(sampleBlob('blob'));
    const indices = CELL_INDICES.filter((i) => i % 4 === 1 || i % 4 === 2);
    return [indices, indices.map((i) => cells[i])];
  }),
  job('computeCells', ['computeCells', 'computeCells'], () => [sampleBlob('blob')]),
  job('verify a proof', ['verifyKzgProof', 'verifyProof'], () => {
    const [blob, z] = [sampleBlob('blob'), sampleBlob('z', 1).slice(0, 32)];
    const [proof, y] = kzg.computeKzgProof(blob, z);
    return [kzg.blobToKzgCommitment(blob), z, y, proof];
  }),
  job('verify a blob', ['verifyBlobKzgProof', 'verifyBlobProof'], () =>
    withProof(sampleBlob('blob')),
  ),
  job('verify 6 blobs', ['verifyBlobKzgProofBatch', 'verifyBlobProofBatch'], () => {
    const rows = Array.from({ length: 6 }, (_, i) => withProof(sampleBlob(`blob ${i}`)));
    return [0, 1, 2].map((column) => rows.map((row) => row[column]));
  }),
  job('verify 128 cells', ['verifyCellKzgProofBatch', 'verifyCellKzgProofBatch'], () => {
    const blob = sampleBlob('blob');
    const commitment = kzg.blobToKzgCommitment(blob);
    const { cells, proofs } = kzg.computeCellsAndKzgProofs(blob);
    return [cells.map(() => commitment), CELL_INDICES, cells, proofs];
  }),
  firstJob('commitment', COMMIT),
  firstJob('cell proofs', PROVE_CELLS),
];
