import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './node.js';
import { testThatNeeds } from './requirements.js';

const folder = resolve(ROOT, process.env.PAIRKIT_VECTORS ?? '../shared/vectors');

/** For a test that reads published vectors. Read them inside it, so that it can be skipped. */
export const vectorTest = testThatNeeds(
  existsSync(folder),
  `no conformance vectors in ${folder}; set PAIRKIT_VECTORS to their folder`,
);

export const vectorPath = (path) => join(folder, path);
export const readBytes = (path) => readFileSync(join(folder, path));
export const readText = (path) => readFileSync(join(folder, path), 'utf8');
export const readLines = (path) => readText(path).trim().split('\n');
export const readJson = (path) => JSON.parse(readText(path));
export const listVectors = (path) =>
  readdirSync(join(folder, path)).map((name) => join(path, name));
