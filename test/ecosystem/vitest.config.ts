import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.vite',
  test: {
    include: ['{loading,packages}/*.test.ts'],
    globalSetup: 'helpers/install.ts',
    setupFiles: ['../helpers/setup.ts'],
    // The examples run as they would for a user, untouched by Vite.
    server: { deps: { external: [/\/examples\//] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
  },
});
