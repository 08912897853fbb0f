// Every module in every tier of V8, SpiderMonkey and JavaScriptCore, from the first call until hot.
// The known answers are this process's own, which `npm test` holds to the oracle.

import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { embed } from '../../scripts/embed.js';
import { BACKENDS } from '../../src_ts/backends.js';
import { CHROMIUM, FIREFOX, report } from '../ecosystem/helpers/browsers.js';
import { installed } from '../ecosystem/helpers/project.js';
import { bundle } from '../helpers/bundle.js';
import { toHex } from '../helpers/data.js';
import { CURVE_NAMES } from '../helpers/fingerprints.js';
import { RELAXED_SIMD_FLAGS, ROOT, run, temporaryFolder } from '../helpers/node.js';
import { findProgram } from '../helpers/programs.js';
import { testThatNeeds } from '../helpers/requirements.js';
import { serve } from '../helpers/server.js';
import { readModule } from './helpers/modules.js';
import { loadCurve } from './helpers/subject.js';
import { answerOn } from './programs/known-answers.js';
import { op, plant } from './wasm/binary.js';

/** One round makes thousands of calls to each kernel, so these take a tiering engine to its top. */
const HOT = 5;
const UNAVAILABLE = ['WASM_UNAVAILABLE'];

const known = {};
for (const name of CURVE_NAMES) {
  const curve = await loadCurve(name, 'simd128');
  known[name] = { params: curve.params, answer: answerOn(curve), modules: embed(name) };
}

async function programFor({ rounds = 1, curves = CURVE_NAMES, alter }) {
  const subjects = curves.flatMap((name) => {
    const modules = alter ? embed(name, alter) : known[name].modules;
    return BACKENDS.map((backend) => ({ params: known[name].params, modules, backend }));
  });
  const literal = JSON.stringify(subjects, (_, value) =>
    typeof value === 'bigint' ? `#${value}` : value,
  ).replace(/"#(-?\d+)"/g, '$1n');
  const [{ text }] = await bundle(`
    import { collectAnswers } from './test/evidence/programs/known-answers.ts';
    collectAnswers(${literal}, ${rounds}).then((json) => {
      if (globalThis.document) ${report('json')} else console.log(json);
    });`);
  return text;
}

/** `fused` is what the relaxed-simd modules must give, if not the known answer. */
function expected({ curves = CURVE_NAMES, fused }) {
  return Object.fromEntries(
    curves.flatMap((name) => [
      [`${name} simd128`, [known[name].answer]],
      [`${name} relaxed-simd`, fused?.(known[name].answer) ?? [known[name].answer]],
    ]),
  );
}

/** Each engine is a function from a test's context, a program and a tier's settings to an outcome. */
function inShell(program, commonFlags) {
  return async (context, text, { flags = [], env = {} }) => {
    const script = join(temporaryFolder(context), 'main.js');
    writeFileSync(script, text);
    return JSON.parse(await run(program, [...commonFlags, ...flags, script], ROOT, env));
  };
}

function inBrowser({ open }) {
  return async (context, text, { settings }) => {
    const page = '<!doctype html><script src="/main.js"></script>';
    return open(context, await serve(context, { '/': page, '/main.js': text }), settings);
  };
}

const outcomeIn = async (engine, context, tier) => engine(context, await programFor(tier), tier);

function testTiers(engineTest, engine, tiers) {
  for (const [name, tier] of Object.entries(tiers)) {
    engineTest(name, async (context) => {
      expect(await outcomeIn(engine, context, tier)).toEqual(expected(tier));
    });
  }
}

const V8_BASELINE = ['--liftoff', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];
const V8_OPTIMISED = ['--no-liftoff'];
const WITHOUT_FMA = { flags: ['--no-enable-fma3'], fused: () => UNAVAILABLE };
const V8_TIERS = {
  'baseline only': { flags: V8_BASELINE },
  'optimised only': { flags: V8_OPTIMISED },
  'cold to hot': { rounds: HOT },
  ...(process.arch === 'x64' && { 'without FMA3, cold to hot': { ...WITHOUT_FMA, rounds: 2 } }),
};

const thisNode = inShell(process.execPath, RELAXED_SIMD_FLAGS);
describe(`V8 in Node ${process.versions.node}`, () => testTiers(test, thisNode, V8_TIERS));

describe('V8 in Node 24', () => {
  const node = findProgram('PAIRKIT_NODE24');
  const nodeTest = testThatNeeds(node, 'no Node 24; set PAIRKIT_NODE24 to the program');
  testTiers(nodeTest, inShell(node, []), V8_TIERS);
});

describe('V8 in Chromium', () => {
  const jsFlags = (flags) => ({ settings: [`--js-flags=${flags.join(' ')}`] });
  testTiers(CHROMIUM.test, inBrowser(CHROMIUM), {
    'baseline only': jsFlags(V8_BASELINE),
    'optimised only': jsFlags(V8_OPTIMISED),
    'cold to hot': { rounds: HOT },
  });
});

describe('SpiderMonkey in Firefox', () => {
  const compilers = (baseline, optimising) => ({
    settings: {
      'javascript.options.wasm_baselinejit': baseline,
      'javascript.options.wasm_optimizingjit': optimising,
    },
  });
  testTiers(FIREFOX.test, inBrowser(FIREFOX), {
    'baseline only': compilers(true, false),
    'optimised only': compilers(false, true),
    'cold to hot': { rounds: HOT },
  });

  FIREFOX.test('control: those preferences are obeyed', async (context) => {
    const tier = { ...compilers(false, false), curves: ['bn254'] };
    const outcome = await outcomeIn(inBrowser(FIREFOX), context, tier);
    expect(Object.values(outcome)).toEqual([UNAVAILABLE, UNAVAILABLE]);
  });
});

describe('JavaScriptCore in Bun', () => {
  const bun = findProgram('PAIRKIT_BUN', ['bun']) ?? [installed('bun')].find(existsSync);
  const bunTest = testThatNeeds(bun, 'no Bun; run `npm ci` in test/ecosystem, or set PAIRKIT_BUN');
  // Its relaxed multiply-add need not fuse. If it does not, the module must refuse to load.
  const fused = (answer) => expect.toBeOneOf([[answer], UNAVAILABLE]);
  const options = (values) => ({
    fused,
    env: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [`BUN_JSC_${name}`, value]),
    ),
  });
  testTiers(bunTest, inShell(bun, ['--no-install']), {
    'interpreter only': { ...options({ useBBQJIT: 0, useOMGJIT: 0 }), curves: ['bn254'] },
    'baseline only': options({ useWasmIPInt: 0, useOMGJIT: 0 }),
    'optimised at once': {
      ...options({ useConcurrentJIT: 0, useWasmIPInt: 0, thresholdForOMGOptimizeAfterWarmUp: 0 }),
      rounds: 2,
    },
    'cold to hot': { ...options({}), rounds: HOT },
  });

  bunTest('control: an option that it does not know is an error', async (context) => {
    const outcome = inShell(bun, ['--no-install'])(
      context,
      'console.log(1)',
      options({ absent: 0 }),
    );
    await expect(outcome).rejects.toThrow('BUN_JSC_absent');
  });
});

describe('controls', () => {
  const curves = ['bn254'];

  test('a fault that only starts in a late round is found', async (context) => {
    const alter = plant('tate_pairing', (module) => {
      const calls = module.addGlobal('i32');
      return [
        ...[op.globalGet(calls), op.i32(1), op.add, op.globalSet(calls)],
        ...[op.globalGet(calls), op.i32(HOT - 1), op.greater, op.if(op.return)],
      ];
    });
    const outcome = await outcomeIn(thisNode, context, { curves, alter, rounds: HOT });
    expect(outcome['bn254 simd128']).toEqual([known.bn254.answer, expect.any(String)]);
  });

  test.runIf(process.arch === 'x64')('so is an engine that rounds twice', async (context) => {
    // The loader's probe gets the answer of a fused multiply-add, whatever the engine does.
    const alter = (bytes, backend) =>
      backend === 'simd128'
        ? bytes
        : plant('multiply_add', [op.f64(-(2 ** -60)), op.return])(bytes);
    const outcome = await outcomeIn(thisNode, context, { ...WITHOUT_FMA, curves, alter });
    expect([[known.bn254.answer], UNAVAILABLE]).not.toContainEqual(outcome['bn254 relaxed-simd']);
  });

  test.for([
    ['IsLiftoffFunction', V8_BASELINE],
    ['IsTurboFanFunction', V8_OPTIMISED],
  ])("V8's flags are obeyed: %s, cold and hot", async ([predicate, flags], context) => {
    const program = `const bytes = Buffer.from('${toHex(readModule('bn254', 'simd128'))}', 'hex');
      const { value_size } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
      const after = (calls) => { while (calls--) value_size(0); return %${predicate}(value_size); };
      console.log(JSON.stringify([after(1), after(1e7)]));`;
    const tier = { flags: [...flags, '--allow-natives-syntax'] };
    expect(await thisNode(context, program, tier)).toEqual([true, true]);
  });
});
