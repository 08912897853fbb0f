// What a newcomer runs first: the two scripts.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, temporaryFolder } from '../helpers/node.js';

const runScript = (...args) => run('npm', ['run', '--silent', ...args]);

test('npm start accepts what was signed or committed to and nothing else, and times a pairing', async () => {
  const output = await runScript('start');
  expect(output.match(/(true|false)$/gm).join()).toBe('true,false,true,true,false,true,false');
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
