import { sha224 } from '@noble/hashes/sha2.js';
import { groth16, readKey, readProof } from 'pairkit/groth16';
import { describe, expect, test } from 'vitest';
import { sample, SIGNALS } from './other-provers.js';
import { refusal } from './samples.js';

describe.each(['bn254', 'bls12-381'])('%s', (name) => {
  const files = sample(`gnark ${name} two compressed`);
  const { curve } = files;
  const { G1 } = curve;
  const [key, proof] = [readKey(curve, files.key, 'gnark'), readProof(curve, files.proof, 'gnark')];
  const verifier = groth16(curve, key);
  const claimWith = (change) => ({ publicSignals: SIGNALS, proof: { ...proof, ...change } });
  const moved = ([x, y], by) => G1.fromAffine({ x: BigInt(x), y: BigInt(y) }).add(by);
  const [first, second] = proof.commitments;

  test.each([
    ['left out', { commitments: undefined }, 'commitments: expected 2, got 0'],
    ['one too many', { commitments: [first, second, G1.ZERO] }, 'expected 2, got 3'],
    ['exchanged', { commitments: [second, first] }, 'forged'],
    [
      'moved, with the same sum',
      { commitments: [moved(first, G1.BASE), moved(second, G1.BASE.negate())] },
      'forged',
    ],
    ['off the curve', { commitments: [first, ['1', '1']] }, 'commitments: .* not on the curve'],
    ['without their proof', { commitmentPok: undefined }, 'commitmentPok: expected a point'],
    ['with a false proof', { commitmentPok: G1.ZERO }, 'commitmentPok does not show'],
  ])('commitments that are %s', (_, change, reason) => {
    const claim = claimWith(change);
    expect(verifier.explain(SIGNALS, claim.proof)).toMatch(new RegExp(reason));
    expect(verifier.verify(SIGNALS, claim.proof)).toBe(false);
    expect(verifier.verifyBatch([claimWith({}), claim])).toBe(false);
  });

  test('false proofs of knowledge do not cancel in a batch', () => {
    const claims = [G1.BASE, G1.BASE.negate()].map((shift) =>
      claimWith({ commitmentPok: moved(proof.commitmentPok, shift) }),
    );
    expect(verifier.verifyBatch(claims)).toBe(false);
  });

  test('a key without commitments takes none, which could cancel its signals', () => {
    const plain = sample(`gnark ${name} plain compressed`);
    const { explain } = groth16(curve, readKey(curve, plain.key, 'gnark'));
    const extra = { commitments: [G1.ZERO], commitmentPok: G1.ZERO };
    const withExtra = { ...readProof(curve, plain.proof, 'gnark'), ...extra };
    expect(explain(SIGNALS, withExtra)).toBe('commitments: expected 0, got 1');
  });

  test('a broken commitment key is refused', () => {
    const [one, two] = key.commitments;
    const using = (changed) => () => groth16(curve, { ...key, commitments: [changed, two] });
    for (const hashed of [[0], [3]]) {
      expect(using({ ...one, hashed })).toThrow('hashes a signal that does not exist');
    }
    expect(using({ ...one, g: curve.G2.BASE })).toThrow('the same g');
    expect(using({ ...one, gSigmaNeg: one.g })).toThrow('allowForgeableKey');
    expect(using({ ...one, gSigmaNeg: curve.G2.ZERO })).toThrow('allowForgeableKey');
    expect(using({ ...one, hashed: new Array(2 ** 16 + 1) })).toThrow(
      refusal('TOO_LARGE', 'limit'),
    );
  });

  test("the hash must be the prover's, and a hash", () => {
    const keccak = sample(`gnark ${name} keccak compressed`);
    const explainWith = (commitmentHash) =>
      groth16(curve, readKey(curve, keccak.key, 'gnark'), { commitmentHash }).explain(
        SIGNALS,
        readProof(curve, keccak.proof, 'gnark'),
      );
    expect(explainWith(undefined)).toContain('another commitmentHash');
    expect(() => explainWith(sha224)).toThrow(refusal('INVALID_ARGUMENT', '256 bits'));
    for (const hash of ['keccak256', async () => new Uint8Array(32), () => new ArrayBuffer(32)]) {
      expect(() => explainWith(hash)).toThrow(TypeError);
    }
  });
});
