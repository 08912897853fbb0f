import { gzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { ENTRY_POINTS } from '../../../scripts/entry-points.js';
import { run } from '../../helpers/node.js';
import { signedZeros } from '../helpers/program.js';
import { createProject, installed } from '../helpers/project.js';

test('publint finds nothing', async () => {
  expect(await run(installed('publint'), ['--strict', inject('tarball')])).toMatch('All good');
});

test('the types of every entry point are right under every module resolution', async () => {
  // The tool does not expand the pattern in `exports` by itself.
  const entryPoints = ENTRY_POINTS.map(({ name }) => (name === 'index' ? '.' : name));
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
