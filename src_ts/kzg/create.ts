import { FrList, G1List } from '../entries/bls12-381/lists.js';
import { commit, proveAt, proveBlob } from './blob-proving.js';
import { verifyBlob, verifyBlobs } from './blob-verifying.js';
import { verifyCells } from './cell-verifying.js';
import { extend, extendAndProve, recover } from './cells.js';
import { deriveParts } from './derive.js';
import type * as mainnet from './mainnet.js';
import { runPrecompile, verifyOpening } from './openings.js';
import { onSetup } from './portable.js';
import { checkSetup } from './setup-checks.js';
import { readSetup } from './setup-file.js';
import type { SetupJson } from './setup-file.js';
import { lazy } from './setup.js';
import { FIELD_ELEMENTS_PER_CELL } from './sizes.js';

/** The functions that depend on a setup, from `blobToKzgCommitment` to `pointEvaluation`. */
export type Kzg = typeof mainnet;

/**
 * The same functions on another trusted setup of 4096 points in G1 and 65 in G2. It checks every
 * point, and that all come from one secret, which takes about half a second.
 * @param setup The content of c-kzg's text file or of the specification's JSON file, or that JSON
 * parsed. Up to 8 MiB.
 * @throws `INVALID_ENCODING`, `NOT_ON_CURVE` or `NOT_IN_SUBGROUP` with a bad point's `index`, and
 * `INVALID_ARGUMENT` for points that do not belong together
 */
export function createKzg(setup: string | Uint8Array | SetupJson): Kzg {
  const points = checkSetup(readSetup(setup));
  const [tauPoint, tauTo64] = [1, FIELD_ELEMENTS_PER_CELL].map((i) => lazy(() => points.g2.at(i)));
  const { tau, lagrange, fk20, cellKey } = deriveParts({
    tau: tauPoint,
    tauTo64,
    lagrange: () => points.lagrange,
    monomials: () => points.monomials,
  });
  const kzg = Object.freeze<Kzg>({
    blobToKzgCommitment: (blob) => commit(lagrange, blob),
    computeKzgProof: (blob, z) => proveAt(lagrange, blob, z),
    computeBlobKzgProof: (blob, commitment) => proveBlob(lagrange, blob, commitment),
    verifyKzgProof: (commitment, z, y, proof) => verifyOpening(tau, { commitment, z, y, proof }),
    verifyBlobKzgProof: (blob, commitment, proof) => verifyBlob(tau, blob, commitment, proof),
    verifyBlobKzgProofBatch: (blobs, commitments, proofs) =>
      verifyBlobs(tau, { blobs, commitments, proofs }),
    computeCells: extend,
    computeCellsAndKzgProofs: (blob) => extendAndProve(fk20, blob),
    recoverCellsAndKzgProofs: (cellIndices, cells) => recover(fk20, cellIndices, cells),
    verifyCellKzgProofBatch: (commitments, cellIndices, cells, proofs) =>
      verifyCells(cellKey, { commitments, cellIndices, cells, proofs }),
    pointEvaluation: (input) => runPrecompile(tau, input),
  });
  const portable = {
    lists: [FrList, G1List],
    bytes: () => ({
      tau: tauPoint().toBytes(),
      tauTo64: tauTo64().toBytes(),
      lagrange: points.lagrange.toBytes(),
      monomials: points.monomials?.toBytes(),
    }),
  };
  for (const call of Object.values(kzg)) onSetup(portable, call);
  return kzg;
}
