import { signedBytes } from '../../bls/claims.js';
import type { PointInput } from '../../bls/points.js';
import { checkBatch, suites } from '../../bls/schemes.js';
import type { Suite } from '../../bls/suite.js';
import type { SignedClaim } from '../../bls/verifying.js';
import { wrongType } from '../../checks.js';
import { fieldDegree } from '../../raw/hashing.js';
import { createCopier } from '../copies.js';
import { allTrue, cutEvenly } from '../job.js';
import type { Job } from '../job.js';
import type { BatchPart } from '../tasks/batch.js';
import { inTurn } from '../turns.js';

/** Each part costs about two signatures more. Short ones let a fast core take more of them. */
const PART_LENGTH = 256;

function copyClaims(claims: readonly SignedClaim[]): SignedClaim[] {
  const copy = createCopier();
  const copyPoint = (point: PointInput): PointInput =>
    point.bytes ? { bytes: copy(point.bytes, 'point') } : point;
  return claims.map(({ signature, message, key }) => ({
    signature: copyPoint(signature),
    message: copy(message, 'message'),
    key: copyPoint(key),
  }));
}

/** A user's hash function cannot go to a worker, so it runs here. */
async function expandMessages(suite: Suite, claims: SignedClaim[]): Promise<SignedClaim[]> {
  const size = 2 * fieldDegree(suite.signatures) * suite.curve.engine.uniformSize;
  const expanded: SignedClaim[] = [];
  for (const claim of claims) {
    const message = new Uint8Array(size);
    await inTurn(() => suite.expand(signedBytes(suite, claim), message));
    expanded.push({ ...claim, message });
  }
  return expanded;
}

export function batchJob(workers: number, bls: unknown, items: unknown): Job<boolean, boolean> {
  const suite = suites.get(bls as object);
  if (!suite) throw wrongType('bls', "a scheme of 'pairkit/bls', such as minPk.pop", bls);
  const claims = copyClaims(checkBatch(suite, items));
  const { curve, scheme, format, DST } = suite;
  const signatureGroup = suite.signatures === curve.G1 ? 'G1' : 'G2';
  return {
    needs: { curve },
    tasks: cutEvenly(claims.length, workers, PART_LENGTH).map(([start, end]) => ({
      name: 'checkBatch',
      async input(): Promise<BatchPart> {
        const part = claims.slice(start, end);
        const sent = DST ? part : await expandMessages(suite, part);
        return { signatureGroup, scheme, format, DST, claims: sent };
      },
    })),
    ...allTrue(claims.length > 0),
  };
}
