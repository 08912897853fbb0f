// A pool whose tasks go through a function, which may lose them or mix them up.

import { minPk } from 'pairkit/bls';
import * as bn254 from 'pairkit/bn254';
import { FrList, G1List } from 'pairkit/bn254/lists';
import { createProver } from 'pairkit/bn254/prover';
import { runTask } from 'pairkit/tasks';
import { createPool } from 'pairkit/workers';
import { expect, test } from 'vitest';
import { chainCircuit } from '../helpers/circuits.js';
import { errorWith, multiples, toBigEndian } from '../helpers/data.js';
import { fitKey } from '../helpers/groth16-setup.js';
import { allMemories } from '../helpers/curves.js';
import { forged, signedItems } from './inputs.js';

const items = signedItems(minPk.pop, 4);
const circuit = chainCircuit(bn254.params.r, 500, 'random');
const prover = createProver(fitKey(bn254, FrList, circuit));

let earlier;
test.each([
  ['rejects', () => Promise.reject(new Error('lost'))],
  ['throws', () => expect.unreachable()],
  ['gives nothing', () => {}],
  ['gives true', () => true],
  ['gives no bytes', () => new Uint8Array()],
  ['gives the task', (task) => task],
  ['cuts the task short', (task) => runTask(task.subarray(0, -4))],
  ['cuts the reply short', (task) => runTask(task).subarray(0, -4)],
  ["gives another task's reply", () => earlier],
])('a function that %s fails the call, whatever the answer', async (_, fault) => {
  let isBroken = true;
  const run = (task, { worker }) => (worker && isBroken ? fault(task) : (earlier = runTask(task)));
  const pool = createPool({ workers: 2, run });
  for (const batch of [items, forged(items, 3)]) {
    await expect(pool.verifyBatch(minPk.pop, batch)).rejects.toThrow(errorWith('WORKER_FAILED'));
  }
  isBroken = false;
  expect(await pool.verifyBatch(minPk.pop, items)).toBe(true);
});

test('a worker of another release refuses the task', async () => {
  const run = (task) => {
    const bytes = Buffer.from(task);
    bytes.write('x', bytes.indexOf('"version":"') + 11);
    return runTask(bytes);
  };
  await expect(createPool({ run }).verifyBatch(minPk.pop, items)).rejects.toThrow(
    /it runs pairkit \d\S+, and the pool x/,
  );
});

test('a task may run twice, from any place in a buffer, and is left as it was', async () => {
  const run = (task) => {
    const moved = Buffer.concat([Buffer.of(0), task]).subarray(1);
    const reply = runTask(moved);
    expect([moved.equals(task), runTask(moved)]).toEqual([true, reply]);
    return Buffer.concat([Buffer.of(0), reply]).subarray(1);
  };
  const { publicSignals } = await createPool({ workers: 1, run }).prove(prover, circuit.witness);
  expect(publicSignals).toEqual(circuit.witness.slice(1, 3).map(String));
});

test('a key goes out once, and each worker gets only its share', async () => {
  const sent = async (pool, bytes) => {
    await pool.prove(prover, circuit.witness);
    return bytes.splice(0);
  };
  const keyBytes = async (workers) => {
    const bytes = [];
    const run = (task, { worker }) => (
      (bytes[worker] = (bytes[worker] ?? 0) + task.length),
      runTask(task)
    );
    const pool = createPool({ workers, run });
    const [first, second] = [await sent(pool, bytes), await sent(pool, bytes)];
    return first.map((length, worker) => length - second[worker]);
  };
  const sum = (list) => list.reduce((a, b) => a + b);
  const [[whole], shares] = [await keyBytes(1), await keyBytes(4)];
  expect(whole).toBeGreaterThan(500 * 5 * 64);
  expect(sum(shares)).toBeLessThan(1.05 * whole);
  expect(Math.max(...shares)).toBeLessThan(0.6 * whole);
});

test('a worker that lacks a share is sent it', async () => {
  const points = G1List.from(multiples(bn254.G1.BASE, 100));
  const scalars = FrList.powers(3n, 100);
  // A second copy of the module is a second worker, with no shares.
  const workers = [runTask, (await import(`../../dist/esm/entries/tasks.js?second`)).runTask];
  const hasShare = [];
  const run = (task) => workers[hasShare.push(task.length > 100 * 64) > 2 ? 1 : 0](task);
  const pool = createPool({ workers: 1, run });
  for (let i = 0; i < 4; i++) expect(await pool.msm(points, scalars)).toEqual(points.msm(scalars));
  expect(hasShare).toEqual([true, false, false, true, false]);
});

test('a signal reaches the function, and frees its place even if the function ignores it', async () => {
  const controller = new AbortController();
  let seen;
  const run = (task, { signal }) => {
    if (seen) return runTask(task);
    seen = signal;
    controller.abort(new Error('enough'));
    return new Promise(() => {});
  };
  const pool = createPool({ workers: 1, run });
  await expect(pool.verifyBatch(minPk.pop, items, controller)).rejects.toThrow('enough');
  expect(seen.aborted).toBe(true);
  expect(await pool.verifyBatch(minPk.pop, items)).toBe(true);
});

test('a share of a sum that fails stops the others', async () => {
  const signals = [];
  const run = (_, { signal, worker }) =>
    new Promise((_, reject) => (worker ? signals.push(signal) : setTimeout(reject, 20)));
  const points = G1List.from(multiples(bn254.G1.BASE, 3));
  await expect(createPool({ workers: 3, run }).msm(points, FrList.zeros(3))).rejects.toThrow(
    errorWith('WORKER_FAILED'),
  );
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true]);
});

test('a false part ends a long batch', async () => {
  let tasks = 0;
  const pool = createPool({ workers: 1, run: (task) => (tasks++, runTask(task)) });
  const batch = [{ ...items[0], signature: new Uint8Array() }, ...Array(2000).fill(items[0])];
  expect([await pool.verifyBatch(minPk.pop, batch), tasks]).toEqual([false, 1]);
});

test("a proof leaves the witness in no module, and in none of the pool's buffers", async () => {
  const buffers = [];
  const Original = Uint8Array;
  const { slice } = Original.prototype;
  const note = (bytes) => (buffers.push(bytes), bytes);
  const handedOut = new Set();
  const run = (task) => (handedOut.add(task.buffer), runTask(task));
  globalThis.Uint8Array = new Proxy(Original, {
    construct: (_, args) => note(new Original(...args)),
  });
  Original.prototype.slice = function (...args) {
    return note(slice.apply(this, args));
  };
  try {
    await createPool({ workers: 2, run }).prove(prover, circuit.witness);
  } finally {
    globalThis.Uint8Array = Original;
    delete Original.prototype.slice;
  }
  const wire = toBigEndian(circuit.witness[400], 32);
  const holders = (list) =>
    list.filter((buffer) => buffer.byteLength && Buffer.from(buffer).includes(wire));
  const own = [...new Set(buffers.map(({ buffer }) => buffer))].filter((b) => !handedOut.has(b));
  expect(holders([...handedOut]).length).toBeGreaterThan(0);
  expect(holders([...own, ...allMemories()])).toHaveLength(0);
});
