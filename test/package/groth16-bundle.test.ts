import { expect, test } from 'vitest';
import { bundle } from '../helpers/bundle.js';

const PARTS = { prover: 'rows of constraints', lists: 'FrList', readers: 'gamma_abc_g1' };

async function partsIn(program) {
  const [{ text }] = await bundle(program);
  return Object.keys(PARTS).filter((part) => text.includes(PARTS[part]));
}

test("a Groth16 verifier's bundle holds no prover, and the readers only if it uses them", async () => {
  const using = (name, path) =>
    partsIn(
      `import * as bn254 from 'pairkit/bn254'; import { ${name} } from '${path}'; use(bn254, ${name});`,
    );
  expect(await using('groth16', 'pairkit/groth16')).toEqual([]);
  expect(await using('readKey', 'pairkit/groth16')).toEqual(['readers']);
  expect(await using('createProver', 'pairkit/bn254/prover')).toEqual(['prover', 'lists']);
});
