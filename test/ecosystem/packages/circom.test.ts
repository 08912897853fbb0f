// Follows docs/groth16.md from its circuit to a proof, with circom's and snarkjs's own commands.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as bn254 from 'pairkit/bn254';
import { groth16 } from 'pairkit/groth16';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chromiumTest, launchChromium } from '../../helpers/chromium.js';
import { ROOT, run } from '../../helpers/node.js';
import { serve } from '../../helpers/server.js';
import { createProject, example, installed } from '../helpers/project.js';

const page = readFileSync(join(ROOT, 'docs/groth16.md'), 'utf8');
const block = (language) => page.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms'))[1];

const cleanUps = [];
afterAll(() => cleanUps.forEach((cleanUp) => cleanUp()));
let folder;
const read = (path) => readFileSync(join(folder, path));
const snarkjs = (...args) => run(installed('snarkjs'), args, folder);

beforeAll(async () => {
  folder = createProject(
    { onTestFinished: (cleanUp) => cleanUps.push(cleanUp) },
    { 'package.json': '{ "type": "module" }', 'factors.circom': block('circom') },
  );
  for (const name of ['prove', 'prove-worker']) cpSync(example(name), join(folder, `${name}.js`));
  await run('sh', ['-ec', block('sh')], folder);
  await snarkjs('zkey', 'export', 'verificationkey', 'factors.zkey', 'theirs.json');
});

test('in Node, and snarkjs accepts the files', async () => {
  expect(await run(process.execPath, ['prove.js'], folder)).toBe("[ '33' ]");
  expect(JSON.parse(read('verification_key.json'))).toEqual(JSON.parse(read('theirs.json')));
  expect(await snarkjs('groth16', 'verify', 'theirs.json', 'public.json', 'proof.json')).toContain(
    'OK!',
  );
});

chromiumTest('in a page', async (context) => {
  const [, bundling] = page.match(/`(npx esbuild .*?)`/);
  await run('sh', ['-ec', bundling], folder);
  const paths = ['worker.js', 'factors.zkey', 'factors_js/factors.wasm'];
  const files = Object.fromEntries(paths.map((path) => [`/${path}`, read(path)]));
  const tab = await (await launchChromium(context)).newPage();
  await tab.goto(await serve(context, { '/': block('html'), ...files }));

  const { publicSignals, proof } = JSON.parse(
    await tab.locator('output:not(:empty)').textContent(),
  );
  expect(publicSignals).toEqual(['33']);
  expect(groth16(bn254, JSON.parse(read('theirs.json'))).verify(publicSignals, proof)).toBe(true);
  expect(await tab.locator('progress').getAttribute('value')).toBe('1');
});
