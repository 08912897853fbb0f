// A pool in every runtime and through every bundler, with the set-up that docs/workers.md gives.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { createServer } from 'vite';
import { describe, expect, test, vi } from 'vitest';
import webpack from 'webpack';
import { run, temporaryFolder } from '../../helpers/node.js';
import { findProgram } from '../../helpers/programs.js';
import { testThatNeeds } from '../../helpers/requirements.js';
import { serve } from '../../helpers/server.js';
import { CHROMIUM, FIREFOX, report } from '../helpers/browsers.js';
import { POOL_SUCCESS, POOL_WITH_IMPORT, POOL_WITH_REQUIRE } from '../helpers/pool-program.js';
import { createProject, ECOSYSTEM, installed } from '../helpers/project.js';

// Vitest's own value would make the bundlers build for development.
vi.stubEnv('NODE_ENV', undefined);
vi.stubEnv('DENO_NO_UPDATE_CHECK', '1');
vi.stubEnv('DO_NOT_TRACK', '1');
vi.stubEnv('NEXT_TELEMETRY_DISABLED', '1');
vi.stubEnv('NEXT_IGNORE_INCORRECT_LOCKFILE', '1');

const CSP = { 'content-security-policy': "default-src 'self' 'wasm-unsafe-eval'" };
const page = (script) => `<!doctype html><script type="module" src="${script}"></script>`;
const reporting = (options = '') => `check(${options}).then((json) => { ${report('json')} });`;
const APP = {
  'index.html': page('/src/index.js'),
  'src/index.js': `${POOL_WITH_IMPORT} ${reporting()}`,
  'src/elsewhere.js': `${POOL_WITH_IMPORT} ${reporting("{ workerUrl: '/other.js' }")}`,
  'import.mjs': `${POOL_WITH_IMPORT} check().then(console.log);`,
  'require.cjs': `${POOL_WITH_REQUIRE} check().then(console.log);`,
};

describe('a script that never closes its pool ends by itself', () => {
  const outcomeOf = async (context, program, args) =>
    JSON.parse(await run(program, args, createProject(context, APP)));

  test.for([
    ['Node', process.execPath, ['import.mjs']],
    ['CommonJS', process.execPath, ['--no-experimental-require-module', 'require.cjs']],
    ['Bun', installed('bun'), ['--no-install', 'import.mjs']],
    ['Deno', installed('deno'), ['run', '--cached-only', '--no-prompt', 'import.mjs']],
  ])('in %s', async ([, program, args], context) => {
    expect(await outcomeOf(context, program, args)).toEqual(POOL_SUCCESS);
  });

  const node24 = findProgram('PAIRKIT_NODE24');
  testThatNeeds(node24, 'no Node 24; set PAIRKIT_NODE24 to the program')(
    'in Node 24',
    async (context) => {
      expect(await outcomeOf(context, node24, ['import.mjs'])).toEqual(POOL_SUCCESS);
    },
  );

  test('in Jest under jsdom', async (context) => {
    const folder = createProject(context, {
      'pool.test.js': `${POOL_WITH_REQUIRE} test('check', async () => void process.stdout.write(await check()), 60000);`,
    });
    const args = [
      '--env=jsdom',
      '--runInBand',
      '--no-watchman',
      `--cacheDirectory=${folder}/cache`,
    ];
    expect(JSON.parse(await run(installed('jest'), args, folder))).toEqual(POOL_SUCCESS);
  });

  test('in a bundle for Node, in another folder', async (context) => {
    const [folder, elsewhere] = [createProject(context, APP), temporaryFolder(context)];
    const args = ['import.mjs', '--bundle', '--minify', '--platform=node', '--outfile=out.js'];
    await run(installed('esbuild'), args, folder);
    copyFileSync(join(folder, 'out.js'), join(elsewhere, 'moved.cjs'));
    expect(JSON.parse(await run(process.execPath, ['moved.cjs'], elsewhere))).toEqual(POOL_SUCCESS);
  });
});

const withEsbuild =
  (...args) =>
  async (folder) => {
    await run(installed('esbuild'), [...args, '--bundle', '--outdir=dist'], folder);
    return page('/app.js');
  };

/** Each writes dist/, and gives the page that loads it. */
const BUNDLERS = {
  esbuild: withEsbuild('app=src/index.js', 'pool-worker=pairkit/pool-worker', '--format=esm'),
  async Vite(folder) {
    await run(installed('vite'), ['build'], folder);
    return readFileSync(join(folder, 'dist/index.html'));
  },
  async webpack(folder) {
    const options = { context: folder, mode: 'production', output: { path: join(folder, 'dist') } };
    const { errors } = (await promisify(webpack)(options)).toJson();
    expect(errors).toEqual([]);
    return '<!doctype html><script src="/main.js"></script>';
  },
};

async function serveSite(context, bundler) {
  const folder = createProject(context, APP);
  const site = { '/': await bundler(folder) };
  for (const name of readdirSync(join(folder, 'dist'), { recursive: true })) {
    const path = join(folder, 'dist', name);
    if (statSync(path).isFile()) site[`/${name}`] = readFileSync(path);
  }
  return serve(context, site, CSP);
}

// One test opens both browsers, so that each bundle is built once.
const browsersTest = FIREFOX.test === test ? CHROMIUM.test : FIREFOX.test;

describe('under a CSP without blob:', () => {
  for (const [name, bundler] of Object.entries(BUNDLERS)) {
    browsersTest(`a bundle of ${name} runs in Chromium and Firefox`, async (context) => {
      const url = await serveSite(context, bundler);
      expect(await CHROMIUM.open(context, url)).toEqual(POOL_SUCCESS);
      expect(await FIREFOX.open(context, url)).toEqual(POOL_SUCCESS);
    });
  }

  CHROMIUM.test('workerUrl serves a plain script', async (context) => {
    const bundler = withEsbuild('app=src/elsewhere.js', 'other=pairkit/pool-worker');
    expect(await CHROMIUM.open(context, await serveSite(context, bundler))).toEqual(POOL_SUCCESS);
  });

  browsersTest('a missing script gives an error that says what to do', async (context) => {
    const url = await serveSite(context, withEsbuild('app=src/index.js', '--format=esm'));
    const expected = { code: 'WORKER_FAILED', message: expect.stringContaining('workerUrl') };
    for (const browser of [CHROMIUM, FIREFOX])
      expect(await browser.open(context, url)).toEqual(expected);
  });
});

CHROMIUM.test("Vite's development server", async (context) => {
  const root = createProject(context, APP);
  const server = await createServer({
    root,
    cacheDir: join(root, 'cache'),
    logLevel: 'error',
    // Here node_modules is a link that leads out of the root.
    server: { host: '127.0.0.1', port: 0, fs: { allow: [root, ECOSYSTEM] } },
  });
  context.onTestFinished(() => server.close());
  await server.listen();
  expect(await CHROMIUM.open(context, server.resolvedUrls.local[0])).toEqual(POOL_SUCCESS);
});

CHROMIUM.test('Next.js, in a page and on its server', async (context) => {
  const files = createProject(context, {
    'app/check.js': `${POOL_WITH_IMPORT} export { check };`,
    'app/layout.js': 'export default ({ children }) => <html><body>{children}</body></html>;',
    'app/page.js': `'use client'; import { useEffect } from 'react'; import { check } from './check.js';
      export default function Page() { useEffect(() => { ${reporting()} }, []); return null; }`,
    'app/api/route.js': `import { check } from '../check.js'; export const dynamic = 'force-dynamic';
      export const GET = async () => new Response(await check());`,
  });
  // Turbopack follows no link to packages outside its root.
  const folder = mkdtempSync(join(ECOSYSTEM, 'next-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(files, 'app'), join(folder, 'app'), { recursive: true });
  vi.stubEnv('NODE_ENV', 'production');
  await run(installed('next'), ['build'], folder);

  const server = spawn(installed('next'), ['start', '--hostname', '127.0.0.1', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(server, 'close');
  context.onTestFinished(async () => {
    server.kill();
    server.stdout.resume();
    await closed;
  });
  let url;
  for await (const line of createInterface(server.stdout)) {
    url ??= line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (line.includes('Ready')) break;
  }
  expect(await (await fetch(`${url}/api`)).json()).toEqual(POOL_SUCCESS);
  expect(await CHROMIUM.open(context, url)).toEqual(POOL_SUCCESS);
});
