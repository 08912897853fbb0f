import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modulePaths, writeModules } from '../../scripts/embed.js';
import { extractModule } from '../../src_ts/raw/embedded.js';
import { BACKENDS } from '../../src_ts/backends.js';
import { bundle } from '../helpers/bundle.js';
import { CURVE_NAMES, dataFileOf, fingerprintOf } from '../helpers/fingerprints.js';
import { KNOWN_ANSWER, KNOWN_PAIRING } from '../helpers/known-answer.js';
import { RELAXED_SIMD_FLAGS, run, temporaryFolder } from '../helpers/node.js';

const PROGRAM = `import { G1, G2, pairing } from 'pairkit/bls12-381'; report(${KNOWN_PAIRING});`;

test('an IIFE bundle runs in a realm with nothing but the language', async () => {
  const [{ text }] = await bundle(PROGRAM);
  const answers = [];
  runInContext(text, createContext({ report: (answer) => answers.push(answer) }));
  expect(answers).toEqual([KNOWN_ANSWER]);
});

test('where compiling is forbidden, use throws WASM_UNAVAILABLE', async () => {
  const [{ text }] = await bundle(PROGRAM);
  const context = createContext({ report() {} }, { codeGeneration: { wasm: false } });
  expect(() => runInContext(text, context)).toThrow(
    expect.objectContaining({ code: 'WASM_UNAVAILABLE' }),
  );
});

test('a bundle holds the modules of only the curves that it uses', async () => {
  const [{ text }] = await bundle(`import { G1 as unused } from 'pairkit/bn254'; ${PROGRAM}`);
  expect(CURVE_NAMES.filter((name) => text.includes(fingerprintOf(name)))).toEqual(['bls12-381']);
});

for (const [condition, suffix] of [
  ['workerd', ''],
  ['edge-light', '?module'],
]) {
  test(`the ${condition} build takes compiled modules and compiles no bytes`, async (context) => {
    // Like the platform, this gives each imported .wasm file as a WebAssembly.Module.
    const compileAhead = {
      name: 'compile-ahead',
      setup: (builder) =>
        builder.onLoad({ filter: /\.wasm$/ }, ({ path, suffix: given }) => {
          expect(given).toBe(suffix);
          return { contents: `export default modules[${JSON.stringify(basename(path))}];` };
        }),
    };
    const [{ text }] = await bundle(PROGRAM, { conditions: [condition], plugins: [compileAhead] });
    const script = join(temporaryFolder(context), 'worker.cjs');
    writeFileSync(
      script,
      `const modules = {};
    for (const name of ['bls12-381.simd128.wasm', 'bls12-381.relaxed-simd.wasm']) {
      modules[name] = new WebAssembly.Module(require('fs').readFileSync('dist/workerd/' + name));
    }
    WebAssembly.Module = WebAssembly.compile = WebAssembly.validate = undefined;
    const report = console.log; ${text}`,
    );
    expect(await run(process.execPath, [...RELAXED_SIMD_FLAGS, script])).toBe(KNOWN_ANSWER);
  });
}

test('the embedded text gives back every module, and means nothing to a page', async () => {
  for (const name of [...CURVE_NAMES, 'insecure/k4-1223']) {
    const { default: embedded } = await import(dataFileOf(name));
    expect(Object.values(embedded).join('')).not.toMatch(/["'`$<\\]/);
    for (const [backend, path] of Object.entries(modulePaths(name))) {
      const bytes = extractModule(embedded, BACKENDS.indexOf(backend));
      expect(readFileSync(path).equals(bytes), path).toBe(true);
    }
  }
});

test('any bytes come back from the embedded text: none, runs, noise and near copies', () => {
  const noise = fc.uint8Array({ maxLength: 9000, size: 'max' });
  fc.assert(
    fc.property(noise, fc.nat(300), fc.integer({ min: 1, max: 200 }), (first, run, period) => {
      const nearCopy = first.map((byte, at) => (at % period ? byte : byte + at));
      const modules = [first, new Uint8Array(), new Uint8Array(run).fill(255), nearCopy];
      const embedded = writeModules(modules);
      expect(modules.map((_, index) => extractModule(embedded, index))).toEqual(modules);
    }),
  );
});
