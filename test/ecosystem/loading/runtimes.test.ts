import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, test, vi } from 'vitest';
import { run } from '../../helpers/node.js';
import { findProgram } from '../../helpers/programs.js';
import { testThatNeeds } from '../../helpers/requirements.js';
import { SUCCESS, UNAVAILABLE, WITH_IMPORT, WITH_REQUIRE } from '../helpers/program.js';
import { createProject, installed } from '../helpers/project.js';

vi.stubEnv('DENO_NO_UPDATE_CHECK', '1');
vi.stubEnv('DO_NOT_TRACK', '1');

const SCRIPTS = {
  'import.mjs': `${WITH_IMPORT} console.log(check());`,
  'require.cjs': `${WITH_REQUIRE} console.log(check());`,
};

/** The script must also exit by itself, or this never ends. */
async function outcomeOf(context, program, args) {
  return JSON.parse(await run(program, args, createProject(context, SCRIPTS)));
}

for (const major of [20, 24]) {
  const variable = `PAIRKIT_NODE${major}`;
  const isRunning = process.versions.node.startsWith(`${major}.`);
  const node = findProgram(variable) ?? (isRunning ? process.execPath : undefined);
  const nodeTest = testThatNeeds(node, `no Node ${major}; set ${variable} to the program`);

  describe(`Node ${major}`, () => {
    nodeTest('is that version', async () => {
      expect(await run(node, ['--version'])).toMatch(`v${major}.`);
    });
    for (const args of [
      ['import.mjs'],
      ['require.cjs'],
      ['--no-experimental-require-module', 'require.cjs'],
    ]) {
      nodeTest(args.join(' '), async (context) => {
        expect(await outcomeOf(context, node, args)).toEqual(SUCCESS);
      });
    }
  });
}

test('without WebAssembly, verifying throws and is not false', async (context) => {
  const args = ['--jitless', 'import.mjs'];
  expect(await outcomeOf(context, process.execPath, args)).toEqual(UNAVAILABLE);
});

// V8 has WebAssembly SIMD on x86-64 only with SSE4.1.
test.runIf(process.arch === 'x64')('without SIMD, it does the same', async (context) => {
  const args = ['--no-enable-sse4-1', 'import.mjs'];
  expect(await outcomeOf(context, process.execPath, args)).toEqual(UNAVAILABLE);
});

for (const script of Object.keys(SCRIPTS)) {
  test(`Bun runs ${script}`, async (context) => {
    expect(await outcomeOf(context, installed('bun'), ['--no-install', script])).toEqual(SUCCESS);
  });
}

test('Deno runs it with no permissions', async (context) => {
  const args = ['run', '--cached-only', '--no-prompt', 'import.mjs'];
  expect(await outcomeOf(context, installed('deno'), args)).toEqual(SUCCESS);
});

test('Jest runs it under jsdom', async (context) => {
  const folder = createProject(context, {
    'check.test.js': `${WITH_REQUIRE}
      test('check', () => {
        expect(navigator.userAgent).toMatch('jsdom');
        expect(typeof TextEncoder).toBe('undefined');
        // A Buffer comes from outside the test's realm, and is a view into a larger pool.
        const foreign = (bytes) => Buffer.from(bytes);
        const message = foreign('hello');
        expect(message).not.toBeInstanceOf(Uint8Array);
        const key = foreign(minPk.aug.keyGen(foreign('k'.repeat(32)), message));
        const [signature, publicKey] = [minPk.aug.sign(message, key), minPk.aug.getPublicKey(key)];
        expect(minPk.aug.verify(foreign(signature), Uint8Array.from(message), foreign(publicKey))).toBe(true);
        const vote = minPk.pop.sign(message, key);
        expect(minPk.pop.fastAggregateVerify(vote, message, [foreign(publicKey)])).toBe(true);
        const { G1 } = require('pairkit/bls12-381');
        const hash = (DST) => G1.hashToCurve(message, { DST }).multiply(key).toHex();
        expect(hash(foreign('TAG'))).toBe(hash('TAG'));
        expect(bn254.pairing(foreign([]))[31]).toBe(1);
        process.stdout.write(check());
      });`,
  });
  const args = ['--env=jsdom', '--runInBand', '--no-watchman', `--cacheDirectory=${folder}/cache`];
  expect(JSON.parse(await run(installed('jest'), args, folder))).toEqual(SUCCESS);
});

test('workerd runs it inside a fetch handler', async (context) => {
  const folder = createProject(context, {
    'worker.js': `${WITH_IMPORT}
      export default {
        fetch: () => new Response(check()),
        async test(_, { self }) {
          console.log(await (await self.fetch('http://self/')).text());
        },
      };`,
  });
  // As Wrangler does it: these conditions, and each imported .wasm file as a module of its own.
  const outdir = join(folder, 'out');
  await build({
    entryPoints: [join(folder, 'worker.js')],
    outdir,
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker', 'browser'],
    loader: { '.wasm': 'copy' },
    logLevel: 'error',
  });
  const modules = readdirSync(outdir)
    .filter((name) => name.endsWith('.wasm'))
    .map((name) => `, (name = "${name}", wasm = embed "${name}")`);
  writeFileSync(
    join(outdir, 'config.capnp'),
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = (
      compatibilityDate = "2025-01-01",
      bindings = [(name = "self", service = "main")],
      modules = [(name = "worker.js", esModule = embed "worker.js")${modules.join('')}],
    ))]);`,
  );
  const output = await run(installed('workerd'), ['test', '--no-verbose', 'config.capnp'], outdir);
  expect(JSON.parse(output)).toEqual(SUCCESS);
});
