// The script of a pool's threads. It is one file without imports, so that it runs from any place.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import { ROOT, SOURCE } from './entry-points.js';
import { supplyModules } from './supply-modules.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const WORKER = join(SOURCE, 'entries/pool-worker.ts');

export const define = { PAIRKIT_VERSION: JSON.stringify(version) };

/** The script has no WebAssembly: the pool sends each module that a job needs. */
const awaitModules = supplyModules(
  (name) => `import { modulesNamed } from './src_ts/workers/modules.ts';
    export default modulesNamed(${JSON.stringify(name)});`,
);

/** Gives the script as the entry point `pool-worker` for browsers, and as `text:pool-worker`. */
export async function supplyWorkerScript(): Promise<Plugin> {
  const { outputFiles } = await build({
    entryPoints: [WORKER],
    plugins: [awaitModules],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    supported: { 'class-static-blocks': false },
    define,
    write: false,
  });
  const [{ text }] = outputFiles;
  return {
    name: 'supply-worker-script',
    setup(builder) {
      builder.onResolve({ filter: /^text:pool-worker$/ }, () => ({
        path: 'pool-worker-text',
        namespace: 'text',
      }));
      builder.onLoad({ filter: /./, namespace: 'text' }, () => ({
        contents: text,
        loader: 'text',
      }));
      builder.onLoad({ filter: /pool-worker\.ts$/ }, () => ({ contents: text }));
    },
  };
}
