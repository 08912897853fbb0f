import * as bls12381 from 'pairkit/bls12-381';
import * as bls12381Prover from 'pairkit/bls12-381/prover';
import * as bn254 from 'pairkit/bn254';
import * as bn254Prover from 'pairkit/bn254/prover';
import * as evm from 'pairkit/evm';
import { groth16, readProof } from 'pairkit/groth16';
import * as snarkjs from 'snarkjs';
import { afterAll, expect, test } from 'vitest';
import { alterations, circuit, publishedSamples } from '../../groth16/samples.js';
import { chainCircuit } from '../../helpers/circuits.js';
import { concat, toBigEndian } from '../../helpers/data.js';
import { setUp } from '../../helpers/groth16-setup.js';
import { writeWitness } from '../../helpers/snarkjs-files.js';
import { readBytes, readJson, vectorTest } from '../../helpers/vectors.js';

const CURVES = { bn128: bn254, bls12381 };
const PROVERS = { bn128: bn254Prover, bls12381: bls12381Prover };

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

test.each(Object.keys(CURVES))(
  "both prove with one key on %s, and accept the other's proof",
  async (name) => {
    const curve = CURVES[name];
    const chain = chainCircuit(curve.params.r, 50, 'random');
    const [zkey, wtns] = [setUp(curve, chain), writeWitness(curve, chain.witness)];
    const prover = PROVERS[name].createProver(zkey);
    const key = await snarkjs.zKey.exportVerificationKey(zkey);
    expect(prover.verificationKey).toEqual(key);
    await expectSameAnswers(key, await snarkjs.groth16.prove(zkey, wtns));
    const { proof, publicSignals } = prover.prove(wtns);
    await expectSameAnswers(key, { proof, publicSignals });

    const calldata = await snarkjs.groth16.exportSolidityCallData(proof, publicSignals);
    expect(readProof(curve, JSON.parse(`[${calldata}]`), 'evm')).toEqual(proof);
  },
);

vectorTest("a proof passes the pairing input that snarkjs's Solidity verifier builds", async () => {
  const folder = 'groth16/bn128-multiplier2';
  const key = readJson(`${folder}/verification_key.json`);
  const prover = bn254Prover.createProver(readBytes(`${folder}/circuit.zkey`));
  const { proof, publicSignals } = prover.prove(readBytes(`${folder}/witness.wtns`));
  const calldata = await snarkjs.groth16.exportSolidityCallData(proof, publicSignals);
  const [a, b, c, [signal]] = JSON.parse(`[${calldata}]`);

  const words = (...numbers) => concat(...numbers.flat(2).map((n) => toBigEndian(BigInt(n), 32)));
  const inG1 = ([x, y]) => words(x, y);
  const inG2 = ([x, y]) => words(x.toReversed(), y.toReversed());
  const check = (value) => {
    const term = evm.bn254.mul(concat(inG1(key.IC[1]), words(value)));
    const input = concat(
      ...[words(a[0], bn254.params.p - BigInt(a[1])), words(b)],
      ...[inG1(key.vk_alpha_1), inG2(key.vk_beta_2)],
      ...[evm.bn254.add(concat(inG1(key.IC[0]), term)), inG2(key.vk_gamma_2)],
      ...[words(c), inG2(key.vk_delta_2)],
    );
    return evm.bn254.pairing(input)[31];
  };
  expect([check(signal), check(BigInt(signal) + 1n)]).toEqual([1, 0]);
});
