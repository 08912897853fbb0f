import { defineConfig } from 'vitest/config';
import { RELAXED_SIMD_FLAGS } from './helpers/node.js';

// A process keeps its backend, so these tests run once for each.
function onBackend(backend, execArgv) {
  return {
    extends: true,
    test: {
      name: backend,
      include: ['{bbs,bls,curves,evm,groth16,kzg,lists}/*.test.ts'],
      provide: { backend },
      execArgv,
    },
  };
}

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../node_modules/.vite',
  test: {
    setupFiles: ['helpers/setup.ts'],
    // The built package runs as it would for a user, untouched by Vite.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      onBackend('simd128', []),
      onBackend('relaxed-simd', RELAXED_SIMD_FLAGS),
      { extends: true, test: { name: 'insecure', include: ['insecure/*.test.ts'] } },
      { extends: true, test: { name: 'workers', include: ['workers/*.test.ts'] } },
      { extends: true, test: { name: 'package', include: ['{demo,package,examples}/*.test.ts'] } },
    ],
  },
});
