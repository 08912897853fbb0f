import { sha256 } from '@noble/hashes/sha2.js';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { groth16, readKey, readProof } from 'pairkit/groth16';
import { describe, expect, test } from 'vitest';
import { bls12381, bn254 } from '../helpers/curves.js';
import { ascii, concat, errorWith, fromBigEndian, range, toHex } from '../helpers/data.js';
import { readBytes } from '../helpers/vectors.js';
import { sample, SAMPLE_NAMES, SIGNALS } from './other-provers.js';
import { refusal } from './samples.js';

const HASHES = { keccak: keccak_256, sha256 };
const FORMATS = ['gnark', 'arkworks', 'zokrates', 'snarkjs'];

describe.each(SAMPLE_NAMES)('%s', (name) => {
  const { format, curve, circuit, key, proof } = sample(name);

  test('verifies for its signals only, alone and in a batch', () => {
    const options = { commitmentHash: HASHES[circuit] };
    const verifier = groth16(curve, readKey(curve, key, format), options);
    const claim = { publicSignals: SIGNALS, proof: readProof(curve, proof, format) };
    expect(verifier.explain(SIGNALS, claim.proof)).toBeUndefined();
    expect(verifier.verifyBatch([claim, claim])).toBe(true);
    for (const publicSignals of [['10', '27'], ['9', '28'], ['9'], [...SIGNALS, '0']]) {
      expect(verifier.verify(publicSignals, claim.proof)).toBe(false);
      expect(verifier.verifyBatch([claim, { ...claim, publicSignals }])).toBe(false);
    }
  });

  test('another format or curve is named as the cause', () => {
    const cause = refusal('INVALID_ENCODING', `data: in the format '${format}', not`);
    for (const other of FORMATS.filter((other) => other !== format)) {
      expect(() => readKey(curve, key, other)).toThrow(cause);
      expect(() => readProof(curve, proof, other)).toThrow(cause);
    }
    expect(() => readProof(curve, proof, 'evm')).toThrow(cause);
    const otherCurve = curve === bn254 ? bls12381 : bn254;
    expect(() => readKey(otherCurve, key, format)).toThrow(/not in the format .* on b|key needs/);
    expect(() => readProof(otherCurve, proof, format)).toThrow(/format .* on b|proof needs/);
  });
});

test.each(SAMPLE_NAMES.filter((name) => !name.endsWith('compressed') || name.includes(' un')))(
  '%s says the same as its other encoding',
  (name) => {
    const { format, curve, key, proof } = sample(name);
    const text = (json) =>
      concat(Uint8Array.of(0xef, 0xbb, 0xbf), ascii(`${JSON.stringify(json, null, 1)}\r\n`));
    const other =
      format === 'zokrates'
        ? { key: text(key), proof: text(proof) }
        : sample(name.replace(/\w+$/, 'compressed'));
    expect(readKey(curve, key, format)).toEqual(readKey(curve, other.key, format));
    expect(readProof(curve, proof, format)).toEqual(readProof(curve, other.proof, format));
  },
);

test.each(['gnark bn254 two compressed', 'arkworks bn254 plain compressed'])(
  '%s is refused if cut, extended, or given a huge count',
  (name) => {
    const { format, curve, key, proof } = sample(name);
    for (const [read, bytes] of [
      [readKey, key],
      [readProof, proof],
    ]) {
      const cuts = range(bytes.length >> 2).map((i) => bytes.subarray(0, 4 * i));
      const counts = cuts.map(({ length }) => bytes.slice().fill(0xff, length, length + 4));
      for (const broken of [...cuts, concat(bytes, Uint8Array.of(0))]) {
        expect(() => read(curve, broken, format)).toThrow(refusal('INVALID_ENCODING', 'data: '));
      }
      // Four other bytes inside a coordinate may give another valid point of G1.
      const original = read(curve, bytes, format);
      for (const changed of counts) {
        try {
          expect(Object.keys(read(curve, changed, format))).toEqual(Object.keys(original));
        } catch (error) {
          expect(error.name).toBe('PairkitError');
        }
      }
    }
  },
);

describe("a contract's words", () => {
  const wordsOf = (bytes) =>
    range(bytes.length / 32).map((i) => fromBigEndian(bytes.subarray(32 * i, 32 * i + 32)));

  test("gnark's MarshalSolidity, as bytes, hex and numbers", () => {
    const expected = readProof(bn254, sample('gnark bn254 plain raw').proof, 'gnark');
    const bytes = sample('gnark bn254 plain evm').proof;
    const words = wordsOf(bytes);
    const [a, x, y, c] = range(4).map((i) => words.slice(2 * i, 2 * i + 2).map(String));
    const hex = ` 0x${toHex(bytes).toUpperCase()}\n`;
    for (const data of [bytes, hex, words, [a, [x, y], c], [a, [x, y], c, SIGNALS]]) {
      expect(readProof(bn254, data, 'evm')).toEqual(expected);
    }
    expect(() => readProof(bn254, bytes, 'arkworks')).toThrow("in the format 'evm'");
    const swapped = [a, [x.toReversed(), y.toReversed()], c];
    expect(() => readProof(bn254, swapped, 'evm')).toThrow(refusal('NOT_ON_CURVE', 'swapped'));
    expect(() => readProof(bn254, words.slice(1), 'evm')).toThrow('eight numbers');
    const unreduced = words.with(0, words[0] + bn254.params.p);
    expect(() => readProof(bn254, unreduced, 'evm')).toThrow(errorWith('INVALID_ENCODING'));
  });

  test("EIP-2537's and snarkjs's on BLS12-381", () => {
    const { G1, G2 } = bls12381;
    const points = [G1.BASE, G2.BASE, G1.BASE.double()];
    const [pi_a, pi_b, pi_c] = points;
    const expected = readProof(bls12381, { pi_a, pi_b, pi_c }, 'snarkjs');
    const bytes = concat(...points.map((point) => point.toBytes('evm')));
    const [a, [x, y], c] = [expected.pi_a, expected.pi_b, expected.pi_c].map((p) => p.slice(0, 2));
    const calldata = [a, [x.toReversed(), y.toReversed()], c];
    for (const data of [bytes, wordsOf(bytes), [...a, ...x, ...y, ...c], calldata]) {
      expect(readProof(bls12381, data, 'evm')).toEqual(expected);
    }
  });
});

test("gnark's JSON: infinity, small negative numbers, and numbers that were rounded", () => {
  const { proof } = sample('gnark bn254 plain json');
  const withA = (Ar) => readProof(bn254, { ...proof, Ar }, 'gnark').pi_a;
  expect(withA({ X: 0, Y: 0 })).toEqual(['0', '1', '0']);
  expect(withA({ X: 1, Y: -2 })).toEqual(['1', `${bn254.params.p - 2n}`, '1']);
  expect(() => withA({ ...proof.Ar, X: Number(proof.Ar.X) })).toThrow('JSON.parse rounds');
});

test("ZoKrates' inner proof is read, and its other schemes are not", () => {
  const { key, proof } = sample('zokrates bn254 plain json');
  expect(readProof(bn254, proof.proof, 'zokrates')).toEqual(readProof(bn254, proof, 'zokrates'));
  expect(() => readKey(bn254, { ...key, scheme: 'gm17' }, 'zokrates')).toThrow("expected 'g16'");
});

test('wrong arguments are refused', () => {
  const { key } = sample('gnark bn254 plain raw');
  for (const data of [undefined, 5, '{}', key.buffer, Promise.resolve(key)]) {
    expect(() => readKey(bn254, data, 'gnark')).toThrow(TypeError);
  }
  expect(() => readKey(bn254, key)).toThrow(TypeError);
  expect(() => readKey(bn254, key, 'evm')).toThrow(errorWith('INVALID_ARGUMENT'));
  for (const text of ['<!doctype html>', '{ "G1": {}, }', toHex(key)]) {
    expect(() => readKey(bn254, ascii(text), 'gnark')).toThrow('text, but no valid JSON');
  }
});

test("gnark 0.13's files, and more of arkworks'", () => {
  const names = ['arkworks-bn254', 'arkworks-bls12-381', 'gnark-bn254-plain', 'gnark-bn254-commit'];
  for (const name of names) {
    const [format, curve] = [name.split('-')[0], name.includes('bn254') ? bn254 : bls12381];
    const [key, proof] = ['vk', 'proof'].map((end) => readBytes(`groth16-formats/${name}.${end}`));
    const { verify } = groth16(curve, readKey(curve, key, format));
    const answers = [9, 10].map((signal) => verify([signal], readProof(curve, proof, format)));
    expect(answers, name).toEqual([true, false]);
  }
});

test('the bytes of huge JSON are refused before they are parsed', () => {
  const text = Buffer.from(`[${'{},'.repeat(2 ** 22)}{}]`);
  for (const read of [readKey, readProof]) {
    expect(() => read(bn254, text, 'gnark')).toThrow(refusal('TOO_LARGE', '8 MiB'));
    expect(() => read(bn254, Buffer.alloc(text.length, 255), 'gnark')).toThrow(
      refusal('INVALID_ENCODING', 'data: damaged'),
    );
  }
});
