import { wrongType } from '../../checks.js';
import { checkSameLength } from '../../lists/fr-list.js';
import { PointList } from '../../lists/point-list.js';
import { decodeList } from '../../raw/codec.js';
import { SCALAR_SIZE } from '../../raw/scalar-lists.js';
import { Point } from '../../typed/point.js';
import { unwrap } from '../../typed/value.js';
import type { GroupName } from '../../types.js';
import { createShare, cutEvenly, needsOf, rememberPlans } from '../job.js';
import type { Job } from '../job.js';
import { sendPoints } from '../tasks/handler.js';

/** One share for each worker, since shorter sums cost more for each term. */
const sharesOf = /* @__PURE__ */ rememberPlans((points: PointList, workers) =>
  cutEvenly(points.length, workers).map(([start, end]) => ({
    start,
    end,
    share: createShare(sendPoints(points.slice(start, end))),
  })),
);

export function msmJob<C extends string, G extends GroupName>(
  workers: number,
  points: PointList<C, G>,
  list: unknown,
): Job<Point<C, G>, Uint8Array> {
  const kind = PointList.partsOf(points)?.kind;
  if (!kind) throw wrongType('points', 'G1List or G2List', points);
  const scalars = unwrap(kind.scalars, list, 'scalars');
  checkSameLength('scalars', scalars.length / SCALAR_SIZE, points.length);
  const { group } = kind;
  return {
    needs: needsOf(kind.scalars, kind),
    tasks: sharesOf(points, workers).map(({ start, end, share }, worker) => ({
      name: 'sumMultiples',
      share,
      worker,
      input: () => scalars.subarray(start * SCALAR_SIZE, end * SCALAR_SIZE),
    })),
    finish: (sums) =>
      new Point(group, group.sum(decodeList(group, sums, { formats: ['uncompressed'] }))),
  };
}
