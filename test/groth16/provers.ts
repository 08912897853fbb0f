// What the prover's tests share.

import * as bls12381Lists from 'pairkit/bls12-381/lists';
import * as bls12381Prover from 'pairkit/bls12-381/prover';
import * as bn254Lists from 'pairkit/bn254/lists';
import * as bn254Prover from 'pairkit/bn254/prover';
import { groth16 } from 'pairkit/groth16';
import { bls12381, bn254 } from '../helpers/curves.js';
import { joinSections, splitSections } from '../helpers/snarkjs-files.js';

/** Rows for `describe.each(PROVERS)('%s', (name, curve, createProver, FrList) => ...)`. */
export const PROVERS = [
  ['bn254', bn254, bn254Prover.createProver, bn254Lists.FrList],
  ['bls12-381', bls12381, bls12381Prover.createProver, bls12381Lists.FrList],
];

export function isValid(curve, key, { publicSignals, proof }) {
  return groth16(curve, key, { allowForgeableKey: true }).verify(publicSignals, proof);
}

/** A copy of a file in which `edit` has changed one section, in place or by returning another. */
export function withSection(file, id, edit) {
  const sections = splitSections(file).map(([other, content]) => [
    other,
    other === id ? (edit(content) ?? content) : content,
  ]);
  return joinSections(String.fromCharCode(...file.subarray(0, 4)), sections);
}
