import { groth16 } from 'pairkit/groth16';
import { describe, expect, test } from 'vitest';
import { bls12381, bn254, bn256 } from '../helpers/curves.js';
import { errorWith } from '../helpers/data.js';
import { run } from '../helpers/node.js';
import { OUTSIDE_SUBGROUP } from '../helpers/outside-subgroup.js';
import { sample } from './other-provers.js';
import { circuit, refusal } from './samples.js';

const { key, prove } = circuit(bn254, 2);
const { publicSignals, proof } = prove();
const swapped = key.vk_delta_2.map((halves, i) => (i < 2 ? halves.toReversed() : halves));
const G2_INFINITY = [[0, 0], [1, 0], [0, 0]]; // prettier-ignore

describe('a broken key throws and names the field', () => {
  test.each([
    ['protocol', 'plonk', 'INVALID_ARGUMENT', "protocol: expected 'groth16'"],
    ['curve', 'bls12381', 'INVALID_ARGUMENT', 'curve: the key needs pairkit/bls12-381'],
    ['curve', 'constructor', 'INVALID_ARGUMENT', "curve: expected 'bn128' or 'bls12381'"],
    ['curve', 128, 'INVALID_ARGUMENT', 'curve: expected'],
    ['nPublic', 3, 'INVALID_ENCODING', 'nPublic: expected 2'],
    ['vk_alpha_1', undefined, 'INVALID_ENCODING', 'vk_alpha_1: expected a point'],
    ['vk_alpha_1', ['1', '2', '2'], 'INVALID_ENCODING', 'vk_alpha_1: expected a point'],
    ['vk_alpha_1', [1e30, '2', '1'], 'INVALID_ENCODING', 'vk_alpha_1[0]: expected a decimal'],
    ['vk_alpha_1', [1n + bn254.params.p, 2, 1], 'INVALID_ENCODING', 'vk_alpha_1[0]'],
    ['vk_alpha_1', ['1', '3', '1'], 'NOT_ON_CURVE', 'vk_alpha_1: bn254 G1'],
    ['vk_alpha_1', ['0', '1', '0'], 'INVALID_ENCODING', 'vk_alpha_1: expected a point other'],
    ['vk_beta_2', key.vk_alpha_1, 'INVALID_ENCODING', 'vk_beta_2[0]: expected [c0, c1]'],
    ['vk_beta_2', OUTSIDE_SUBGROUP.bn254G2, 'NOT_IN_SUBGROUP', 'vk_beta_2'],
    ['vk_gamma_2', G2_INFINITY, 'INVALID_ENCODING', 'vk_gamma_2: expected a point other'],
    ['vk_delta_2', swapped, 'NOT_ON_CURVE', 'vk_delta_2: bn254 G2: not on the curve, but would'],
    ['IC', undefined, 'INVALID_ENCODING', 'IC: expected an array'],
    ['IC', [], 'INVALID_ENCODING', 'IC: expected an array'],
    ['IC', key.IC.with(1, null), 'INVALID_ENCODING', 'IC[1]: expected a point'],
    [
      'IC',
      key.IC.with(2, [1, 3, 1]),
      'NOT_ON_CURVE',
      'IC: bn254 G1: not on the curve (at index 2)',
    ],
  ])('%s, case %#', (field, value, code, text) => {
    expect(() => groth16(bn254, { ...key, [field]: value })).toThrow(
      refusal(code, `verificationKey.${text}`),
    );
  });
});

test('a key without labels is told from one for another curve by its points', () => {
  const bare = { ...key, protocol: undefined, curve: undefined, nPublic: undefined };
  expect(groth16(bn254, bare).verify(publicSignals, proof)).toBe(true);
  expect(() => groth16(bls12381, bare)).toThrow(refusal('NOT_ON_CURVE', 'vk_alpha_1'));
});

test.each(['BN128', 'bn254', 'alt_bn128'])('the curve may be called %s', (curve) => {
  expect(groth16(bn254, { ...key, curve }).verify(publicSignals, proof)).toBe(true);
});

test('wrong arguments are refused', () => {
  expect(() => groth16(bn256, key)).toThrow(refusal('INVALID_ARGUMENT', 'got pairkit/bn256'));
  expect(() => groth16('bn128', key)).toThrow(TypeError);
  expect(() => groth16(key, bn254)).toThrow(TypeError);
  expect(() => groth16(bn254, JSON.stringify(key))).toThrow(TypeError);
  const IC = new Array(2 ** 22 + 1);
  expect(() => groth16(bn254, { ...key, IC })).toThrow(errorWith('TOO_LARGE'));
});

test('vk_alphabeta_12 is not trusted, and later changes to the key do not count', () => {
  const copy = { ...structuredClone(key), vk_alphabeta_12: [] };
  const verifier = groth16(bn254, copy);
  copy.IC.reverse();
  expect(verifier.verify(publicSignals, proof)).toBe(true);
});

test('a term at infinity leaves its signal free', () => {
  const verifier = groth16(bn254, { ...key, IC: key.IC.with(2, ['0', '1', '0']) });
  expect(verifier.verify(['5', '9'], prove([5n, 0n]).proof)).toBe(true);
});

describe('a key under which anyone can prove anything', () => {
  const { G1, G2 } = bn254;
  const [alpha, beta, gamma, delta] = [G1.BASE, ...[2n, 3n, 5n].map((k) => G2.BASE.multiply(k))];
  const L = G1.BASE.multiply(7n);
  const points = { vk_alpha_1: alpha, vk_beta_2: beta, vk_gamma_2: gamma, vk_delta_2: delta };

  // Each row has a proof that is made of public points alone.
  test.each([
    ['vk_delta_2', gamma, 'equals vk_gamma_2', [alpha, beta, L.negate()]],
    ['vk_delta_2', gamma.negate(), 'equals minus vk_gamma_2', [alpha, beta, L]],
    ['vk_beta_2', gamma, 'equals vk_gamma_2', [alpha.add(L), gamma, G1.ZERO]],
    ['vk_beta_2', delta.negate(), 'equals minus vk_delta_2', [L, gamma, alpha]],
    ['vk_alpha_1', G1.ZERO, 'expected a point other than infinity', [L, gamma, G1.ZERO]],
    ['vk_beta_2', G2.ZERO, 'expected a point other than infinity', [L, gamma, G1.ZERO]],
    ['vk_gamma_2', G2.ZERO, 'expected a point other than infinity', [alpha, beta, G1.ZERO]],
  ])('%s, case %#', (field, point, reason, [pi_a, pi_b, pi_c]) => {
    const forgeable = { ...points, IC: [L], [field]: point };
    expect(() => groth16(bn254, forgeable)).toThrow(`verificationKey.${field}: ${reason}`);
    expect(() => groth16(bn254, forgeable)).toThrow('allowForgeableKey');
    const { verify } = groth16(bn254, forgeable, { allowForgeableKey: true });
    expect(verify([], { pi_a, pi_b, pi_c })).toBe(true);
    expect(verify([], { pi_a: pi_a.double(), pi_b, pi_c })).toBe(false);
  });

  test('infinity as delta, and an option that is no boolean', () => {
    const forgeable = { ...key, vk_delta_2: G2_INFINITY };
    expect(() => groth16(bn254, forgeable)).toThrow('vk_delta_2: expected a point other');
    expect(() => groth16(bn254, forgeable, { allowForgeableKey: 'false' })).toThrow(TypeError);
  });
});

test("another prover's key is sent to readKey", () => {
  for (const name of [
    'gnark bn254 plain json',
    'gnark bn254 plain raw',
    'zokrates bn254 plain json',
  ]) {
    expect(() => groth16(bn254, sample(name).key)).toThrow(refusal('INVALID_ENCODING', 'readKey'));
  }
});

test('50 MB of text in any field is refused within a small heap', async () => {
  const program = `
    import * as bn254 from 'pairkit/bn254';
    import { groth16, readKey } from 'pairkit/groth16';
    const { key, proof, publicSignals } = ${JSON.stringify({ key, proof, publicSignals })};
    const answers = new Set();
    const note = (call) => { try { answers.add(call()); } catch ({ code }) { answers.add(code); } };
    const { verify } = groth16(bn254, key);
    for (const long of ['a-'.repeat(25e6), '1'.repeat(5e7)]) {
      note(() => groth16(bn254, { ...key, curve: long }));
      note(() => readKey(bn254, { curve: long }, 'zokrates'));
      for (const name of ['protocol', 'nPublic', 'vk_alpha_1', 'IC', 'commitments']) {
        for (const value of [long, [long, long]]) note(() => groth16(bn254, { ...key, [name]: value }));
      }
      note(() => verify([long, long], proof));
      note(() => verify(publicSignals, { pi_a: long, curve: long, protocol: long }));
    }
    console.log([...answers].join());`;
  const flags = ['--max-old-space-size=200', '--input-type=module', '--eval', program];
  expect(await run(process.execPath, flags)).toBe('INVALID_ARGUMENT,INVALID_ENCODING,false');
});
