// The JavaScript tests of `npm test`, with line coverage. Coverage cannot follow dist/, so some
// projects run on src_ts/; the others still test the built package.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { buildWorkerScript, define } from '../../scripts/worker-script.js';
import { dataFileOf } from '../helpers/fingerprints.js';
import { ROOT } from '../helpers/node.js';
import suite from '../vitest.config.js';

const ON_SOURCES = ['relaxed-simd', 'insecure', 'workers'];

const exporting = (value) => `export default ${JSON.stringify(value)};`;

const supplyData = {
  name: 'supply-data',
  enforce: 'pre',
  resolveId: (id) => (/^(wasm|text):/.test(id) ? `\0${id}` : undefined),
  async load(id) {
    if (id.startsWith('\0wasm:'))
      return readFileSync(dataFileOf(id.slice('\0wasm:'.length)), 'utf8');
    if (id === '\0text:pool-worker') return exporting(await buildWorkerScript());
    return id.endsWith('.txt') ? exporting(readFileSync(id, 'utf8')) : undefined;
  },
};

const onSources = {
  plugins: [supplyData],
  resolve: {
    alias: [
      { find: /^pairkit$/, replacement: join(ROOT, 'src_ts/entries/index.ts') },
      { find: /^pairkit\/(.+)$/, replacement: join(ROOT, 'src_ts/entries/$1.ts') },
    ],
  },
};

export default defineConfig({
  root: ROOT,
  // A copy, since Vitest empties what it is given.
  define: { ...define },
  test: {
    ...suite.test,
    dir: suite.root,
    setupFiles: [join(suite.root, 'helpers/setup.ts')],
    projects: suite.test.projects.map((project) =>
      ON_SOURCES.includes(project.test.name) ? { ...project, ...onSources } : project,
    ),
    coverage: {
      enabled: true,
      include: ['src_ts/**/*.ts'],
      exclude: ['**/*.d.ts'],
      reporter: [['text', { skipFull: true }], 'text-summary'],
      reportsDirectory: 'build/coverage',
      reportOnFailure: true,
      thresholds: { lines: 95 },
    },
  },
});
