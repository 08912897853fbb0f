// `--job "Groth16 proof" --size N` proves a circuit of N rows, the constraints and a few more.

import type { Curve } from 'pairkit';
import * as bls12381Lists from 'pairkit/bls12-381/lists';
import * as bls12381Prover from 'pairkit/bls12-381/prover';
import * as bn254Lists from 'pairkit/bn254/lists';
import * as bn254Prover from 'pairkit/bn254/prover';
import type { ProofWithSignals } from 'pairkit/bn254/prover';
import { groth16 } from 'pairkit/groth16';
import { chainCircuit } from '../../test/helpers/circuits.js';
import { fitKey } from '../../test/helpers/groth16-setup.js';
import { writeWitness } from '../../test/helpers/snarkjs-files.js';
import type { Contender, ListJob } from '../harness.js';

const MIN_ROWS = 256;
const MAX_ROWS_FOR_SNARKJS = 2 ** 18;

async function contenders(
  curve: Curve,
  rows: number,
  values: 'random' | 'bits',
): Promise<Contender[]> {
  const [{ FrList }, { createProver }] =
    curve.params.name === 'bn254' ? [bn254Lists, bn254Prover] : [bls12381Lists, bls12381Prover];
  const circuit = chainCircuit(curve.params.r, rows - 3, values);
  const [zkey, wtns] = [fitKey(curve, FrList, circuit), writeWitness(curve, circuit.witness)];
  const prover = createProver(zkey);
  const { verify } = groth16(curve, prover.verificationKey);
  // Proofs are random, so they agree in being valid for the same signals.
  const normalize = ({ publicSignals, proof }: ProofWithSignals): unknown => [
    verify(publicSignals, proof),
    publicSignals,
  ];

  const ours = [
    { library: 'pairkit', run: () => prover.prove(wtns), normalize },
    { library: 'pairkit, with loading', run: () => createProver(zkey).prove(wtns), normalize },
  ];
  if (rows > MAX_ROWS_FOR_SNARKJS) return ours;
  const snarkjs = await import('snarkjs');
  const run = () => snarkjs.groth16.prove(zkey, wtns, undefined, { singleThread: true });
  return [...ours, { library: 'snarkjs, one thread', run, normalize }];
}

export const jobs = (['random', 'bits'] as const).map(
  (values): ListJob =>
    (rows) =>
      rows < MIN_ROWS
        ? undefined
        : {
            name: `Groth16 proof of ${rows} rows, ${values}`,
            curves: ['bls12-381', 'bn254'],
            inputs: 1,
            slow: true,
            setUp: (curve) => contenders(curve, rows, values),
          },
);
