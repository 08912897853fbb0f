import { wrongType } from '../../checks.js';
import { finishProof } from '../../prover/finish.js';
import type { Task as Step } from '../../prover/plan.js';
import { costOf } from '../../prover/progress.js';
import { checkOnProgress, partsOfProvers } from '../../prover/prover.js';
import { withSecretLists } from '../../prover/secrets.js';
import type { ProofWithSignals } from '../../prover/types.js';
import { readWitness } from '../../prover/witness.js';
import { SCALAR_SIZE } from '../../raw/scalar-lists.js';
import { needsOfLists, rememberPlans } from '../job.js';
import type { Job, Task } from '../job.js';
import { placeProof } from './proof-plan.js';

const planOf = /* @__PURE__ */ rememberPlans(placeProof);

export function proofJob(
  workers: number,
  prover: unknown,
  witness: unknown,
  options: unknown,
): Job<ProofWithSignals, Uint8Array> {
  const parts = partsOfProvers.get(prover as object);
  if (!parts) throw wrongType('prover', 'the result of createProver', prover);
  const { lists, key, verifier } = parts;
  const onProgress = checkOnProgress(options);
  const plan = planOf(key, workers);
  const wires = withSecretLists((secret) =>
    readWitness(lists, witness, key.wireCount, secret).slice(),
  );

  const tasks = new Map<Step, Task<Uint8Array>>();
  for (const { step, share, worker } of plan) {
    tasks.set(step, {
      name: 'provePart',
      share,
      worker,
      after: step.inputs.flatMap(({ from }) => (from === 'witness' ? [] : tasks.get(from)!)),
      input: (outputOf) =>
        step.inputs.map(({ from, start, end }) =>
          (from === 'witness' ? wires : outputOf(tasks.get(from)!)).subarray(
            start * SCALAR_SIZE,
            end * SCALAR_SIZE,
          ),
        ),
    });
  }
  const costs = new Map(
    [...tasks].map(([step, task]) => [task, onProgress ? costOf(key, wires, step) : 0]),
  );
  // The end is reported once the proof is verified.
  const total = [...costs.values()].reduce((sum, cost) => sum + cost, 1);
  let done = 0;
  return {
    needs: needsOfLists([lists.FrList, lists.G1List]),
    tasks: [...tasks.values()],
    onStart: () => onProgress?.(0),
    onOutput(_, task) {
      if (costs.get(task)) onProgress?.((done += costs.get(task)!) / total);
      return false;
    },
    finish(outputs) {
      const byStep = new Map(plan.map(({ step }, i) => [step, outputs[i]]));
      const result = finishProof(lists.curve, key, verifier, wires, byStep);
      onProgress?.(1);
      return result;
    },
    cleanUp: () => wires.fill(0),
  };
}
