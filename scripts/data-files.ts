// The bulky data: modules, the KZG setup and the threads' script. Each is one file in dist/esm/data,
// and the other formats have a short file that leads to it, so that the package holds it once.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { embed, modulePaths } from './embed.js';

/** The content of each file, by its path in dist/. */
export type Files = Map<string, string | Uint8Array>;

/** Stands for the folder of the data, until the place of the importing file is known. */
export const DATA_FOLDER = 'data-folder:';

const EXPORT = 'export default ';

function addValue(files: Files, name: string, value: unknown): void {
  const source = `../../esm/data/${name}.js`;
  files.set(`esm/data/${name}.js`, `${EXPORT}${JSON.stringify(value)}\n`);
  for (const format of ['workerd', 'edge-light']) {
    files.set(`${format}/data/${name}.js`, `export { default } from '${source}';\n`);
  }
  // Jest cannot require ESM. Unlike `require`, getBuiltinModule is not subject to a test's mocks.
  files.set(
    `cjs/data/${name}.js`,
    `'use strict';
const text = process.getBuiltinModule('fs').readFileSync(__dirname + '/${source}', 'utf8');
module.exports = { __esModule: true, default: JSON.parse(text.slice('${EXPORT}'.length)) };\n`,
  );
}

/**
 * workerd and Vercel's edge runtime refuse to compile bytes, and compile imported .wasm files
 * themselves. The second asks for that with `?module`, and takes the files of the first.
 */
function addModules(files: Files, name: string, module: string): void {
  addValue(files, name, embed(module));
  const paths = Object.entries(modulePaths(module));
  const fields = paths.map(([backend], i) => `'${backend}': module${i}`);
  for (const [, path] of paths) files.set(`workerd/${basename(path)}`, readFileSync(path));
  for (const [format, suffix] of Object.entries({ workerd: '', 'edge-light': '?module' })) {
    const imports = paths.map(
      ([, path], i) => `import module${i} from '../../workerd/${basename(path)}${suffix}';\n`,
    );
    const value = `{ compiled: { ${fields.join(', ')} } }`;
    files.set(`${format}/data/${name}.js`, `${imports.join('')}${EXPORT}${value};\n`);
  }
}

/** Leaves each import of data out of the bundle, and adds its files to `files`. */
export function collectData(files: Files, workerScript: string): Plugin {
  return {
    name: 'collect-data',
    setup(builder) {
      builder.onResolve({ filter: /^wasm:|^text:pool-worker$|\.txt$/ }, ({ path, resolveDir }) => {
        const module = path.replace(/^\w+:/, '');
        const name = basename(module, '.txt');
        if (path.startsWith('wasm:')) addModules(files, name, module);
        else if (path.startsWith('text:')) addValue(files, name, workerScript);
        else addValue(files, name, readFileSync(join(resolveDir, path), 'utf8'));
        return { path: `${DATA_FOLDER}${name}.js`, external: true, sideEffects: false };
      });
    },
  };
}

/** For a bundler that takes CommonJS to a place without files. */
export function browserReplacements(files: Files): Record<string, string> {
  const names = [...files.keys()].filter((path) => path.startsWith('cjs/data/')).toSorted();
  return Object.fromEntries(
    names.map((path) => [`./data/${basename(path)}`, `../esm/data/${basename(path)}`]),
  );
}
