// Estimates a job's time on more cores than this machine has. A real pool of that size hands out its
// tasks. They run here one by one, and each reply is held back until its time on a simulated clock.
// All that the pool does between them counts as serial. Cores that share a cache will be slower.

import { runTask } from 'pairkit/tasks';
import { createPool } from 'pairkit/workers';
import type { Workload } from './workloads.js';

export interface Estimate {
  readonly total: number;
  /** The time of the caller's thread. */
  readonly serial: number;
}

interface Pending {
  readonly task: Uint8Array;
  readonly resolve: (reply: Uint8Array) => void;
  /** On the simulated clock: its start until it has run, and then its end. */
  time: number;
  reply?: Uint8Array;
}

/** Gives a function that simulates one call. */
export function simulator(workload: Workload, workers: number): () => Promise<Estimate> {
  let [clock, serial, lastReading] = [0, 0, 0];
  const pending: Pending[] = [];
  function chargeCaller(): void {
    const elapsed = performance.now() - lastReading;
    [clock, serial, lastReading] = [clock + elapsed, serial + elapsed, lastReading + elapsed];
  }
  const pool = createPool({
    workers,
    run: (task) =>
      new Promise((resolve) => {
        chargeCaller();
        pending.push({ task, resolve, time: clock });
      }),
  });

  return async () => {
    [clock, serial, lastReading] = [0, 0, performance.now()];
    let isDone = false;
    const result = workload.inPool(pool).finally(() => (isDone = true));
    while (!isDone) {
      // Until the pool has nothing more to hand out.
      for (let count = -1; count !== pending.length;) {
        count = pending.length;
        await new Promise(setImmediate);
      }
      chargeCaller();
      for (const entry of pending.filter(({ reply }) => !reply)) {
        const start = performance.now();
        entry.reply = runTask(entry.task);
        entry.time += performance.now() - start;
      }
      lastReading = performance.now();
      const first = pending.sort((a, b) => a.time - b.time).shift();
      clock = Math.max(clock, first?.time ?? 0);
      first?.resolve(first.reply!);
    }
    await result;
    return { total: clock, serial };
  };
}
