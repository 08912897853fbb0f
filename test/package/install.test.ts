import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { installInEmptyProject, packTarball } from '../helpers/install.js';
import { KNOWN_ANSWER, KNOWN_PAIRING } from '../helpers/known-answer.js';
import { ROOT, run } from '../helpers/node.js';
import { testThatNeeds } from '../helpers/requirements.js';

const gitTest = testThatNeeds(existsSync(join(ROOT, '.git')), 'this is not a git checkout');

async function expectWorkingPackage(folder) {
  for (const [flag, statement] of [
    ['--input-type=module', "import { G1, G2, pairing } from 'pairkit/bls12-381'"],
    [
      '--no-experimental-require-module',
      "const { G1, G2, pairing } = require('pairkit/bls12-381')",
    ],
  ]) {
    const args = [flag, '-e', `${statement}; console.log(${KNOWN_PAIRING})`];
    expect(await run(process.execPath, args, folder)).toBe(KNOWN_ANSWER);
  }
}

test('the tarball works without install scripts, and its types hold', async (context) => {
  const folder = await installInEmptyProject(context, [
    '--ignore-scripts',
    await packTarball(context),
  ]);
  await expectWorkingPackage(folder);
  const installed = readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.');
  expect(installed).toEqual(['pairkit']);

  // As ESM and as CommonJS, with the declarations checked too, and with no DOM or Node types.
  const files = ['types.mts', 'types.cts'];
  for (const file of files)
    copyFileSync(join(import.meta.dirname, 'fixtures/types.ts'), join(folder, file));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const options = [
    '--strict',
    '--noEmit',
    '--module',
    'node16',
    '--target',
    'es2022',
    '--lib',
    'es2022',
  ];
  expect(await run(process.execPath, [tsc, ...options, ...files], folder)).toBe('');
});

gitTest('a git URL of the last commit builds itself on install', async (context) => {
  await expectWorkingPackage(await installInEmptyProject(context, [`git+${pathToFileURL(ROOT)}`]));
});
