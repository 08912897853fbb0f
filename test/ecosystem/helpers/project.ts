import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '../../helpers/node.js';

export const ECOSYSTEM = dirname(import.meta.dirname);

/** A program that one of the installed packages provides. */
export const installed = (name) => join(ECOSYSTEM, 'node_modules/.bin', name);

/** The copy of an example that imports the installed packages. */
export const example = (name) => join(ECOSYSTEM, 'examples', `${name}.js`);

/** A folder outside the checkout with these `{ path: text }` files and the installed packages. */
export function createProject(context, files) {
  const folder = temporaryFolder(context);
  symlinkSync(join(ECOSYSTEM, 'node_modules'), join(folder, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries({ 'package.json': '{ "private": true }', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
