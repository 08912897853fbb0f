// The life of a pool's threads.

import { getEventListeners, once } from 'node:events';
import threads from 'node:worker_threads';
import { minPk } from 'pairkit/bls';
import { G1 } from 'pairkit/bn254';
import { FrList, G1List } from 'pairkit/bn254/lists';
import * as kzg from 'pairkit/kzg';
import { createPool } from 'pairkit/workers';
import { beforeEach, expect, test } from 'vitest';
import { errorWith, multiples } from '../helpers/data.js';
import { runModule } from '../helpers/node.js';
import { forged, poolFor, seededElements, signedItems } from './inputs.js';

const items = signedItems(minPk.pop, 4);
const points = G1List.from(multiples(G1.BASE, 1024));
const scalars = FrList.fromBytes(seededElements('scalars', 1024));

let started, onTask, alter;
beforeEach(() => {
  [started, onTask, alter] = [[], () => {}, (...args) => args];
  const { Worker } = threads;
  threads.Worker = class extends Worker {
    constructor(...args) {
      super(...alter(...args));
      started.push(this);
    }
    postMessage(order, transfer) {
      super.postMessage(order, transfer);
      if (order.task) onTask(this);
    }
  };
  return () => (threads.Worker = Worker);
});
const alive = () => started.filter(({ threadId }) => threadId !== -1).length;

test('threads start on first use, only as needed, and close ends them', async () => {
  const pool = createPool({ workers: 3 });
  expect(await pool.verifyBatch(minPk.pop, [])).toBe(false);
  expect(started).toHaveLength(0);
  const answers = [1, 2].map(() => pool.verifyBatch(minPk.pop, items.slice(0, 1)));
  await Promise.all([pool.close(), pool.close()]);
  expect([await Promise.all(answers), started.length, alive()]).toEqual([[true, true], 2, 0]);
  await expect(pool.verifyBatch(minPk.pop, items)).rejects.toThrow('the pool is closed');
});

test('a program that does not close its pool waits for its jobs, and then exits', async () => {
  const code = `import * as curve from 'pairkit/bn254'; import { createPool } from 'pairkit/workers';
    const pool = createPool(), pairs = Array(4).fill({ g1: curve.G1.ZERO, g2: curve.G2.BASE });
    pool.pairingCheck(curve, pairs).then(() => pool.pairingCheck(curve, pairs)).then(console.log);`;
  expect(await runModule(code)).toBe(true);
});

test('a worker that dies rejects the call, and its successor gets the share again', async (context) => {
  const pool = poolFor(context, { workers: 2 });
  expect(await pool.msm(points, scalars)).toEqual(points.msm(scalars));
  await Promise.all(started.map((worker) => worker.terminate()));
  expect(await pool.msm(points, scalars)).toEqual(points.msm(scalars));
  await started[2].terminate();

  alter = (script, options) => ['process.exit(7)', options];
  for (const batch of [items, forged(items, 0)]) {
    await expect(pool.verifyBatch(minPk.pop, batch)).rejects.toThrow(
      errorWith('WORKER_FAILED', { message: 'a worker failed: it exited with the code 7' }),
    );
  }
  alter = (...args) => args;
  expect(await pool.verifyBatch(minPk.pop, items)).toBe(true);
  expect(await pool.msm(points, scalars)).toEqual(points.msm(scalars));
});

test.for([
  ['its heap', 'for (const all = []; ; ) all.push(Array(1e5).fill(0));'],
  ['its module', 'WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); };'],
])('a worker that runs out of memory in %s rejects the call', async ([, prelude], context) => {
  const pool = poolFor(context, { workers: 1 });
  const resourceLimits = { maxOldGenerationSizeMb: 32 };
  alter = (script, options) => [prelude + script, { ...options, resourceLimits }];
  await expect(pool.verifyBatch(minPk.pop, Array(256).fill(items[0]))).rejects.toThrow(
    errorWith('OUT_OF_MEMORY'),
  );
  alter = (...args) => args;
  await started[0].terminate();
  expect(await pool.verifyBatch(minPk.pop, items)).toBe(true);
});

test('a signal stops a task that would never end, and no other job', async (context) => {
  const pool = poolFor(context, { workers: 1 });
  const [controller, reason] = [new AbortController(), new Error('enough')];
  alter = (script, options) => ['for (;;);', options];
  const posted = new Promise((resolve) => (onTask = resolve));
  const stopped = pool.verifyBatch(minPk.pop, items, { signal: controller.signal });
  const next = pool.verifyBatch(minPk.pop, items);
  const exited = once(await posted, 'exit');
  alter = (...args) => args;
  controller.abort(reason);
  await expect(stopped).rejects.toBe(reason);
  await exited;
  expect(await next).toBe(true);
});

test('a signal that aborts before its job begins costs no worker', async (context) => {
  const pool = poolFor(context, { workers: 1 });
  const controller = new AbortController();
  const first = pool.verifyBatch(minPk.pop, items);
  const queued = pool.msm(points, scalars, { signal: controller.signal });
  onTask = () => controller.abort();
  await expect(queued).rejects.toMatchObject({ name: 'AbortError' });
  await expect(pool.verifyBatch(minPk.pop, [], controller)).rejects.toBe(controller.signal.reason);
  expect([await first, started.length, alive()]).toEqual([true, 1, 1]);
});

test('a signal keeps no listener of a job that has ended', async (context) => {
  const { signal } = new AbortController();
  await poolFor(context, { workers: 1 }).verifyBatch(minPk.pop, items, { signal });
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test("the caller's buffers are neither taken nor read after the call", async (context) => {
  const pool = poolFor(context, { workers: 2 });
  const [mine, blob] = [structuredClone(items), seededElements('blob', 4096)];
  const commitment = kzg.blobToKzgCommitment(blob);
  expect(await pool.verifyBatch(minPk.pop, mine)).toBe(true);
  expect(mine).toEqual(items);
  const answers = [pool.verifyBatch(minPk.pop, mine), pool.blobsToKzgCommitments(kzg, [blob])];
  for (const bytes of [blob, ...mine.splice(0).flatMap(Object.values)]) bytes.fill(0);
  expect(await Promise.all(answers)).toEqual([true, [commitment]]);
});

test('a worker is told to forget the share of a list that is gone', async () => {
  const code = `import { G1 } from 'pairkit/bn254'; import { FrList, G1List } from 'pairkit/bn254/lists';
    import { createPool } from 'pairkit/workers'; import { Worker } from 'node:worker_threads';
    const { postMessage } = Worker.prototype; let forgotten = 0;
    Worker.prototype.postMessage = function (order, ...rest) {
      if (order.forget) forgotten++;
      postMessage.call(this, order, ...rest);
    };
    globalThis.pool = createPool({ workers: 1 }); globalThis.kept = G1List.from([G1.BASE]);
    await pool.msm(G1List.from([G1.BASE]), FrList.zeros(1)); await pool.msm(kept, FrList.zeros(1));
    for (let i = 0; i < 5; i++) await new Promise((resolve) => setTimeout(resolve, 5, gc()));
    console.log(forgotten);`;
  expect(await runModule(code, ['--expose-gc'])).toBe(1);
});

test('bad arguments are refused, and start no thread', async () => {
  for (const workers of [0, -1, 1.5, NaN, 1025]) {
    expect(() => createPool({ workers })).toThrow(errorWith('INVALID_ARGUMENT'));
  }
  for (const options of [4, { workers: '4' }, { run: 1 }, { workerUrl: 1 }]) {
    expect(() => createPool(options)).toThrow(TypeError);
  }
  const pool = createPool();
  for (const [call, name] of [
    [() => pool.verifyBatch(minPk, items), 'bls'],
    [() => pool.verifyBatch(minPk.pop, items, { signal: 1 }), 'signal'],
    [() => pool.verifyBatch(minPk.pop, items, new AbortController().signal), 'options'],
    [() => pool.msm([G1.BASE], scalars), 'points'],
    [() => pool.msm(points, [1n]), 'scalars'],
    [() => pool.pairingCheck([], []), 'curve'],
    [() => pool.prove({}, []), 'prover'],
    [() => pool.blobsToKzgCommitments(kzg.hexKzg(kzg), []), 'kzg'],
  ]) {
    await expect(call()).rejects.toMatchObject({
      name: 'TypeError',
      message: expect.stringMatching(`^${name}: `),
    });
  }
  await expect(pool.verifyBatch(minPk.pop, Array(2 ** 20 + 1))).rejects.toThrow(
    errorWith('TOO_LARGE'),
  );
  expect(started).toHaveLength(0);
});
