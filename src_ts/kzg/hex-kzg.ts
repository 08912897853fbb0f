import { bytesToHex } from '@noble/hashes/utils.js';
import { checkList, checkObject, wrongType } from '../checks.js';
import { falseIfInvalid } from '../errors.js';
import type { CellsAndProofs } from './cells.js';
import type { Kzg } from './create.js';
import { readHex } from './encoding.js';
import { CELLS_PER_EXT_BLOB } from './sizes.js';
import { allHold, blobTasksOf, cellTasksOf } from './tasks.js';

/**
 * The `KZG` interface of `@ethereumjs/util`. It reads hex with or without `0x`, in either case, and
 * writes it with `0x`.
 */
export interface HexKzg {
  blobToKzgCommitment(blob: string): string;
  computeBlobProof(blob: string, commitment: string): string;
  verifyProof(commitment: string, z: string, y: string, proof: string): boolean;
  verifyBlobProofBatch(
    blobs: readonly string[],
    commitments: readonly string[],
    proofs: readonly string[],
  ): boolean;
  computeCells(blob: string): string[];
  computeCellsAndProofs(blob: string): [cells: string[], proofs: string[]];
  recoverCellsAndProofs(
    cellIndices: readonly number[],
    cells: readonly string[],
  ): [cells: string[], proofs: string[]];
  verifyCellKzgProofBatch(
    commitments: readonly string[],
    cellIndices: readonly number[],
    cells: readonly string[],
    proofs: readonly string[],
  ): boolean;
}

const toHex = (bytes: Uint8Array): string => `0x${bytesToHex(bytes)}`;
const toPair = ({ cells, proofs }: CellsAndProofs): [string[], string[]] => [
  cells.map(toHex),
  proofs.map(toHex),
];

function checkString(value: unknown, name: string, index?: number): string {
  if (typeof value !== 'string') throw wrongType(name, 'hex string', value, index);
  return value;
}

const readAll = (list: readonly string[]): Uint8Array[] => list.map((hex) => readHex(hex, 'hex'));

/** The object that `@ethereumjs` takes as `customCrypto.kzg`, from this module or `createKzg`'s result. */
export function hexKzg(kzg: Kzg): HexKzg {
  const { blobToKzgCommitment } = checkObject(kzg, 'kzg');
  if (typeof blobToKzgCommitment !== 'function') {
    throw wrongType('kzg', 'pairkit/kzg or a result of createKzg', kzg);
  }
  return Object.freeze<HexKzg>({
    blobToKzgCommitment: (blob) => toHex(kzg.blobToKzgCommitment(readHex(blob, 'blob'))),
    computeBlobProof: (blob, commitment) =>
      toHex(kzg.computeBlobKzgProof(readHex(blob, 'blob'), readHex(commitment, 'commitment'))),
    computeCells: (blob) => kzg.computeCells(readHex(blob, 'blob')).map(toHex),
    computeCellsAndProofs: (blob) => toPair(kzg.computeCellsAndKzgProofs(readHex(blob, 'blob'))),
    recoverCellsAndProofs: (cellIndices, cells) =>
      toPair(
        kzg.recoverCellsAndKzgProofs(
          cellIndices,
          checkList(cells, 'cells', CELLS_PER_EXT_BLOB, readHex),
        ),
      ),
    verifyProof(commitment, z, y, proof) {
      const texts = Object.entries({ commitment, z, y, proof }).map(([name, hex]) =>
        checkString(hex, name),
      );
      return falseIfInvalid(() => {
        const bytes = readAll(texts);
        return kzg.verifyKzgProof(bytes[0], bytes[1], bytes[2], bytes[3]);
      });
    },
    // Batches turn into bytes one task at a time, which bounds their memory.
    verifyBlobProofBatch(blobs, commitments, proofs) {
      const tasks = blobTasksOf({ blobs, commitments, proofs }, checkString);
      return allHold(tasks, (task) =>
        kzg.verifyBlobKzgProofBatch(
          readAll(task.blobs),
          readAll(task.commitments),
          readAll(task.proofs),
        ),
      );
    },
    verifyCellKzgProofBatch(commitments, cellIndices, cells, proofs) {
      const tasks = cellTasksOf({ commitments, cellIndices, cells, proofs }, checkString);
      return allHold(tasks, (task) =>
        kzg.verifyCellKzgProofBatch(
          readAll(task.commitments),
          task.cellIndices,
          readAll(task.cells),
          readAll(task.proofs),
        ),
      );
    },
  });
}
