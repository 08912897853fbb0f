// How the built package starts, each time in a fresh Node.

import { describe, expect, test } from 'vitest';
import { KNOWN_ANSWER, KNOWN_PAIRING } from '../helpers/known-answer.js';
import { RELAXED_SIMD_FLAGS, runModule } from '../helpers/node.js';

const IMPORT = `const { G1, G2, pairing, backend, ready } = await import('pairkit/bls12-381');
  const print = (value) => console.log(JSON.stringify(value));`;

/** Records the calls that compile, by the name of the function. */
const COUNT_COMPILATIONS = `const compilations = [];
  for (const name of ['Module', 'compile']) {
    const note = (trap) => (...args) => (compilations.push(name), Reflect[trap](...args));
    WebAssembly[name] = new Proxy(WebAssembly[name], { apply: note('apply'), construct: note('construct') });
  }`;

describe.concurrent('backends', () => {
  test('relaxed SIMD is taken where it fuses', async () => {
    const code = `${IMPORT} print([${KNOWN_PAIRING}, backend()]);`;
    expect(await runModule(code, RELAXED_SIMD_FLAGS)).toEqual([KNOWN_ANSWER, 'relaxed-simd']);
  });

  for (const [tier, flag] of [
    ['baseline', '--no-wasm-tier-up'],
    ['optimising', '--no-liftoff'],
  ]) {
    test.runIf(process.arch === 'x64')(`without FMA3 the ${tier} tier falls back`, async () => {
      const code = `${IMPORT}
        const forced = await ready({ backend: 'relaxed-simd' }).catch((error) => error.code);
        print([forced, ${KNOWN_PAIRING}, backend()]);`;
      const result = await runModule(code, [...RELAXED_SIMD_FLAGS, '--no-enable-fma3', flag]);
      expect(result).toEqual(['WASM_UNAVAILABLE', KNOWN_ANSWER, 'simd128']);
    });
  }

  test.each(['simd128', 'relaxed-simd'])('%s stays right as it gets hot', async (name) => {
    const code = `${IMPORT} await ready({ backend: '${name}' });
      print([...new Set(Array.from({ length: 300 }, () => ${KNOWN_PAIRING}))]);`;
    expect(await runModule(code, RELAXED_SIMD_FLAGS)).toEqual([KNOWN_ANSWER]);
  });

  test('an engine without relaxed SIMD gets simd128, also through ready()', async () => {
    const code = `WebAssembly.validate = () => false; ${IMPORT}
      await ready(); print([${KNOWN_PAIRING}, backend()]);`;
    expect(await runModule(code, RELAXED_SIMD_FLAGS)).toEqual([KNOWN_ANSWER, 'simd128']);
  });

  test('a call made while ready() is pending fixes the backend', async () => {
    const code = `${IMPORT}
      const pending = ready({ backend: 'simd128' }).catch((error) => error.code);
      const prepared = G2.BASE.multiply(7n).prepare();
      print([await pending, backend(), pairing(G1.BASE.multiply(5n), prepared).toHex()]);`;
    const result = await runModule(code, RELAXED_SIMD_FLAGS);
    expect(result).toEqual(['INVALID_ARGUMENT', 'relaxed-simd', KNOWN_ANSWER]);
  });
});

describe.concurrent('starting', () => {
  test('importing compiles nothing, and first use compiles one module', async () => {
    const code = `${COUNT_COMPILATIONS} ${IMPORT} await import('pairkit/bn254');
      const atImport = [...compilations]; ${KNOWN_PAIRING}; print([atImport, compilations]);`;
    expect(await runModule(code)).toEqual([[], ['Module']]);
  });

  test('after ready(), nothing compiles synchronously', async () => {
    const code = `${COUNT_COMPILATIONS} ${IMPORT} await ready(); ${KNOWN_PAIRING}; print(compilations);`;
    expect(await runModule(code)).toEqual(['compile']);
  });

  test('under the limits of Chrome before 115, ready() works and its absence is explained', async () => {
    const code = `for (const name of ['Module', 'Instance']) {
        WebAssembly[name] = function () {
          throw new RangeError(\`WebAssembly.\${name} is disallowed on the main thread, if the buffer size is larger than 4KB.\`);
        };
      }
      ${IMPORT} let refusal;
      try { G1.BASE; } catch ({ code, message }) { refusal = { code, message }; }
      await ready();
      // After this much memory the instance would be replaced.
      G2.msm(Array(2 ** 16).fill(G2.ZERO), Array(2 ** 16).fill(0n));
      print([refusal, ${KNOWN_PAIRING}]);`;
    const refusal = { code: 'WASM_UNAVAILABLE', message: expect.stringContaining('await ready()') };
    expect(await runModule(code)).toEqual([refusal, KNOWN_ANSWER]);
  });

  test('it adds no globals or listeners, and needs no TextEncoder, Buffer or fetch', async () => {
    const code = `for (const name of ['TextEncoder', 'TextDecoder', 'Buffer', 'fetch', 'atob']) delete globalThis[name];
      const state = () => [...Object.getOwnPropertyNames(globalThis), ...process.eventNames().map(String)];
      const before = state(); ${IMPORT}
      G1.hashToCurve(new Uint8Array(1), { DST: 'D' });
      print([${KNOWN_PAIRING}, state().filter((name) => !before.includes(name))]);`;
    expect(await runModule(code)).toEqual([KNOWN_ANSWER, []]);
  });

  test('without WebAssembly the import works, and use says what to do', async () => {
    const code = `const saved = WebAssembly; delete globalThis.WebAssembly; ${IMPORT}
      const errors = [await ready().catch((error) => error)];
      try { G1.BASE; } catch (error) { errors.push(error); }
      globalThis.WebAssembly = saved;
      print([errors.map(({ code, message }) => ({ code, message })), ${KNOWN_PAIRING}]);`;
    const error = {
      code: 'WASM_UNAVAILABLE',
      message: expect.stringContaining('wasm-unsafe-eval'),
    };
    expect(await runModule(code)).toEqual([[error, error], KNOWN_ANSWER]);
  });

  test('5,000 prepared points that are dropped leave memory flat', async () => {
    const code = `const { G2 } = await import('pairkit/bn254');
      const used = () => (gc(), gc(), process.memoryUsage().external + process.memoryUsage().heapUsed);
      G2.BASE.prepare(); const before = used();
      for (let i = 0; i < 5000; i++) G2.BASE.prepare();
      console.log(used() - before);`;
    expect(await runModule(code, ['--expose-gc'])).toBeLessThan(4 * 2 ** 20);
  });
});

describe.concurrent('module formats', () => {
  const SHARING = `const error = (() => { try { a.G1.fromHex('00'); } catch (error) { return error; } })();
    const { G1, G2, pairing } = a;
    console.log(JSON.stringify([
      ${KNOWN_PAIRING}, error instanceof root.PairkitError, G1.BASE.constructor === b.G2.BASE.constructor,
    ]));`;
  const REQUIRE = `const require = (await import('node:module')).createRequire(process.cwd() + '/');`;

  test.each([
    ['import', 'await import', 'await import', []],
    ['the CommonJS build', 'require', 'require', ['--no-experimental-require-module']],
    ['import mixed with require', 'await import', 'require', []],
  ])('with %s, entry points share their classes', async (_, first, second, flags) => {
    const code = `${REQUIRE} const a = ${first}('pairkit/bls12-381');
      const b = ${second}('pairkit/bn254'), root = ${second}('pairkit'); ${SHARING}`;
    expect(await runModule(code, flags)).toEqual([KNOWN_ANSWER, true, true]);
  });

  test.each([
    ['await import', []],
    ['require', ['--no-experimental-require-module']],
  ])('with %s, a path may end in .js', async (load, flags) => {
    const code = `${REQUIRE} const [a, b] = [${load}('pairkit/bn254'), ${load}('pairkit/bn254.js')];
      console.log(a.G1.BASE === b.G1.BASE);`;
    expect(await runModule(code, flags)).toBe(true);
  });

  test('a value from another copy of the package is refused with that reason', async () => {
    const code = `${REQUIRE} const [a, b] = [await import('pairkit/bls12-381'), require('pairkit/bls12-381')];
      const { createBls, minPk } = await import('pairkit/bls'), none = new Uint8Array();
      console.log(JSON.stringify([
        () => a.G1.BASE.add(b.G1.BASE),
        () => minPk.pop.verify(b.G2.BASE, none, none),
        () => a.pairing(a.G1.BASE, b.G2.BASE.prepare()),
        () => createBls(b, {}),
        () => a.G1.BASE.add(a.G2.BASE),
      ].map((call) => { try { call(); } catch (error) { return error.message.includes('another copy'); } })));`;
    expect(await runModule(code, ['--no-experimental-require-module'])).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
  });
});
