// Estimates the time of each task, so that progress rises evenly. The unit is the time of one term
// of a long sum in G1, with a scalar of full length.

import { SCALAR_SIZE } from '../raw/scalar-lists.js';
import type { BasesName, ShareCounts, Task } from './plan.js';
import { planProof, WHOLE_LISTS } from './plan.js';
import type { ProvingKey } from './zkey.js';

const TERM_IN_G2 = 2.7;
/** A term whose scalar is below 2^32. */
const SMALL_TERM = 0.08;
const MATRIX_ENTRY = 0.015;
const MATRIX_ROW = 0.05;
const POLYNOMIAL_ROW = 0.13;

/** Shorter sums take longer for each term, so there are no more steps than a progress bar needs. */
const STEPS = 10;
const MIN_SHARE = 256;

/** Zeros and points at infinity cost nothing. */
function costOfTerms(wires: Uint8Array, start: number, isFinite: Uint8Array): number {
  const view = new DataView(wires.buffer, wires.byteOffset + start * SCALAR_SIZE);
  let cost = 0;
  for (let i = 0; i < isFinite.length; i++) {
    if (!isFinite[i]) continue;
    let high = 0;
    for (let byte = 0; byte < 28; byte += 4) high |= view.getInt32(i * SCALAR_SIZE + byte);
    if (high !== 0) cost += 1;
    else if (view.getInt32(i * SCALAR_SIZE + 28) !== 0) cost += SMALL_TERM;
  }
  return cost;
}

function estimate(
  key: ProvingKey,
  task: Task,
  ofTerms: (start: number, isFinite: Uint8Array) => number,
): number {
  if (task.kind === 'polynomial') return POLYNOMIAL_ROW * key.rowCount;
  if (task.kind === 'rows') {
    const entries = task.matrix.reduce((sum, { rows }) => sum + rows.length, 0);
    return MATRIX_ROW * key.rowCount + MATRIX_ENTRY * entries;
  }
  const [{ start, end }] = task.inputs;
  if (task.of === 'h') return end - start;
  const cost = ofTerms(start, key.isFinite[task.of].subarray(start, end));
  return task.of === 'b' ? TERM_IN_G2 * cost : cost;
}

export const costOf = (key: ProvingKey, wires: Uint8Array, task: Task): number =>
  estimate(key, task, (start, isFinite) => costOfTerms(wires, start, isFinite));

/** For a witness of scalars of full length. */
export const fullCostOf = (key: ProvingKey, task: Task): number =>
  estimate(key, task, (_, isFinite) => isFinite.reduce((sum, mark) => sum + mark, 0));

/** Cuts each sum into shares that take about equally long. */
export function evenShares(key: ProvingKey, wires: Uint8Array): ShareCounts {
  const tasks = planProof(key, WHOLE_LISTS);
  const costs = tasks.map((task) => costOf(key, wires, task));
  const step = costs.reduce((sum, cost) => sum + cost) / STEPS;
  const counts: Record<BasesName, number> = { ...WHOLE_LISTS };
  tasks.forEach((task, i) => {
    if (task.kind !== 'sum') return;
    const count = Math.min(costs[i] / step, task.points.length / MIN_SHARE);
    counts[task.of] = Math.max(1, Math.round(count));
  });
  return counts;
}
