// Times one thread and a pool in turns. Node and the browsers share this.

import { createPool } from 'pairkit/workers';
import type { Workload } from './workloads.js';

export interface Settings {
  readonly workers: number;
  readonly rounds: number;
}

export interface Timings {
  readonly alone: number;
  readonly inPool: number;
  /** A new pool's first call, which starts the threads and sends the shares. */
  readonly first: number;
  /** The longest time for which a timer of the caller could not run, over all the pool's calls. */
  readonly held: number;
  /** Of the rival. */
  readonly other?: number;
}

async function timeOf(call: () => unknown): Promise<number> {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

export async function measure(
  workload: Workload,
  { workers, rounds }: Settings,
  rival?: () => Promise<unknown>,
): Promise<Timings> {
  const pool = createPool({ workers });
  const { alone, normalize = (result) => result, warmUps = 1 } = workload;
  let held = 0;
  let result: unknown;
  async function inPool(): Promise<void> {
    let last = performance.now();
    function tick(): void {
      held = Math.max(held, performance.now() - last);
      last = performance.now();
    }
    const timer = setInterval(tick, 5);
    result = await workload.inPool(pool);
    clearInterval(timer);
    tick();
  }

  // A browser has work of its own left over from the set-up.
  await new Promise((resolve) => setTimeout(resolve, 100));
  const first = await timeOf(inPool);
  const [ours, theirs] = [result, alone()].map((each) => JSON.stringify(normalize(each as never)));
  if (ours !== theirs) throw new Error('the pool and the synchronous call differ');
  const calls = [alone, inPool, ...(rival ? [rival] : [])];
  const best = calls.map(() => Infinity);
  for (let round = 1 - warmUps; round < rounds; round++) {
    for (const [i, call] of calls.entries()) best[i] = Math.min(best[i], await timeOf(call));
  }
  await pool.close();
  return { alone: best[0], inPool: best[1], other: best[2], first, held };
}
