import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle } from '../helpers/bundle.js';
import { CEREMONY_PARTS, ceremonyPartsIn } from '../helpers/ceremony.js';
import { runModule } from '../helpers/node.js';

test.each([
  [
    'kzg.verifyKzgProof, kzg.verifyBlobKzgProof, kzg.verifyBlobKzgProofBatch, kzg.pointEvaluation, kzg.ready',
    90,
    ['g2'],
  ],
  ['kzg.verifyCellKzgProofBatch', 130, ['g2', 'monomials']],
  ['kzg.blobToKzgCommitment, kzg.computeBlobKzgProof', 330, ['lagrange']],
  ['kzg.createKzg', 130, []],
  ['kzg', 1000, CEREMONY_PARTS],
])(
  'a bundle with %s has at most %i kB gzipped, and of the ceremony only %j',
  async (names, limit, parts) => {
    const [{ text }] = await bundle(`import * as kzg from 'pairkit/kzg'; console.log(${names});`);
    expect(ceremonyPartsIn(text)).toEqual(parts);
    expect(gzipSync(text).length).toBeLessThanOrEqual(1000 * limit);
  },
);

test('the import compiles nothing, and after ready() no call compiles', async () => {
  const outcome = await runModule(`
    const { compile, instantiate } = WebAssembly;
    const refuse = function () { throw new RangeError('not now'); };
    Object.assign(WebAssembly, { Module: refuse, Instance: refuse, compile: refuse, instantiate: refuse });
    const kzg = await import('pairkit/kzg');
    Object.assign(WebAssembly, { compile, instantiate });
    await kzg.ready();
    const blob = new Uint8Array(kzg.BYTES_PER_BLOB).fill(7, 0, 64);
    const commitment = kzg.blobToKzgCommitment(blob);
    console.log(kzg.verifyBlobKzgProof(blob, commitment, kzg.computeBlobKzgProof(blob, commitment)));`);
  expect(outcome).toBe(true);
});
