import * as bls12381 from 'pairkit/bls12-381';
import * as bn254 from 'pairkit/bn254';
import { groth16 } from 'pairkit/groth16';
import * as snarkjs from 'snarkjs';
import { afterAll, expect, test } from 'vitest';
import { alterations, circuit, publishedSamples } from '../../groth16/samples.js';
import { vectorTest } from '../../helpers/vectors.js';

const CURVES = { bn128: bn254, bls12381 };

// snarkjs keeps worker threads for each curve.
afterAll(async () => {
  for (const name of Object.keys(CURVES))
    await (await snarkjs.curves.getCurveFromName(name)).terminate();
});

async function expectSameAnswers(key, valid) {
  const curve = CURVES[key.curve];
  const { verify } = groth16(curve, key, { allowForgeableKey: true });
  const altered = valid.publicSignals.length > 0 ? alterations(curve.params, valid) : {};
  for (const [name, { publicSignals, proof }] of Object.entries({ valid, ...altered })) {
    const answers = [
      verify(publicSignals, proof),
      await snarkjs.groth16.verify(key, publicSignals, proof),
    ];
    expect(answers, name).toEqual(Array(2).fill(name === 'valid'));
  }
}

vectorTest('the published proofs and their alterations', async () => {
  const samples = publishedSamples();
  expect(samples).toHaveLength(7);
  for (const { key, claim } of samples) await expectSameAnswers(key, claim);
});

test.each(Object.keys(CURVES))('simulated proofs on %s, also with infinity', async (name) => {
  for (const count of [0, 12]) {
    const { key, prove } = circuit(CURVES[name], count);
    await expectSameAnswers(key, prove());
  }
  const { key, prove } = circuit(CURVES[name], 0);
  await expectSameAnswers(key, prove([], 0n));
});

test('only snarkjs accepts signals that leave out a zero at the end', async () => {
  const { key, prove } = circuit(bn254, 2);
  const { proof } = prove([5n, 0n]);
  expect(await snarkjs.groth16.verify(key, ['5'], proof)).toBe(true);
  expect(groth16(bn254, key).verify(['5'], proof)).toBe(false);
});
