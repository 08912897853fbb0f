// Runs a proof's tasks one after the other.

import { SCALAR_SIZE } from '../raw/scalar-lists.js';
import type { Sums } from './finish.js';
import type { Lists } from './lists.js';
import { planProof, WHOLE_LISTS } from './plan.js';
import type { Input, Task } from './plan.js';
import { costOf, evenShares } from './progress.js';
import { runTask } from './tasks.js';
import type { ProveOptions } from './types.js';
import type { ProvingKey } from './zkey.js';

/** The caller wipes the sums. */
export function runInTurn(
  lists: Lists,
  key: ProvingKey,
  wires: Uint8Array,
  onProgress: ProveOptions['onProgress'],
): Sums {
  onProgress?.(0);
  const tasks = planProof(key, onProgress ? evenShares(key, wires) : WHOLE_LISTS);
  const costs = onProgress ? tasks.map((task) => costOf(key, wires, task)) : [];
  // This stays short of 1, which is reported once the proof is verified.
  const total = costs.reduce((sum, cost) => sum + cost, 1);
  const lastReaders = new Map(tasks.flatMap((task) => task.inputs.map(({ from }) => [from, task])));

  const outputs = new Map<Task, Uint8Array>();
  const bytesOf = ({ from, start, end }: Input): Uint8Array =>
    (from === 'witness' ? wires : outputs.get(from)!).subarray(
      start * SCALAR_SIZE,
      end * SCALAR_SIZE,
    );
  const drop = (task: Task): void => {
    outputs.get(task)!.fill(0);
    outputs.delete(task);
  };

  try {
    let done = 0;
    tasks.forEach((task, i) => {
      outputs.set(task, runTask(lists, task, task.inputs.map(bytesOf)));
      for (const { from } of task.inputs) {
        if (from !== 'witness' && lastReaders.get(from) === task) drop(from);
      }
      if (costs[i] > 0) onProgress?.((done += costs[i]) / total);
    });
    return outputs;
  } catch (error) {
    for (const task of [...outputs.keys()]) drop(task);
    throw error;
  }
}
