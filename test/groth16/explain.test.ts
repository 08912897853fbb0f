import { groth16 } from 'pairkit/groth16';
import { expect, test } from 'vitest';
import { bls12381, bn254 } from '../helpers/curves.js';
import { OUTSIDE_SUBGROUP } from '../helpers/outside-subgroup.js';
import { sample } from './other-provers.js';
import { alterations, circuit } from './samples.js';

const { G1, G2 } = bn254;
const { key, prove } = circuit(bn254, 2);
const { verify, verifyBatch, explain } = groth16(bn254, key);
const claim = prove();
const { publicSignals, proof } = claim;
const altered = alterations(bn254.params, claim);

test.each([
  ['a signal plus 1', 'made for other signals or another key'],
  ['a signal plus r', 'publicSignals[0]: expected a number from 0 to'],
  ['a signal too few', 'publicSignals: expected 2 signals, got 1'],
  ['C off the curve', 'pi_c: bn254 G1: not on the curve'],
  ['the halves of B swapped', 'with c0 and c1 swapped'],
])('%s', (name, reason) => {
  expect(explain(altered[name].publicSignals, altered[name].proof)).toContain(reason);
});

test.each([
  [claim, 'pass its member proof'],
  [{ a: proof.pi_a, b: proof.pi_b, c: proof.pi_c }, "readProof(curve, data, 'zokrates')"],
  [sample('zokrates bn254 plain json').proof, "readProof(curve, data, 'zokrates')"],
  [sample('gnark bn254 plain json').proof, "readProof(curve, data, 'gnark')"],
  [new Uint8Array(128), 'it is bytes'],
  [new Array(8).fill('1'), "readProof(curve, data, 'evm')"],
  [{ A: proof.pi_a, protocol: 'plonk' }, "labelled 'plonk'"],
  [circuit(bls12381, 2).prove().proof, 'labelled for bls12-381, and the key is for bn254'],
  [{ ...proof, pi_b: OUTSIDE_SUBGROUP.bn254G2 }, 'pi_b: bn254 G2: not in the subgroup'],
  [
    { ...proof, pi_a: bls12381.G1.BASE },
    'pi_a: expected a point [x, y, 1], or a value of bn254 G1',
  ],
  [{}, 'pi_a: expected a point'],
])('a proof in the wrong shape, case %#', (wrong, reason) => {
  expect(explain(publicSignals, wrong)).toContain(reason);
  expect(verify(publicSignals, wrong)).toBe(false);
});

test('a valid proof needs no explanation, whatever its labels', () => {
  expect(explain(publicSignals, proof)).toBeUndefined();
  expect(explain(publicSignals, { ...proof, curve: 'bls12381' })).toBeUndefined();
});

test('a promise is a TypeError', () => {
  const promise = Promise.resolve(proof);
  expect(() => verify(publicSignals, promise)).toThrow(/proof: expected an awaited .* Promise/);
  expect(() => explain(publicSignals, promise)).toThrow(TypeError);
  expect(() => verifyBatch([claim, { publicSignals, proof: promise }])).toThrow(TypeError);
  expect(() => verifyBatch([Promise.resolve(claim)])).toThrow(/awaited/);
  expect(() => groth16(bn254, Promise.resolve(key))).toThrow(TypeError);
});

test('(0, 0) is not a point, even where infinity would pass', () => {
  const valid = prove(undefined, 0n);
  for (const pi_a of [
    ['0', '0', '1'],
    ['0', '0'],
  ]) {
    expect(explain(valid.publicSignals, { ...valid.proof, pi_a })).toContain('expected a point');
  }
  const pi_b = [0, 0, 1].map((real) => [real, 0]);
  expect(explain(valid.publicSignals, { ...valid.proof, pi_b })).toContain('expected a point');
  expect(() => groth16(bn254, { ...key, IC: key.IC.with(1, [0, 0, 1]) })).toThrow('IC[1]');
});

test("pairkit's points, and their hex, stand in keys and proofs", () => {
  const toPoint = ([x, y]) => {
    if (!Array.isArray(x)) return G1.fromAffine({ x: BigInt(x), y: BigInt(y) });
    const inFp2 = ([c0, c1]) => ({ c0: BigInt(c0), c1: BigInt(c1) });
    return G2.fromAffine({ x: inFp2(x), y: inFp2(y) });
  };
  for (const convert of [toPoint, (json) => toPoint(json).toHex()]) {
    const converted = (json) =>
      Object.fromEntries(
        Object.entries(json).map(([name, value]) => [
          name,
          /^(vk|pi)_/.test(name) ? convert(value) : value,
        ]),
      );
    const verifier = groth16(bn254, { ...converted(key), IC: key.IC.map(convert) });
    expect(verifier.verify(publicSignals, converted(proof))).toBe(true);
    expect(verifier.verifyBatch([claim, { publicSignals, proof: converted(proof) }])).toBe(true);
    expect(verifier.verify(publicSignals.toReversed(), converted(proof))).toBe(false);
  }
});
