import { minPk } from 'pairkit/bls';
import * as curve from 'pairkit/bn254';
import { FrList } from 'pairkit/bn254/lists';
import { createProver } from 'pairkit/bn254/prover';
import { groth16 } from 'pairkit/groth16';
import { expect, test } from 'vitest';
import { chainCircuit } from '../../helpers/circuits.js';
import { expectStatedOutput, importExample } from '../../helpers/examples.js';
import { fitKey } from '../../helpers/groth16-setup.js';
import { example } from '../helpers/project.js';

const { pool } = await importExample(example('piscina-pool'));

test('the example prints what it says', () => expectStatedOutput(example('piscina-pool')));

test('one forged signature in the last part fails the batch', async () => {
  const [key, message] = [minPk.pop.keyGen(new Uint8Array(32)), Uint8Array.of(1)];
  const signature = minPk.pop.sign(message, key);
  const items = Array(30).fill({ signature, message, publicKey: minPk.pop.getPublicKey(key) });
  expect(await pool.verifyBatch(minPk.pop, items)).toBe(true);
  const forged = items.with(-1, { ...items[0], message: Uint8Array.of(2) });
  expect(await pool.verifyBatch(minPk.pop, forged)).toBe(false);
});

test('proofs are valid, whichever thread gets which share of the key', async () => {
  const circuit = chainCircuit(curve.params.r, 100, 'random');
  const prover = createProver(fitKey(curve, FrList, circuit));
  const { verify } = groth16(curve, prover.verificationKey);
  for (let i = 0; i < 4; i++) {
    const { publicSignals, proof } = await pool.prove(prover, circuit.witness);
    expect(verify(publicSignals, proof)).toBe(true);
  }
});
