import { groth16 } from 'pairkit/groth16';
import type { Groth16Claim, Groth16Verifier } from 'pairkit/groth16';
import { simulateGroth16 } from '../../test/helpers/groth16-simulator.js';
import type { Job, ListJob } from '../harness.js';
import { inputsForLists, sampleScalars } from '../inputs.js';

const SIGNALS = 3;

type Verify = (verifier: Groth16Verifier, claims: Groth16Claim[]) => boolean;

/** Each input is a list of `length` proofs in snarkjs's JSON. The second list ends in a false one. */
function job(name: string, length: number, verify: Verify): Job {
  const inputs = inputsForLists(length);
  return {
    name: `Groth16, ${name}`,
    curves: ['bls12-381', 'bn254'],
    inputs,
    async setUp(curve) {
      let drawn = 0;
      const draw = (): bigint => sampleScalars(curve, 1, `trapdoor ${drawn++}`)[0];
      const { key, prove } = simulateGroth16(curve, SIGNALS, draw);
      const lists = Array.from({ length: inputs }, () => Array.from({ length }, () => prove()));
      lists[1]?.[length - 1].publicSignals.reverse();

      const verifier = groth16(curve, key);
      const ours = { library: 'pairkit', run: (i: number) => verify(verifier, lists[i]) };
      if (length > 100) return [ours];
      // As users run it: with its worker threads, which it starts once and keeps.
      const snarkjs = await import('snarkjs');
      return [
        ours,
        {
          library: 'snarkjs',
          async run(i) {
            for (const { publicSignals, proof } of lists[i]) {
              if (!(await snarkjs.groth16.verify(key, publicSignals, proof))) return false;
            }
            return true;
          },
          close: async () => (await snarkjs.curves.getCurveFromName(key.curve)).terminate(),
        },
      ];
    },
  };
}

export const jobs: (Job | ListJob)[] = [
  job('prepared key', 1, ({ verify }, [{ publicSignals, proof }]) => verify(publicSignals, proof)),
  (size) => job(`batch of ${size}`, size, ({ verifyBatch }, claims) => verifyBatch(claims)),
];
