// Every js or ts sample of the manual is a whole program, and a comment after a `console.log` says
// what it prints. A sample after a link into examples/ is that file, which has a test of its own.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLES, expectStatedOutput } from '../helpers/examples.js';
import { ROOT, run } from '../helpers/node.js';

const SAMPLE = /(?:examples\/([\w.-]+)\):\n\n)?^ *```(js|javascript|ts|typescript)\n(.*?)^ *```/gms;

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((file) => file.endsWith('.md'))
    .map((file) => join(folder, file));

const samples = [...pagesIn('.'), ...pagesIn('docs')].flatMap((page) =>
  [...read(page).matchAll(SAMPLE)].map(([, file, language, code], i) => ({
    title: `sample ${i + 1} of ${page}`,
    file,
    isTypeScript: language.startsWith('t'),
    code,
  })),
);
const copies = samples.filter(({ file }) => file);

test('the pages show every example', () => {
  expect(new Set(copies.map(({ file }) => file))).toEqual(new Set(readdirSync(EXAMPLES)));
});

test.each(copies)('$file is shown as it is', ({ file, code }) => {
  expect(code).toBe(read(`docs/examples/${file}`));
});

for (const { title, isTypeScript, code } of samples.filter(({ file }) => !file)) {
  test(`${title} prints what it says`, async ({ onTestFinished }) => {
    // Inside the checkout, where its imports resolve.
    mkdirSync(join(ROOT, 'build'), { recursive: true });
    const folder = mkdtempSync(join(ROOT, 'build/sample-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, isTypeScript ? 'sample.ts' : 'sample.js');
    writeFileSync(path, code);
    await expectStatedOutput(path, [], isTypeScript ? ['--import', 'tsx'] : []);
  });
}

test('docs/api.md is what `npm run docs` writes', async () => {
  const page = await run(process.execPath, ['--import', 'tsx', 'scripts/api-page.ts']);
  expect(read('docs/api.md')).toBe(`${page}\n`);
});
