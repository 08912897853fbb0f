// Which worker runs each step of a proof. It holds for every witness, so no share ever moves.

import { planProof, WHOLE_LISTS } from '../../prover/plan.js';
import type { Task as Step } from '../../prover/plan.js';
import { fullCostOf } from '../../prover/progress.js';
import type { ProvingKey } from '../../prover/zkey.js';
import { createShare } from '../job.js';
import type { Share } from '../job.js';
import { sendTask } from '../tasks/proof.js';

export interface PlacedStep {
  readonly step: Step;
  readonly share: Share;
  readonly worker: number;
}

/** Steps of a kind, and shares of a sum, go round the workers. */
function place(steps: readonly Step[], workers: number): { step: Step; worker: number }[] {
  const counts: Record<string, number> = {};
  return steps.map((step) => {
    const name = step.kind === 'sum' ? step.of : step.kind;
    counts[name] = (counts[name] ?? -1) + 1;
    return { step, worker: counts[name] % workers };
  });
}

/**
 * Where to cut the sums over the wires, as fractions. The workers that make the polynomials get less
 * of them. The sum over h is cut evenly, since with a witness of bits it is nearly all the work.
 */
function cutsOfWires(key: ProvingKey, workers: number): number[] {
  const loads = new Array<number>(workers).fill(0);
  let total = 0;
  for (const { step, worker } of place(planProof(key, WHOLE_LISTS), workers)) {
    if (step.kind === 'sum' && step.of === 'h') continue;
    const cost = fullCostOf(key, step);
    total += cost;
    if (step.kind !== 'sum') loads[worker] += cost;
  }
  const ends = [0];
  for (const load of loads) ends.push(ends.at(-1)! + Math.max(1, total / workers - load));
  return ends.map((end) => end / ends[workers]);
}

export function placeProof(key: ProvingKey, workers: number): PlacedStep[] {
  const cuts = cutsOfWires(key, workers);
  const steps = planProof(key, { a: workers, b: workers, c: workers, h: workers }, (of, share) =>
    of === 'h' ? share / workers : cuts[share],
  );
  return place(steps, workers).map((placed) => ({
    ...placed,
    share: createShare(sendTask(placed.step)),
  }));
}
