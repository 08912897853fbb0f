// A task of the prover's plan. Its share is the part of the key that it holds.

import { ScalarList } from '../../lists/fr-list.js';
import type { BasesName, Task } from '../../prover/plan.js';
import { runTask } from '../../prover/tasks.js';
import { receivePoints, sendPoints } from './handler.js';
import type { Handler, SentPoints } from './handler.js';

type SentPiece = Record<'rows' | 'columns' | 'weights', Uint8Array> & { readonly length: number };

export type SentTask =
  | { readonly kind: 'rows'; readonly matrix: readonly SentPiece[] }
  | { readonly kind: 'polynomial' }
  | { readonly kind: 'sum'; readonly of: BasesName; readonly points: SentPoints };

// Little-endian on every machine that has WebAssembly SIMD.
const asBytes = (words: Uint32Array): Uint8Array =>
  new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
const asWords = (bytes: Uint8Array): Uint32Array =>
  new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

/** Copies nothing. */
export function sendTask(task: Task): SentTask {
  if (task.kind === 'polynomial') return { kind: task.kind };
  if (task.kind === 'sum') return { kind: task.kind, of: task.of, points: sendPoints(task.points) };
  const matrix = task.matrix.map(({ rows, columns, weights, length }) => ({
    rows: asBytes(rows),
    columns: asBytes(columns),
    weights: ScalarList.packedOf(weights),
    length,
  }));
  return { kind: task.kind, matrix };
}

export const provePart: Handler<readonly Uint8Array[], Uint8Array, SentTask, Task> = {
  load(tools, task) {
    if (task.kind === 'polynomial') return { ...task, inputs: [] };
    if (task.kind === 'sum') {
      return { ...task, inputs: [], points: receivePoints(tools, task.points) };
    }
    const matrix = task.matrix.map(({ rows, columns, weights, length }) => ({
      rows: asWords(rows),
      columns: asWords(columns),
      weights: tools.FrList.fromBytes(weights),
      length,
    }));
    return { ...task, inputs: [], matrix };
  },
  run: (tools, inputs, task) => runTask(tools, task, inputs),
};
