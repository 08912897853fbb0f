// A path starts with its set's folder. CONTRIBUTING.md lists the sets.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './node.js';
import { testThatNeeds } from './requirements.js';

const own = join(ROOT, 'test/vectors');
const published = resolve(ROOT, process.env.PAIRKIT_VECTORS ?? '../shared/vectors');

/** For a test that reads published vectors. Read them inside it, so that it can be skipped. */
export const vectorTest = testThatNeeds(
  existsSync(published),
  `no published vectors in ${published}; set PAIRKIT_VECTORS to their folder (see CONTRIBUTING.md)`,
);

const isOwn = (path) => existsSync(join(own, path.split('/')[0]));

export const vectorPath = (path) => join(isOwn(path) ? own : published, path);
export const readBytes = (path) => readFileSync(vectorPath(path));
export const readText = (path) => readFileSync(vectorPath(path), 'utf8');
export const readLines = (path) => readText(path).trim().split('\n');
export const readJson = (path) => JSON.parse(readText(path));
export const listVectors = (path) => readdirSync(vectorPath(path)).map((name) => join(path, name));
