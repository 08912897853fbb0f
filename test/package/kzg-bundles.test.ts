import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle } from '../helpers/bundle.js';
import { ROOT } from '../helpers/node.js';

const PARTS = ['g2', 'monomials', 'lagrange', 'fk20'];
const firstLineOf = (part) =>
  readFileSync(join(ROOT, `src_ts/kzg/ceremony/${part}.txt`), 'utf8').slice(0, 64);

test.each([
  [
    'kzg.verifyKzgProof, kzg.verifyBlobKzgProof, kzg.verifyBlobKzgProofBatch, kzg.pointEvaluation',
    90,
    ['g2'],
  ],
  ['kzg.verifyCellKzgProofBatch', 130, ['g2', 'monomials']],
  ['kzg.blobToKzgCommitment, kzg.computeBlobKzgProof', 330, ['lagrange']],
  ['kzg.createKzg', 130, []],
  ['kzg', 1000, PARTS],
])(
  'a bundle with %s has at most %i kB gzipped, and of the ceremony only %j',
  async (names, limit, parts) => {
    const [{ text }] = await bundle(`import * as kzg from 'pairkit/kzg'; console.log(${names});`);
    expect(PARTS.filter((part) => text.includes(firstLineOf(part)))).toEqual(parts);
    expect(gzipSync(text).length).toBeLessThanOrEqual(1000 * limit);
  },
);
