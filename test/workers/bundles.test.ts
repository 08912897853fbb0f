// What a page downloads for a pool.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle } from '../helpers/bundle.js';
import { CURVE_NAMES, fingerprintOf } from '../helpers/fingerprints.js';
import { ROOT } from '../helpers/node.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PARTS = Object.fromEntries([
  ...[...CURVE_NAMES, 'bls12-381-points', 'bn254-points'].map((name) => [
    name,
    fingerprintOf(name),
  ]),
  ...['lagrange', 'fk20'].map((name) => [
    name,
    read(`src_ts/kzg/ceremony/${name}.txt`).slice(0, 64),
  ]),
]);
const partsIn = (text) => Object.keys(PARTS).filter((name) => text.includes(PARTS[name]));

test.each([
  ['minPk', 'pairkit/bls', ['bls12-381']],
  ['createProver', 'pairkit/bn254/prover', ['bn254', 'bn254-points']],
  ['verifyBlobKzgProofBatch', 'pairkit/kzg', ['bls12-381']],
  ['blobToKzgCommitment', 'pairkit/kzg', ['bls12-381', 'bls12-381-points', 'lagrange']],
])('a pool adds no module and no setup to %s', async (name, path, expected) => {
  const code = `export { createPool } from 'pairkit/workers'; export { ${name} } from '${path}';`;
  const [{ text }] = await bundle(code, { format: 'esm' });
  expect(partsIn(text)).toEqual(expected);
});

test("the threads' script is one small file without imports", () => {
  const text = read('dist/esm/entries/pool-worker.js');
  expect(partsIn(text)).toEqual([]);
  expect(() => runInNewContext(text)).not.toThrow();
  expect(gzipSync(text).length).toBeLessThan(32_000);
});
