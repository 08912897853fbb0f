import { afterEach, describe, expect, test, vi } from 'vitest';
import { chainCircuit, rowCountOf } from '../helpers/circuits.js';
import { errorWith } from '../helpers/data.js';
import { fitKey, setUp } from '../helpers/groth16-setup.js';
import {
  joinSections,
  splitSections,
  words,
  writeWitness,
  writeZkey,
} from '../helpers/snarkjs-files.js';
import { readBytes, readJson, vectorTest } from '../helpers/vectors.js';
import { isValid, PROVERS, withSection } from './provers.js';
import { refusal } from './samples.js';

afterEach(() => vi.restoreAllMocks());

describe.each(PROVERS)('%s', (name, curve, createProver, FrList) => {
  const { r } = curve.params;
  const circuit = chainCircuit(r, 21, 'random');
  const { witness } = circuit;
  const zkey = setUp(curve, circuit);
  const { prove, verificationKey } = createProver(zkey);

  vectorTest("snarkjs's keys give its verification keys, and proofs of its signals", () => {
    for (const kind of ['multiplier2', 'poseidon']) {
      const folder = `groth16/${name === 'bn254' ? 'bn128' : 'bls12381'}-${kind}`;
      const prover = createProver(readBytes(`${folder}/circuit.zkey`));
      const key = readJson(`${folder}/verification_key.json`);
      expect(prover.verificationKey).toEqual(key);
      const claim = prover.prove(readBytes(`${folder}/witness.wtns`));
      expect(claim.publicSignals).toEqual(readJson(`${folder}/public.json`));
      expect(isValid(curve, key, claim)).toBe(true);
    }
  });

  // With 2 signals, 13 constraints fill 16 rows exactly.
  test.each([
    [0, 'random', 0],
    [1, 'random', 0],
    [13, 'bits', 2],
    [14, 'random', 2],
    [40, 'bits', 9],
  ])('%i constraints on %s with %i signals', (count, values, signalCount) => {
    const make = (seed) => chainCircuit(r, count, values, { signalCount, seed });
    const prover = createProver(setUp(curve, make(1n)));
    for (const { witness } of [make(1n), make(2n)]) {
      const claim = prover.prove(witness);
      expect(claim.publicSignals).toEqual(witness.slice(1, 1 + signalCount).map(String));
      expect(isValid(curve, prover.verificationKey, claim)).toBe(true);
    }
  });

  test('a witness may be a file, bigints or strings, and may be all zeros', () => {
    const file = writeWitness(curve, witness);
    const unaligned = Buffer.concat([Buffer.of(0), file]).subarray(1);
    const zeros = witness.map((_, wire) => (wire === 0 ? 1 : 0));
    for (const form of [file, unaligned, witness.map(String), zeros]) {
      expect(isValid(curve, verificationKey, prove(form))).toBe(true);
    }
    for (const given of [file, unaligned])
      expect(Uint8Array.from(given)).toEqual(writeWitness(curve, witness));
  });

  test('sections may come in any order, and the file may change once it is loaded', () => {
    const reversed = (kind, file) => joinSections(kind, splitSections(file).reverse());
    const file = Buffer.concat([Buffer.of(0), reversed('zkey', zkey)]).subarray(1);
    const prover = createProver(file);
    file.fill(0);
    prover.verificationKey.IC.reverse();
    const claim = prover.prove(reversed('wtns', writeWitness(curve, witness)));
    expect(isValid(curve, verificationKey, claim)).toBe(true);
  });

  test('each proof has other points, and there is none without randomness', () => {
    const [first, second] = [prove(witness).proof, prove(witness).proof];
    for (const point of ['pi_a', 'pi_b', 'pi_c']) expect(first[point]).not.toEqual(second[point]);
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes);
    expect(() => prove(witness)).toThrow(errorWith('RANDOM_UNAVAILABLE'));
  });

  test('a proof is made and blinded even if its sum A is infinity', () => {
    // A setup without contributions gives this for the constraint a b = c and the witness a = 1.
    const only = (first, length) => Array.from({ length }, (_, i) => (i === 0 ? first : 0n));
    const [wires, publics] = [witness.length, circuit.signalCount + 1];
    const lists = {
      a: only(r - 1n, wires),
      b: only(5n, wires),
      terms: only(r - 1n, publics),
      c: only(0n, wires - publics),
      h: only(0n, rowCountOf(circuit)),
    };
    const secrets = { alpha: 1n, beta: 1n, gamma: 1n, delta: 1n };
    const prover = createProver(writeZkey(curve, circuit, { ...secrets, lists }));
    const claims = [prover.prove(witness), prover.prove(witness)];
    for (const claim of claims) expect(isValid(curve, prover.verificationKey, claim)).toBe(true);
    for (const point of ['pi_a', 'pi_b', 'pi_c']) {
      expect(claims[0].proof[point]).not.toEqual(claims[1].proof[point]);
    }
  });

  test('a witness that breaks any constraint is refused, and the prover goes on', () => {
    for (const wire of [8, 11, 20, witness.length - 1]) {
      const wrong = witness.with(wire, (witness[wire] + 1n) % r);
      expect(() => prove(wrong)).toThrow(refusal('INVALID_ARGUMENT', 'witness: it breaks a'));
    }
    expect(isValid(curve, verificationKey, prove(witness))).toBe(true);
  });

  test.each(['random', 'bits'])('progress rises from 0 to 1 in small steps, on %s', (values) => {
    const large = chainCircuit(r, 2000, values);
    const prover = createProver(fitKey(curve, FrList, large, 31));
    const fractions = [];
    const claim = prover.prove(large.witness, { onProgress: (done) => fractions.push(done) });
    expect(isValid(curve, prover.verificationKey, claim)).toBe(true);
    expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
    const steps = fractions.slice(1).map((fraction, i) => fraction - fractions[i]);
    expect(Math.min(...steps)).toBeGreaterThan(0);
    expect(Math.max(...steps)).toBeLessThanOrEqual(0.15);
  });

  test('onProgress may prove, change the witness, or end the proof', () => {
    const file = writeWitness(curve, witness);
    const onProgress = (fraction) => fraction === 0 && prove(witness) && file.fill(0);
    expect(isValid(curve, verificationKey, prove(file, { onProgress }))).toBe(true);
    const stop = (fraction) => {
      if (fraction > 0.5) throw new RangeError('enough');
    };
    expect(() => prove(witness, { onProgress: stop })).toThrow(new RangeError('enough'));
    expect(() => prove(witness, { onProgress: true })).toThrow(TypeError);
  });

  test('a matrix of more than one piece', () => {
    // Entries with the weight 0 part the first of the real ones from the others.
    const padding = 2 ** 20;
    const padded = withSection(zkey, 4, (section) => {
      const count = words((section.length - 4) / 44 + padding);
      return Buffer.concat([
        count,
        section.subarray(4, 444),
        Buffer.alloc(44 * padding),
        section.subarray(444),
      ]);
    });
    expect(isValid(curve, verificationKey, createProver(padded).prove(witness))).toBe(true);
  });
});

test('polynomials of more than one piece', () => {
  const [[, curve, createProver, FrList]] = PROVERS;
  const circuit = chainCircuit(curve.params.r, 8200, 'bits');
  const prover = createProver(fitKey(curve, FrList, circuit, 31));
  expect(isValid(curve, prover.verificationKey, prover.prove(circuit.witness))).toBe(true);
});
