import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import { expect, test } from 'vitest';
import { bundle } from '../helpers/bundle.js';
import { installInEmptyProject, packTarball } from '../helpers/install.js';
import { KNOWN_ANSWER, KNOWN_PAIRING } from '../helpers/known-answer.js';
import { run } from '../helpers/node.js';

test('the tarball is within 2.5 MB, and its source maps lead to its sources', async (context) => {
  const tarball = await packTarball(context);
  expect(statSync(tarball).size).toBeLessThanOrEqual(2_500_000);

  const folder = await installInEmptyProject(context, ['--ignore-scripts', tarball]);
  const dist = join(folder, 'node_modules/pairkit/dist');
  const sources = readdirSync(dist, { recursive: true })
    .filter((path) => path.endsWith('.map'))
    .flatMap((path) =>
      JSON.parse(readFileSync(join(dist, path), 'utf8')).sources.map((source) =>
        join(dist, dirname(path), source),
      ),
    );
  expect(sources).toContain(join(dist, '../src_ts/errors.ts'));
  expect(sources.filter((source) => !existsSync(source))).toEqual([]);

  for (const [flag, statement] of [
    ['--input-type=module', "import { G1 } from 'pairkit/bn254'"],
    ['--no-experimental-require-module', "const { G1 } = require('pairkit/bn254')"],
  ]) {
    const program = `${statement}; try { G1.fromHex('00') } catch (e) { console.log(e.stack) }`;
    const args = ['--enable-source-maps', flag, '-e', program];
    const stack = await run(process.execPath, args, folder);
    const [, path, line] = stack.match(/\(([^()]*src_ts[^()]*\.ts):(\d+):\d+\)/);
    expect(readFileSync(path, 'utf8').split('\n')[line - 1]).toContain('new PairkitError');
  }
});

test('the CommonJS files can be bundled for a browser', async () => {
  const program = `const { G1, G2, pairing } = require('pairkit/bls12-381'); report(${KNOWN_PAIRING});`;
  // Any list of conditions turns off `module`, which leads to ESM.
  const [{ text }] = await bundle(program, { conditions: [] });
  expect(text).toContain('__esModule');
  const answers = [];
  runInContext(text, createContext({ report: (answer) => answers.push(answer) }));
  expect(answers).toEqual([KNOWN_ANSWER]);
});
