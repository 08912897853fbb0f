import { signedBytes } from '../../bls/claims.js';
import type { PointInput } from '../../bls/points.js';
import { checkBatch, suites } from '../../bls/schemes.js';
import type { Suite } from '../../bls/suite.js';
import type { SignedClaim } from '../../bls/verifying.js';
import { wrongType } from '../../checks.js';
import { fieldDegree } from '../../raw/hashing.js';
import { copyTogether } from '../copies.js';
import { allTrue, cutEvenly } from '../job.js';
import type { Job } from '../job.js';
import type { BatchPart } from '../tasks/batch.js';
import { inTurn } from '../turns.js';

/** Each part costs about two signatures more. Short ones let a fast core take more of them. */
const PART_LENGTH = 256;

const NO_BYTES = new Uint8Array();

function copyClaims(claims: readonly SignedClaim[]): () => SignedClaim[] {
  const arrays: Uint8Array[] = [];
  for (const { signature, message, key } of claims) {
    arrays.push(signature.bytes ?? NO_BYTES, message, key.bytes ?? NO_BYTES);
  }
  const viewCopies = copyTogether(arrays);
  const orCopy = (point: PointInput, bytes: Uint8Array): PointInput =>
    point.bytes ? { bytes } : point;
  return () => {
    const copies = viewCopies();
    return claims.map(({ signature, key }, i) => ({
      signature: orCopy(signature, copies[3 * i]),
      message: copies[3 * i + 1],
      key: orCopy(key, copies[3 * i + 2]),
    }));
  };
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
  const claims = checkBatch(suite, items);
  const parts = cutEvenly(claims.length, workers, PART_LENGTH).map(([start, end]) =>
    copyClaims(claims.slice(start, end)),
  );
  const { curve, scheme, format, DST } = suite;
  const signatureGroup = suite.signatures === curve.G1 ? 'G1' : 'G2';
  return {
    needs: { curve },
    tasks: parts.map((readPart) => ({
      name: 'checkBatch',
      async input(): Promise<BatchPart> {
        const part = readPart();
        const sent = DST ? part : await expandMessages(suite, part);
        return { signatureGroup, scheme, format, DST, claims: sent };
      },
    })),
    ...allTrue(claims.length > 0),
  };
}
