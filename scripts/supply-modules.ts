import type { Plugin } from 'esbuild';
import { ROOT } from './entry-points.js';

/** Resolves `wasm:<name>` to the JavaScript that `sourceOf` gives. */
export function supplyModules(sourceOf: (name: string) => string): Plugin {
  return {
    name: 'supply-modules',
    setup(builder) {
      builder.onResolve({ filter: /^wasm:/ }, ({ path }) => ({
        path: path.slice('wasm:'.length),
        namespace: 'wasm',
      }));
      builder.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => ({
        contents: sourceOf(path),
        resolveDir: ROOT,
      }));
    },
  };
}
