// What a newcomer runs first: the two scripts, and the samples of the manual.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, temporaryFolder } from '../helpers/node.js';

const runScript = (...args) => run('npm', ['run', '--silent', ...args]);

test('npm start accepts what was signed and nothing else, and times a pairing', async () => {
  const output = await runScript('start');
  expect(output.match(/(true|false)$/gm).join()).toBe('true,false,true,true,false');
  expect(output).toMatch(/One pairing +\d+\.\d+ ms/);
});

test('npm run demo can write the site, with the peers in the worker only', async (context) => {
  const folder = temporaryFolder(context);
  await runScript('demo', '--', '--out', folder);
  const files = readdirSync(folder).sort();
  expect(files).toEqual(['icon.svg', 'index.html', 'main.js', 'style.css', 'worker.js']);
  const holding = (text) =>
    files.filter((file) => readFileSync(join(folder, file), 'utf8').includes(text));
  expect(holding('mclBn_init')).toEqual(['worker.js']);
  expect(holding('shortSignatures')).toEqual(['worker.js']);
});

test('npm run demo refuses a bad port', async () => {
  await expect(runScript('demo', '--', '--port', 'http')).rejects.toThrow(
    '--port takes 0 to 65535',
  );
});

test('each sample of docs/signatures.md prints what its comments say', async () => {
  const manual = readFileSync(join(ROOT, 'docs/signatures.md'), 'utf8');
  const samples = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  expect(samples.length).toBeGreaterThan(0);
  for (const code of samples) {
    const promised = [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(([, line]) => line);
    const plain = `console.log = (value) => process.stdout.write(value + '\\n');\n${code}`;
    const output = await run(process.execPath, ['--input-type=module', '-e', plain]);
    expect(output.split('\n'), code).toEqual(promised);
  }
});
