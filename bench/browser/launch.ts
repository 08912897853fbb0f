// Bundles the suite, serves it on this computer and opens it with the tests' launchers.

import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import type { Result, Selection } from '../suite.js';
import type { Outcome } from './worker.js';

export const BROWSERS = ['chromium', 'firefox'] as const;
export type BrowserName = (typeof BROWSERS)[number];

/** Only an isolated page gets a clock that is finer than a millisecond. */
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** The files that stand in for others in a browser, by the end of the path. */
const STAND_INS: readonly (readonly [RegExp, string])[] = [
  // These peers read their modules from files or are addons, so they sit out.
  [/libraries[\\/]arkworks\.ts$/, 'export const loadArkworks = async () => {};'],
  [/libraries[\\/]montgomery\.ts$/, 'export const montgomeryMsm = async () => {};'],
  [/libraries[\\/]native-blobs\.ts$/, 'export const NATIVE_LOADERS = {};'],
  // It chooses its build by a global that only Node has.
  [/pairing-crypto[\\/]lib[\\/]wasm_module\.js$/, "module.exports = require('./web');"],
];

/** What peers fetch, by their address beside the worker's script. */
const PEERS_MODULES = {
  '/wasm/kzg.wasm': 'kzg-wasm/dist/wasm/kzg.wasm',
  '/index_bg.wasm': '@mattrglobal/pairing-crypto/lib/web/index_bg.wasm',
};

const withStandIns: Plugin = {
  name: 'with-stand-ins',
  setup(builder) {
    for (const [filter, contents] of STAND_INS) builder.onLoad({ filter }, () => ({ contents }));
  },
};

async function bundleWorker(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'worker.ts')],
    plugins: [withStandIns],
    define: { 'import.meta.url': 'location.href' },
    bundle: true,
    target: 'es2022',
    // Some peers ask for these when they find themselves in Node.
    external: builtinModules.flatMap((name) => [name, `node:${name}`]),
    write: false,
    logLevel: 'error',
  });
  return outputFiles[0].text;
}

/** By a computed path, which keeps these files, that have no types, out of the type check. */
export const importFromTests = (path: string) =>
  import(new URL(`../../test/${path}`, import.meta.url).href);

export async function runInBrowser(
  name: BrowserName,
  selection: Selection,
): Promise<{ runtime: string; results: Result[] }> {
  const { CHROMIUM, FIREFOX, report } = await importFromTests('ecosystem/helpers/browsers.ts');
  const { serve } = await importFromTests('helpers/server.ts');
  const browser = name === 'chromium' ? CHROMIUM : FIREFOX;
  const page = `<script>
    const worker = new Worker('worker.js');
    worker.onmessage = ({ data }) => { ${report('JSON.stringify(data)')} };
    worker.onerror = ({ message }) => worker.onmessage({ data: { error: String(message) } });
    worker.postMessage(${JSON.stringify(selection).replaceAll('<', '\\u003c')});
  </script>`;

  const cleanUps: (() => unknown)[] = [];
  const context = { onTestFinished: (cleanUp: () => unknown) => cleanUps.unshift(cleanUp) };
  try {
    const modules = Object.entries(PEERS_MODULES).map(([address, path]) => [
      address,
      readFileSync(join(import.meta.dirname, '../node_modules', path)),
    ]);
    const files = { '/': page, '/worker.js': await bundleWorker(), ...Object.fromEntries(modules) };
    const outcome: Outcome = await browser.open(context, await serve(context, files, ISOLATION));
    if ('error' in outcome) throw new Error(`${browser.name}: ${outcome.error}`);
    const version = outcome.userAgent.match(/(?:Chrome|Firefox)\/(\d+)/)?.[1];
    return { runtime: `${browser.name} ${version}`, results: outcome.results };
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
