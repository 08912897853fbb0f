// Verifies blobs against their commitments (EIP-4844).

import { sha256 } from '@noble/hashes/sha2.js';
import { batchWeights } from '../batch-weights.js';
import { checkBytes } from '../checks.js';
import { G1, params } from '../entries/bls12-381.js';
import { integersToBytes } from '../integers.js';
import { valueAt } from './domain.js';
import { readBlob } from './encoding.js';
import { challengeOf, holds, isMultiple } from './openings.js';
import type { Opening } from './openings.js';
import type { G2Power } from './setup.js';
import { BYTES_PER_FIELD_ELEMENT } from './sizes.js';
import { allHold, blobTasksOf } from './tasks.js';
import type { BlobBatch } from './tasks.js';

function readOpenings({ blobs, commitments, proofs }: BlobBatch): Opening[] {
  const points = G1.fromBytesMany([...commitments, ...proofs], 'compressed');
  return blobs.map((blob, i) => {
    const values = readBlob(blob);
    const z = challengeOf(blob, commitments[i]);
    return { commitment: points[i], z, y: valueAt(values, z), proof: points[blobs.length + i] };
  });
}

function runTask(tau: G2Power, task: BlobBatch): boolean {
  const openings = readOpenings(task);
  if (openings.length === 1) return holds(tau, openings[0]);

  // Each z is a hash of its blob and commitment, so this covers every input.
  const digest = sha256.create();
  openings.forEach(({ z }, i) => {
    digest.update(integersToBytes([z], BYTES_PER_FIELD_ELEMENT)).update(task.proofs[i]);
  });
  const weightOf = batchWeights(params, digest.digest());
  const weights = openings.map((_, i) => weightOf(i));
  const proofs = openings.map(({ proof }) => proof);
  const product = G1.msm(
    [G1.BASE, ...openings.flatMap(({ commitment, proof }) => [commitment, proof])],
    [
      openings.reduce((sum, { y }, i) => sum - weights[i] * y, 0n),
      ...openings.flatMap(({ z }, i) => [weights[i], weights[i] * z]),
    ],
  );
  return isMultiple(product, G1.msm(proofs, weights), tau);
}

export function verifyBlobs(tau: G2Power, batch: BlobBatch): boolean {
  return allHold(blobTasksOf(batch, checkBytes), (task) => runTask(tau, task));
}

export function verifyBlob(
  tau: G2Power,
  blob: Uint8Array,
  commitment: Uint8Array,
  proof: Uint8Array,
): boolean {
  return verifyBlobs(tau, {
    blobs: [checkBytes(blob, 'blob')],
    commitments: [checkBytes(commitment, 'commitment')],
    proofs: [checkBytes(proof, 'proof')],
  });
}
