import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { run } from '../../helpers/node.js';
import { signedZeros } from '../helpers/program.js';
import { createProject, ECOSYSTEM, installed } from '../helpers/project.js';

test('publint finds nothing', async () => {
  expect(await run(installed('publint'), ['--strict', inject('tarball')])).toMatch('All good');
});

test('the types of every entry point are right under every module resolution', async () => {
  // The tool does not expand the pattern in `exports` by itself.
  const entryPoints = readdirSync(join(ECOSYSTEM, 'node_modules/pairkit/dist/esm/entries'))
    .filter((file) => file.endsWith('.js'))
    .map((file) => (file === 'index.js' ? '.' : file.slice(0, -3)));
  expect(entryPoints).toContain('groth16');
  const args = [inject('tarball'), '--no-definitely-typed', '--entrypoints', ...entryPoints];
  expect(await run(installed('attw'), args)).toMatch('No problems found');
});

test('a minified bundle that verifies a signature takes at most 64 kB gzipped', async (context) => {
  const folder = createProject(context, {
    'main.js': `import { minPk } from 'pairkit/bls'; console.log(minPk.basic.verify(${signedZeros(1)}));`,
  });
  const bundle = await run(installed('esbuild'), ['main.js', '--bundle', '--minify'], folder);
  const elsewhere = createProject(context, { 'bundle.js': bundle });
  expect(await run(process.execPath, ['bundle.js'], elsewhere)).toBe('true');
  expect(gzipSync(bundle, { level: 9 }).length).toBeLessThanOrEqual(64_000);
});
