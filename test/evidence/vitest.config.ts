import { defineConfig } from 'vitest/config';
import suite from '../vitest.config.js';

export default defineConfig({
  root: import.meta.dirname,
  cacheDir: '../../node_modules/.vite',
  test: {
    ...suite.test,
    projects: undefined,
    include: ['*.test.ts'],
    setupFiles: ['../helpers/setup.ts'],
    execArgv: ['--expose-gc'],
  },
});
