import { build } from 'esbuild';
import { ROOT } from './node.js';

/** Bundles a module's text as a user's esbuild would for a browser, and gives the output files. */
export async function bundle(contents, options = {}) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    minify: true,
    write: false,
    logLevel: 'error',
    ...options,
  });
  return outputFiles;
}
