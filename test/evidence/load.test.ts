import { describe, expect, onTestFinished, test } from 'vitest';
import { Engine } from '../../src_ts/raw/engine.js';
import { createRandom } from './helpers/random.js';
import { blsOn, exportsOf, loadCurve } from './helpers/subject.js';

/** Room for compiled code. A leak of two bytes an operation would exceed it. */
const MOST_GROWTH = 2 ** 20;

/** Cheap operations come most often. About one in seven fails, in the core or before it. */
function operationsOn(curve, random) {
  const { G1, G2, GT, pairing } = curve;
  const bls = blsOn(curve, 'G1');
  const key = bls.keyGen(random.bytes(32));
  const message = random.bytes(32);
  const signed = { signature: bls.sign(message, key), message, publicKey: bls.getPublicKey(key) };
  const fails = (call) => () => {
    try {
      call();
    } catch {
      return;
    }
    throw new Error(`did not throw: ${call}`);
  };
  let [P, Q, e] = [G1.BASE, G2.BASE, pairing(G1.BASE, G2.BASE)];
  const [junk, g1] = [G1.BASE.toBytes('evm').fill(7, -8), G1.BASE];

  return [
    [4000, () => (P = P.add(g1))],
    [1500, () => (Q = Q.double().negate())],
    [1500, () => P.equals(g1) || Q.is0()],
    [1000, () => (e = e.multiply(e.inverse()).multiply(e))],
    [200, () => G1.sum([P, g1, P])],
    [200, () => P.toBytes()],
    [500, fails(() => G1.fromBytes(junk, 'evm'))],
    [300, fails(() => GT.fromBytes(junk))],
    [300, fails(() => P.add(Q))],
    [300, fails(() => bls.sign(message, new Uint8Array(32)))],
    [100, () => bls.verify(junk, message, signed.publicKey)],
    [20, () => G1.fromBytes(P.toBytes())],
    [20, () => (P = P.multiply(random.bytes(32)))],
    [5, () => G1.msm([P, g1], [random.bytes(32), key])],
    [5, () => (Q = G2.hashToCurve(random.bytes(random.below(200)), { DST: 'A' }))],
    [5, () => bls.sign(random.bytes(32), key)],
    [2, () => bls.threshold.split(key, { threshold: 2, shares: 3 })],
    [2, () => (e = pairing(P, Q.prepare()).pow(key))],
    [1, () => expect(bls.verifyBatch([signed, signed])).toBe(true)],
  ].flatMap(([times, call]) => Array(times).fill(call));
}

/** By how much the heap, the array buffers and the modules grow after a tenth has warmed them. */
async function growthOver(count) {
  const random = createRandom('load');
  const curves = [
    await loadCurve('bls12-381', 'relaxed-simd'),
    await loadCurve('bn254', 'simd128'),
  ];
  const operations = curves.flatMap((curve) => operationsOn(curve, random));
  async function usageAfter(length) {
    for (let i = 0; i < length; i++) random.pick(operations)();
    // Array buffers are freed a turn after they are collected.
    for (let turn = 0; turn < 3; turn++) {
      await new Promise(setImmediate);
      globalThis.gc();
    }
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    const modules = curves.map((curve) => exportsOf(curve).memory.buffer.byteLength);
    return { javaScript: heapUsed + arrayBuffers, modules: modules[0] + modules[1] };
  }
  const before = await usageAfter(count / 10);
  const after = await usageAfter(count - count / 10);
  return {
    javaScript: after.javaScript - before.javaScript,
    modules: after.modules - before.modules,
  };
}

test('a million mixed operations, errors among them, leave memory flat', async ({ annotate }) => {
  const growth = await growthOver(1_000_000);
  await annotate(`growth in bytes: ${JSON.stringify(growth)}`);
  expect(growth.modules).toBe(0);
  expect(growth.javaScript).toBeLessThan(MOST_GROWTH);
}, 600_000);

describe('controls', () => {
  /** Plants `leak`, to run whenever a call into the core fails. */
  function leakOnError(leak) {
    const { runAndWipe } = Engine.prototype;
    onTestFinished(() => void (Engine.prototype.runAndWipe = runAndWipe));
    Engine.prototype.runAndWipe = function (call) {
      let arena;
      try {
        return runAndWipe.call(this, (core, given) => call(core, (arena = given)));
      } catch (error) {
        leak(error, arena);
        throw error;
      }
    };
  }

  test('errors that are kept are found', async () => {
    const kept = [];
    leakOnError((error) => kept.push(error));
    expect((await growthOver(50_000)).javaScript).toBeGreaterThan(MOST_GROWTH);
  });

  test('so is an arena that errors do not free', async () => {
    leakOnError((_, arena) => arena.allocate(1024));
    expect((await growthOver(50_000)).modules).toBeGreaterThan(0);
  });
});
