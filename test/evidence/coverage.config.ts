// The tests of `npm test` on one backend, run on src_ts/ in place of dist/, with line coverage.

import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { embed } from '../../scripts/embed.js';
import { ROOT } from '../helpers/node.js';
import suite from '../vitest.config.js';

const SCHEME = 'wasm:';

const supplyModules = {
  name: 'supply-modules',
  resolveId: (id) => (id.startsWith(SCHEME) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${SCHEME}`)) return undefined;
    return `export default ${JSON.stringify(embed(id.slice(SCHEME.length + 1)))};`;
  },
};

const { include, provide, execArgv } = suite.test.projects
  .map(({ test }) => test)
  .find(({ name }) => name === 'relaxed-simd');

export default defineConfig({
  root: ROOT,
  plugins: [supplyModules],
  resolve: {
    alias: [
      { find: /^pairkit$/, replacement: join(ROOT, 'src_ts/entries/index.ts') },
      { find: /^pairkit\/(.+)$/, replacement: join(ROOT, 'src_ts/entries/$1.ts') },
    ],
  },
  test: {
    ...suite.test,
    projects: undefined,
    dir: join(ROOT, 'test'),
    setupFiles: ['test/helpers/setup.ts'],
    include: [...include, 'insecure/!(package).test.ts'],
    provide,
    execArgv,
    coverage: {
      enabled: true,
      include: ['src_ts/**/*.ts'],
      exclude: ['**/*.d.ts'],
      reporter: [['text', { skipFull: true }], 'text-summary'],
      reportsDirectory: 'build/coverage',
      thresholds: { lines: 95 },
    },
  },
});
