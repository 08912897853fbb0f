import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundle } from '../helpers/bundle.js';

test('a bundle with both ciphersuites of BBS has at most 90 kB gzipped', async () => {
  const [{ text }] = await bundle(`import * as bbs from 'pairkit/bbs'; report(bbs);`);
  expect(gzipSync(text, { level: 9 }).length).toBeLessThanOrEqual(90_000);
});

test('deriveKey costs nothing to a bundle that does not use it', async () => {
  const textOf = async (name) =>
    (await bundle(`import { ${name} } from 'pairkit/bls'; report(${name});`))[0].text;
  expect(await textOf('deriveKey')).toContain('EIP-2333');
  expect(await textOf('minPk')).not.toContain('EIP-2333');
});
