import { commit, lagrangePointsOf, proveAt, proveBlob } from './blob-proving.js';
import { verifyBlob, verifyBlobs } from './blob-verifying.js';
import { verifyCells } from './cell-verifying.js';
import { extend, extendAndProve, recover } from './cells.js';
import { fk20PointsOf, transformMonomials } from './fk20.js';
import type * as mainnet from './mainnet.js';
import { runPrecompile, verifyOpening } from './openings.js';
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
  const monomials = lazy(() => points.monomials ?? points.lagrange.fft());
  const tau = lazy(() => points.g2.at(1).prepare());
  const lagrange = lagrangePointsOf(() => points.lagrange);
  const fk20 = fk20PointsOf(() => transformMonomials(monomials()));
  const cellKey = {
    monomials: lazy(() => monomials().slice(0, FIELD_ELEMENTS_PER_CELL)),
    tauTo64: lazy(() => points.g2.at(FIELD_ELEMENTS_PER_CELL).prepare()),
  };
  return Object.freeze<Kzg>({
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
}
