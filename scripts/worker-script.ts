// The script of a pool's threads. It is one file without imports, so that it runs from any place.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT, SOURCE } from './entry-points.js';
import { supplyModules } from './supply-modules.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

export const WORKER_ENTRY = 'pool-worker';

export const define = { PAIRKIT_VERSION: JSON.stringify(version) };

/** The script has no WebAssembly: the pool sends each module that a job needs. */
const awaitModules = supplyModules(
  (name) => `import { modulesNamed } from './src_ts/workers/modules.ts';
    export default modulesNamed(${JSON.stringify(name)});`,
);

/** It is the entry point `pool-worker` for browsers, and `text:pool-worker` for the library. */
export async function buildWorkerScript(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(SOURCE, `entries/${WORKER_ENTRY}.ts`)],
    plugins: [awaitModules],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    supported: { 'class-static-blocks': false },
    define,
    write: false,
  });
  return outputFiles[0].text;
}
