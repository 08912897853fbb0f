// Values inside tools that compare, copy, wrap or freeze objects, and the source inside Babel.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from '@babel/core';
import { expect, test } from 'vitest';
import { run } from '../../helpers/node.js';
import { createProject, ECOSYSTEM, installed } from '../helpers/project.js';

/** Each of `triples` has two equal values that came by different ways, and another one. */
const VALUES = `const { G1, G2, pairing } = require('pairkit/bn254');
  const { G } = require('pairkit/insecure').k4_1223;
  const triple = (P) => [P.double().add(P), P.multiply(3n), P.double()];
  const triples = [...[G1, G2, G].map(({ BASE }) => triple(BASE)), triple(G1.BASE).map((P) => pairing(P, G2.BASE))];`;

const runScript = (context, code) =>
  run(
    process.execPath,
    ['main.cjs'],
    createProject(context, { 'main.cjs': `${code}; console.log('done')` }),
  );

test("Jest's comparisons follow equals, and its reports show the hex", async (context) => {
  const folder = createProject(context, {
    'values.test.js': `${VALUES}
      test.each(['toEqual', 'toStrictEqual', 'toMatchObject'])('%s', (matcher) => {
        for (const [value, same, other] of triples) {
          expect({ value })[matcher]({ value: same });
          expect(() => expect({ value })[matcher]({ value: other })).toThrow(other.toHex());
        }
      });
      afterAll(() => process.stdout.write('done'));`,
  });
  const args = ['--runInBand', '--no-watchman', `--cacheDirectory=${folder}/cache`];
  expect(await run(installed('jest'), args, folder)).toBe('done');
});

test("Chai's comparisons follow equals", async (context) => {
  const code = `${VALUES} const { expect } = require('chai');
    for (const [value, same, other] of triples) expect([value]).to.deep.equal([same]).and.not.deep.equal([other])`;
  expect(await runScript(context, code)).toBe('done');
});

test('values work in Vue state, and changes are seen', async (context) => {
  const code = `${VALUES} const { computed, reactive, watch } = require('vue'), assert = require('node:assert');
    for (const [value, same, other] of triples) {
      const state = reactive({ list: [value] }), seen = [];
      const isSame = computed(() => state.list[0].equals(same) && same.equals(state.list[0]));
      watch(state, () => seen.push(JSON.stringify(state)), { deep: true, flush: 'sync' });
      assert(isSame.value);
      state.list[0] = other;
      assert(!isSame.value);
      assert.deepStrictEqual(seen, [JSON.stringify({ list: [other.toHex()] })]);
    }`;
  expect(await runScript(context, code)).toBe('done');
});

test('under SES, values work before and after they are hardened', async (context) => {
  const code = `require('ses'); lockdown(); ${VALUES} const assert = require('node:assert');
    for (const [value, same, other] of harden(triples)) {
      assert(value.equals(same) && String(value) === same.toHex());
      assert.deepStrictEqual(value, same);
      assert.notDeepStrictEqual(value, other);
    }
    assert.deepStrictEqual(triple(G1.BASE), triples[0]);
    assert.throws(() => G1.fromHex('00'), { code: 'INVALID_ENCODING' });
    const bls = harden(require('pairkit/bls').minPk.pop), key = bls.keyGen();
    assert(bls.verify(bls.sign(key, key), key, bls.getPublicKey(key)))`;
  expect(await runScript(context, code)).toBe('done');
});

test("React Native's Babel preset compiles every file", () => {
  const folder = join(ECOSYSTEM, 'node_modules/pairkit/dist/esm');
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.js'));
  expect(files.length).toBeGreaterThan(10);
  for (const filename of files) {
    const options = {
      filename,
      cwd: ECOSYSTEM,
      presets: ['module:@react-native/babel-preset'],
      compact: true,
    };
    expect(
      () => transformSync(readFileSync(join(folder, filename), 'utf8'), options),
      filename,
    ).not.toThrow();
  }
});
