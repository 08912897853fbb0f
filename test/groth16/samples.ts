// What the Groth16 tests share. It takes the curve as an argument, so that the comparison with
// snarkjs can use it on the installed package.

import { expect } from 'vitest';
import { errorWith, seeded } from '../helpers/data.js';
import { simulateGroth16 } from '../helpers/groth16-simulator.js';
import { listVectors, readJson } from '../helpers/vectors.js';

export const refusal = (code, text) => errorWith(code, { message: expect.stringContaining(text) });

/** A key and its prover, the same in every run. */
export function circuit(curve, signalCount) {
  let drawn = 0;
  return simulateGroth16(curve, signalCount, () => seeded(`groth16 ${drawn++}`, curve.params.r));
}

/** The published files, as `{ folder, key, claim }`. */
export function publishedSamples() {
  return listVectors('groth16').map((folder) => {
    const [key, publicSignals, proof] = ['verification_key', 'public', 'proof'].map((name) =>
      readJson(`${folder}/${name}.json`),
    );
    return { folder, key, claim: { publicSignals, proof } };
  });
}

const plus = (numeral, integer) => `${BigInt(numeral) + integer}`;

/** Well-shaped but false claims made from a valid one with at least one signal, by name. */
export function alterations({ p, r }, { publicSignals, proof }) {
  const { pi_a, pi_b, pi_c } = proof;
  const signalPlus = (integer) => publicSignals.with(0, plus(publicSignals[0], integer));
  const withSignals = (signals) => ({ publicSignals: signals, proof });
  const withPoints = (points) => ({ publicSignals, proof: { ...proof, ...points } });
  return {
    'a signal plus 1': withSignals(signalPlus(1n)),
    'a signal plus r': withSignals(signalPlus(r)),
    'a signal too few': withSignals(publicSignals.slice(0, -1)),
    'A and C exchanged': withPoints({ pi_a: pi_c, pi_c: pi_a }),
    'A negated': withPoints({ pi_a: pi_a.with(1, `${p - BigInt(pi_a[1])}`) }),
    'C off the curve': withPoints({ pi_c: pi_c.with(1, plus(pi_c[1], 1n)) }),
    'C at infinity': withPoints({ pi_c: ['0', '1', '0'] }),
    'the halves of B swapped': withPoints({
      pi_b: [pi_b[0].toReversed(), pi_b[1].toReversed(), pi_b[2]],
    }),
  };
}
