import { groth16 } from 'pairkit/groth16';
import { expect } from 'vitest';
import { bls12381, bn254 } from '../helpers/curves.js';
import { vectorTest } from '../helpers/vectors.js';
import { alterations, publishedSamples } from './samples.js';

vectorTest('the published proofs pass, and no alteration of them does', () => {
  const samples = publishedSamples();
  expect(samples).toHaveLength(7);
  for (const { folder, key, claim } of samples) {
    const curve = key.curve === 'bn128' ? bn254 : bls12381;
    const allowForgeableKey = `${key.vk_delta_2}` === `${key.vk_gamma_2}`;
    if (allowForgeableKey) expect(() => groth16(curve, key), folder).toThrow('anyone can forge');
    const { verify, verifyBatch } = groth16(curve, key, { allowForgeableKey });
    expect(verify(claim.publicSignals, claim.proof), folder).toBe(true);
    expect(verifyBatch([claim, claim]), folder).toBe(true);
    for (const [name, altered] of Object.entries(alterations(curve.params, claim))) {
      expect(verify(altered.publicSignals, altered.proof), `${folder}: ${name}`).toBe(false);
      expect(verifyBatch([claim, altered]), `${folder}: ${name}`).toBe(false);
    }
  }
});
