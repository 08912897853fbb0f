import { groth16 } from 'pairkit/groth16';
import type { Groth16Claim, Groth16Verifier } from 'pairkit/groth16';
import { simulateGroth16 } from '../../test/helpers/groth16-simulator.js';
import type { Job } from '../harness.js';
import { sampleScalars } from '../inputs.js';

const SIGNALS = 3;
const INPUTS = 4;

type Verify = (verifier: Groth16Verifier, claims: Groth16Claim[]) => boolean;

/** Each input is a list of `length` proofs in snarkjs's JSON. The last list ends in a false one. */
function job(name: string, length: number, verify: Verify): Job {
  return {
    name: `Groth16, ${name}`,
    curves: ['bls12-381', 'bn254'],
    inputs: INPUTS,
    async setUp(curve) {
      let drawn = 0;
      const draw = (): bigint => sampleScalars(curve, 1, `trapdoor ${drawn++}`)[0];
      const { key, prove } = simulateGroth16(curve, SIGNALS, draw);
      const lists = Array.from({ length: INPUTS }, () => Array.from({ length }, () => prove()));
      lists[INPUTS - 1][length - 1].publicSignals.reverse();

      const verifier = groth16(curve, key);
      // As users run it: with its worker threads, which it starts once and keeps.
      const snarkjs = await import('snarkjs');
      return [
        { library: 'pairkit', run: (i) => verify(verifier, lists[i]) },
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

export const jobs: Job[] = [
  job('prepared key', 1, ({ verify }, [{ publicSignals, proof }]) => verify(publicSignals, proof)),
  job('batch of 16', 16, ({ verifyBatch }, claims) => verifyBatch(claims)),
];
