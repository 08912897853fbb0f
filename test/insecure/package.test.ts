import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundle } from '../helpers/bundle.js';
import { expectStatedOutput } from '../helpers/examples.js';
import { fingerprintOf } from '../helpers/fingerprints.js';
import { RELAXED_SIMD_FLAGS, ROOT, runModule, temporaryFolder } from '../helpers/node.js';
import { SETTINGS } from './settings.js';

const NAMES = SETTINGS.map(({ name }) => name);

async function modulesIn(program) {
  const [{ text }] = await bundle(program);
  return NAMES.filter((name) => text.includes(fingerprintOf(`insecure/${name}`)));
}

test('the sample in docs/insecure.md prints what it says', async (context) => {
  const [, sample] = /```js\n(.*?)```/s.exec(readFileSync(`${ROOT}/docs/insecure.md`, 'utf8'));
  const path = join(temporaryFolder(context), 'sample.mjs');
  writeFileSync(
    path,
    sample.replace('pairkit/', `${ROOT}/dist/esm/entries/`).replace("insecure'", "insecure.js'"),
  );
  await expectStatedOutput(path);
});

test('a bundle holds only the settings that it uses', async () => {
  expect(await modulesIn("import { k6_509 } from 'pairkit/insecure'; use(k6_509);")).toEqual([
    'k6-509',
  ]);
  const [{ text }] = await bundle("import * as bls from 'pairkit/bls'; use(bls);");
  expect(text).not.toMatch(/hash_step|k4-1223/);
});

test('importing compiles nothing, and a long message leaves memory within 4 MiB', async () => {
  const program = `
    const memories = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(module) { super(module); memories.push(this.exports.memory); }
    };
    WebAssembly.instantiate = async (module) => new WebAssembly.Instance(module);
    const settings = Object.values(await import('pairkit/insecure'));
    const atImport = memories.length;
    for (const { ready, hashToGroup, pairing } of settings) {
      await ready();
      const p = hashToGroup(new Uint8Array(5 << 20));
      pairing(p, p);
    }
    console.log(JSON.stringify([atImport, memories.map(({ buffer }) => buffer.byteLength <= 4 << 20)]));`;
  expect(await runModule(program)).toEqual([0, NAMES.map(() => true)]);
});

test('an engine with relaxed SIMD falls back to the one module', async () => {
  const program = "import { k4_1223 } from 'pairkit/insecure'; console.log(k4_1223.G.ZERO.is0());";
  expect(await runModule(program, RELAXED_SIMD_FLAGS)).toBe(true);
});
