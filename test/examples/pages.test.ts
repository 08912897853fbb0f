// A page shows a program as a link to its file, and then the file's whole text.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../helpers/examples.js';

const read = (path) => readFileSync(join(EXAMPLES, path), 'utf8');
const samples = ['../examples.md', '../protocols.md'].flatMap((page) => [
  ...read(page).matchAll(/(?:\(examples\/([\w.-]+)\):\n\n)?```js\n(.*?)```/gs),
]);

test('the pages show every example once, and no other code', () => {
  expect(samples.map(([, file]) => file).toSorted()).toEqual(readdirSync(EXAMPLES).toSorted());
});

test.each(samples.map(([, file, code]) => [file, code]))('%s is shown as it is', (file, code) => {
  expect(code).toBe(read(file));
});
