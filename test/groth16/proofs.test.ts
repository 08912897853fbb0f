import { groth16 } from 'pairkit/groth16';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bls12381, bn254 } from '../helpers/curves.js';
import { errorWith, range } from '../helpers/data.js';
import { referenceGroup } from '../reference/group.js';
import { alterations, circuit } from './samples.js';

afterEach(() => vi.restoreAllMocks());

/** Asks `verify` and `verifyBatch`, which must agree. */
function judge(curve, { key, prove }) {
  const verifier = groth16(curve, key);
  const valid = prove();
  return (claim) => {
    const answer = verifier.verify(claim.publicSignals, claim.proof);
    expect(verifier.verifyBatch([valid, claim])).toBe(answer);
    return answer;
  };
}

const mapNumbers = (json, write) =>
  Array.isArray(json) ? json.map((item) => mapNumbers(item, write)) : write(BigInt(json));

describe.each([
  ['bn254', bn254],
  ['bls12-381', bls12381],
])('%s', (_, curve) => {
  const { p, r } = curve.params;
  const { key, prove } = circuit(curve, 3);
  const accepts = judge(curve, { key, prove });
  const claim = prove([10n, 0n, r - 1n]);
  const { publicSignals, proof } = claim;

  test.each([0, 1, 7, 40])('a circuit with %i public signals', (count) => {
    const other = circuit(curve, count);
    const acceptsThere = judge(curve, other);
    const valid = other.prove();
    expect(acceptsThere(valid)).toBe(true);
    expect(acceptsThere({ ...valid, proof: { ...valid.proof, pi_c: proof.pi_c } })).toBe(false);
  });

  test('altered claims are false, and change nothing', () => {
    for (const [name, altered] of Object.entries(alterations(curve.params, claim))) {
      expect(accepts(altered), name).toBe(false);
    }
    expect(accepts(claim)).toBe(true);
  });

  test('zeros may not be added to the signals or left out', () => {
    const zeros = prove([5n, 0n, 0n]);
    expect(accepts(zeros)).toBe(true);
    expect(accepts({ ...zeros, publicSignals: ['5', '0'] })).toBe(false);
    expect(accepts({ ...zeros, publicSignals: ['5', '0', '0', '0'] })).toBe(false);
  });

  test('numbers may be bigints, hex or safe integers, and z may be left out', () => {
    const hex = (n) => `0x${n.toString(16)}`;
    for (const write of [
      (n) => n,
      hex,
      (n) => hex(n).toUpperCase(),
      (n) => (n < 99 ? +`${n}` : n),
    ]) {
      const [pi_a, pi_b, pi_c] = mapNumbers([proof.pi_a, proof.pi_b, proof.pi_c], write);
      const points = { pi_a, pi_b: pi_b.slice(0, 2), pi_c };
      expect(accepts({ publicSignals: mapNumbers(publicSignals, write), proof: points })).toBe(
        true,
      );
    }
  });

  test('what only a lax parser would take for the signal is false', () => {
    const tens = [' 10', '10\n', '+10', '1e1', '10.0', '0b1010', '0o12', '10n', 'a', [10], ['10']];
    for (const ten of [...tens, 10n - r, 10.5, `${'0'.repeat(1e6)}10`]) {
      expect(accepts({ proof, publicSignals: publicSignals.with(0, ten) })).toBe(false);
    }
    for (const zero of ['', '0x', null, undefined, false, [], NaN, r]) {
      expect(accepts({ proof, publicSignals: publicSignals.with(1, zero) })).toBe(false);
    }
    expect(accepts(prove([2n ** 53n, 0n, 0n]))).toBe(true);
    expect(accepts({ ...prove([2n ** 53n, 0n, 0n]), publicSignals: [2 ** 53, 0, 0] })).toBe(false);
  });

  test('a misshapen proof is false', () => {
    const [x, y] = proof.pi_a;
    const shapes = [undefined, null, '12', {}, [], [x], [x, y, '1', '1'], new Array(3), proof.pi_b];
    for (const pi_a of [...shapes, [x, y, '0'], [x, y, '2'], [BigInt(x) + p, y, '1']]) {
      expect(accepts({ publicSignals, proof: { ...proof, pi_a } })).toBe(false);
    }
    for (const pi_b of [proof.pi_a, proof.pi_b.with(2, ['1', '1']), proof.pi_b.with(2, '1')]) {
      expect(accepts({ publicSignals, proof: { ...proof, pi_b } })).toBe(false);
    }
    expect(accepts({ publicSignals, proof: {} })).toBe(false);
  });

  test('infinity in a proof is a point like any other', () => {
    const withInfinity = prove(undefined, 0n);
    expect(withInfinity.proof.pi_a).toEqual(['0', '1', '0']);
    expect(accepts(withInfinity)).toBe(true);
  });

  test('errors that cancel in a plain product are found, even without randomness', () => {
    const { G1 } = curve;
    const shifted = [G1.BASE, G1.BASE.negate()].map((shift) => {
      const { publicSignals, proof } = prove();
      const [x, y] = proof.pi_c.map(BigInt);
      const pi_c = Object.values(G1.fromAffine({ x, y }).add(shift).toAffine());
      return { publicSignals, proof: { ...proof, pi_c } };
    });
    const random = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
    const { verifyBatch } = groth16(curve, key);
    expect(verifyBatch(shifted)).toBe(false);
    const [one, two] = [prove(), prove()];
    expect(
      verifyBatch([
        { ...one, proof: two.proof },
        { ...two, proof: one.proof },
      ]),
    ).toBe(false);
    expect(verifyBatch([one, two])).toBe(true);
    expect(random).toHaveBeenCalledTimes(3);
  });
});

test('a point of order 3 added to C, which the pairing cannot see, is false', () => {
  const sample = circuit(bls12381, 1);
  const { publicSignals, proof } = sample.prove();
  const { add, F } = referenceGroup(bls12381, 'G1');
  const C = proof.pi_c.slice(0, 2).map((numeral) => F.of(BigInt(numeral)));
  const pi_c = add(C, [F.of(0n), F.of(2n)]).map(([real]) => real);
  expect(judge(bls12381, sample)({ publicSignals, proof: { ...proof, pi_c } })).toBe(false);
});

describe('batches and arguments', () => {
  const { key, prove } = circuit(bn254, 1);
  const { verify, verifyBatch } = groth16(bn254, key);
  const claims = range(5).map(() => prove());
  const [{ publicSignals, proof }] = claims;
  const wrong = { publicSignals: ['1'], proof };

  test('one false claim is found wherever it is', () => {
    expect(verifyBatch(claims)).toBe(true);
    for (const i of range(5)) expect(verifyBatch(claims.with(i, wrong))).toBe(false);
    expect([[], [wrong], [claims[0]]].map(verifyBatch)).toEqual([false, false, true]);
  });

  test('a batch of more than one piece', () => {
    const many = range(1026).map((i) => claims[i % 5]);
    expect(verifyBatch(many)).toBe(true);
    expect(verifyBatch(many.with(3, wrong))).toBe(false);
  });

  test('a wrong type throws, also after a false claim', () => {
    expect(() => verify(proof, publicSignals)).toThrow(/publicSignals: expected array/);
    expect(() => verify(publicSignals, JSON.stringify(proof))).toThrow(/proof: expected object/);
    expect(() => verifyBatch(claims[0])).toThrow(TypeError);
    expect(() => verifyBatch([wrong, { proof }])).toThrow(/publicSignals.*index 1/);
  });

  test('more than 2^20 claims are refused at once', () => {
    expect(() => verifyBatch(new Array(2 ** 20 + 1))).toThrow(errorWith('TOO_LARGE'));
  });

  test('a missing random source is an error, not false', () => {
    vi.spyOn(crypto, 'getRandomValues').mockImplementation(() => {
      throw new Error('no entropy');
    });
    expect(() => verifyBatch(claims)).toThrow(errorWith('RANDOM_UNAVAILABLE'));
    expect(verify(publicSignals, proof)).toBe(true);
  });
});
