// A proof as tasks whose inputs and outputs are bytes. A task may run as soon as its inputs exist,
// and needs no more of the key than it holds itself.
//
//   witness -> sums over shares of the points a, b and c
//   witness -> rows of A and of B -> three polynomials -> sums over shares of the points h

import type { PointList } from '../lists/point-list.js';
import type { Matrix } from './matrix.js';
import type { ProvingKey } from './zkey.js';

export type BasesName = keyof ProvingKey['bases'];

/** The scalars from `start` to `end` of the witness, or of the output of an earlier task. */
export interface Input {
  readonly from: 'witness' | Task;
  readonly start: number;
  readonly end: number;
}

/** tasks.ts says what each kind computes. */
export type Task = { readonly inputs: readonly Input[] } & (
  | { readonly kind: 'rows'; readonly matrix: Matrix }
  | { readonly kind: 'polynomial' }
  | { readonly kind: 'sum'; readonly of: BasesName; readonly points: PointList }
);

/** Into how many shares each list of points is cut. */
export type ShareCounts = Readonly<Record<BasesName, number>>;

export const WHOLE_LISTS: ShareCounts = { a: 1, b: 1, c: 1, h: 1 };

/**
 * The tasks, in an order in which they can run. They do not depend on the witness. `startOf` gives
 * the fraction of a list that comes before a share.
 */
export function planProof(
  key: ProvingKey,
  shareCounts: ShareCounts,
  startOf = (of: BasesName, share: number): number => share / shareCounts[of],
): Task[] {
  const { wireCount, signalCount, rowCount } = key;
  const rows = key.matrices.map((matrix): Task => ({
    kind: 'rows',
    matrix,
    inputs: [{ from: 'witness', start: 0, end: wireCount }],
  }));
  const [a, b] = rows.map((from) => ({ from, start: 0, end: rowCount }));
  const polynomials = [[a], [b], [a, b]].map((inputs): Task => ({ kind: 'polynomial', inputs }));

  const sums = (of: BasesName, sources: readonly Input['from'][], offset = 0): Task[] => {
    const [points, count] = [key.bases[of], shareCounts[of]];
    const cut = (share: number): number => Math.floor(points.length * startOf(of, share));
    return Array.from({ length: count }, (_, share) => {
      const [start, end] = [cut(share), cut(share + 1)];
      const inputs = sources.map((from) => ({ from, start: offset + start, end: offset + end }));
      return { kind: 'sum', of, points: points.slice(start, end), inputs };
    });
  };
  return [
    ...rows,
    ...polynomials,
    ...sums('h', polynomials),
    ...sums('a', ['witness']),
    ...sums('b', ['witness']),
    ...sums('c', ['witness'], signalCount + 1),
  ];
}
