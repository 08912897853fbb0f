// Each bundler with no configuration. What it makes is moved away from the project before it runs.

import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { createServer } from 'vite';
import { describe, expect, test, vi } from 'vitest';
import webpack from 'webpack';
import { ceremonyPartsIn } from '../../helpers/ceremony.js';
import { CURVE_NAMES, fingerprintOf } from '../../helpers/fingerprints.js';
import { run, temporaryFolder } from '../../helpers/node.js';
import { serve } from '../../helpers/server.js';
import { CHROMIUM, FIREFOX, report } from '../helpers/browsers.js';
import { SUCCESS, UNAVAILABLE, WITH_IMPORT } from '../helpers/program.js';
import { createProject, installed } from '../helpers/project.js';

// Vitest's own value would make Vite build for development.
vi.stubEnv('NODE_ENV', undefined);

const page = (script) => `<!doctype html><script type="module" src="${script}"></script>`;
const APP = {
  'index.html': page('/src/index.js'),
  'src/worker.js': `${WITH_IMPORT} postMessage(check());`,
  'src/server.js': `${WITH_IMPORT} console.log(check());`,
  'src/index.js': `${WITH_IMPORT}
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onerror = (event) => worker.onmessage({ data: JSON.stringify(String(event.message)) });
    worker.onmessage = ({ data }) => { ${report('`{"page":${check()},"worker":${data}}`')} };`,
};

/** Each writes dist/, and gives the page that loads it. */
const BUNDLERS = {
  async esbuild(folder) {
    const args = ['src/index.js', 'src/worker.js', '--bundle', '--format=esm', '--outdir=dist'];
    await run(installed('esbuild'), args, folder);
    return page('/index.js');
  },
  async Vite(folder) {
    await run(installed('vite'), ['build'], folder);
    return readFileSync(join(folder, 'dist/index.html'));
  },
  async webpack(folder) {
    // These are the defaults of its command line, which needs a newer Node.
    const options = { context: folder, mode: 'production', output: { path: join(folder, 'dist') } };
    const stats = await promisify(webpack)(options);
    expect(stats.toJson().errors).toEqual([]);
    return '<!doctype html><script src="/main.js"></script>';
  },
};

async function buildSite(context, bundler, files = APP) {
  const folder = createProject(context, files);
  const site = { '/': await BUNDLERS[bundler](folder) };
  for (const name of readdirSync(join(folder, 'dist'), { recursive: true })) {
    const path = join(folder, 'dist', name);
    if (statSync(path).isFile()) site[`/${name}`] = readFileSync(path);
  }
  return site;
}

for (const browser of [CHROMIUM, FIREFOX]) {
  describe(browser.name, () => {
    async function visit(context, bundler, sources) {
      const headers = { 'content-security-policy': `default-src ${sources}` };
      return browser.open(
        context,
        await serve(context, await buildSite(context, bundler), headers),
      );
    }

    for (const bundler of Object.keys(BUNDLERS)) {
      browser.test(`runs a bundle of ${bundler} in a page and in a worker`, async (context) => {
        const outcome = await visit(context, bundler, "'self' 'wasm-unsafe-eval'");
        expect(outcome).toEqual({ page: SUCCESS, worker: SUCCESS });
      });
    }

    browser.test('says what to do if the CSP forbids compiling', async (context) => {
      const outcome = await visit(context, 'esbuild', "'self'");
      expect(outcome).toEqual({ page: UNAVAILABLE, worker: UNAVAILABLE });
    });
  });
}

CHROMIUM.test("Vite's development server", async (context) => {
  const root = createProject(context, APP);
  const server = await createServer({
    root,
    cacheDir: join(root, 'cache'),
    logLevel: 'error',
    server: { host: '127.0.0.1', port: 0 },
  });
  context.onTestFinished(() => server.close());
  await server.listen();
  const outcome = await CHROMIUM.open(context, server.resolvedUrls.local[0]);
  expect(outcome).toEqual({ page: SUCCESS, worker: SUCCESS });
});

test("Vite's build for server-side rendering", async (context) => {
  const folder = createProject(context, APP);
  await run(installed('vite'), ['build', '--ssr', 'src/server.js'], folder);
  expect(JSON.parse(await run(process.execPath, ['dist/server.mjs'], folder))).toEqual(SUCCESS);
});

test.for(['iife', 'cjs'])('a bundle for Node as %s, in another folder', async (format, context) => {
  const [folder, elsewhere] = [createProject(context, APP), temporaryFolder(context)];
  const args = ['src/server.js', '--bundle', '--platform=node', `--format=${format}`];
  await run(installed('esbuild'), [...args, '--outfile=out.js'], folder);
  copyFileSync(join(folder, 'out.js'), join(elsewhere, 'moved.cjs'));
  expect(JSON.parse(await run(process.execPath, ['moved.cjs'], elsewhere))).toEqual(SUCCESS);
});

describe.for(Object.keys(BUNDLERS))(
  'a bundle of %s holds only the curves that it uses',
  (bundler) => {
    test.for([
      ['bn254', 'pairkit/evm', ['bn254']],
      ['bls', 'pairkit/evm', ['bls12-381']],
      ['minSig', 'pairkit/bls', ['bls12-381']],
      ['createBls', 'pairkit/bls', []],
      ['groth16', 'pairkit/groth16', []],
    ])('%s of %s', async ([name, path, curves], context) => {
      const script = `import { ${name} } from '${path}'; console.log(${name});`;
      const site = await buildSite(context, bundler, {
        ...APP,
        'src/index.js': script,
        'src/worker.js': '',
      });
      const text = Object.values(site).join();
      expect(CURVE_NAMES.filter((curve) => text.includes(fingerprintOf(curve)))).toEqual(curves);
    });
  },
);

test.for(Object.keys(BUNDLERS))(
  'a bundle of %s that verifies blobs has none of the points in G1',
  async (bundler, context) => {
    const script = `import * as kzg from 'pairkit/kzg'; console.log(kzg.verifyBlobKzgProofBatch);`;
    const files = { ...APP, 'src/index.js': script, 'src/worker.js': '' };
    const text = Object.values(await buildSite(context, bundler, files)).join();
    expect(ceremonyPartsIn(text)).toEqual(['g2']);
    expect(gzipSync(text).length).toBeLessThanOrEqual(90_000);
  },
);
