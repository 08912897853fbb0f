import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chainCircuit } from '../helpers/circuits.js';
import { ascii, concat, errorWith } from '../helpers/data.js';
import { setUp } from '../helpers/groth16-setup.js';
import { OUTSIDE_SUBGROUP } from '../helpers/outside-subgroup.js';
import {
  encodeCoordinates,
  encodePoint,
  joinSections,
  littleEndian,
} from '../helpers/snarkjs-files.js';
import { splitSections, words, writeWitness } from '../helpers/snarkjs-files.js';
import { isValid, PROVERS, withSection } from './provers.js';
import { refusal } from './samples.js';

describe.each(PROVERS)('%s', (name, curve, createProver) => {
  const { p, r } = curve.params;
  const size = name === 'bn254' ? 32 : 48;
  const circuit = chainCircuit(r, 5, 'random');
  const { witness } = circuit;
  const [zkey, wtns] = [setUp(curve, circuit), writeWitness(curve, witness)];
  const { prove } = createProver(zkey);
  const [, otherCurve] = PROVERS.find(([other]) => other !== name);
  const otherCircuit = chainCircuit(otherCurve.params.r, 5, 'random');

  const put = (id, at, bytes, file = zkey) =>
    withSection(file, id, (section) => section.set(bytes, at));
  const sections = splitSections(zkey);
  const COUNTS = 40 + size;
  const DELTA = COUNTS + 12 + 14 * size;

  // prettier-ignore
  test.each([
    ['expected a .zkey file, got no bytes', new Uint8Array()],
    ['got HTML', ascii('\n<!DOCTYPE html><title>404</title>')],
    ['got JSON', ascii('{ "protocol": "groth16" }')],
    ['got gzip', gzipSync(zkey)],
    ['got a Git LFS pointer', ascii('version https://git-lfs')],
    ['got a .wtns file', wtns],
    ['version 3', concat(ascii('zkey'), words(3), zkey.subarray(8))],
    ['4294967295 sections', concat(ascii('zkey'), words(1, -1))],
    ['section 1: cut short', concat(ascii('zkey'), words(1, 1, 1, -1, -1))],
    ['section 9: cut short', zkey.subarray(0, -100)],
    ['the file: 1 bytes too long', concat(zkey, Uint8Array.of(10))],
    ['section 5 comes twice', joinSections('zkey', [...sections, sections[4]])],
    ['section 7, with the points B2, is missing', joinSections('zkey', sections.toSpliced(6, 1))],
    ['the header: cut short', put(2, 0, words(-1))],
    ['the points A: cut short', put(2, COUNTS, words(2 ** 22))],
    ['16 public signals among 16 wires', put(2, COUNTS + 4, words(16))],
    ['0 rows is no power of two', put(2, COUNTS + 8, words(0))],
    ['the points H: cut short', put(2, COUNTS + 8, words(2 ** 22))],
    ['delta: expected a point other than infinity', put(2, DELTA, new Uint8Array(4 * size))],
    ['the coefficients: cut short', put(4, 0, words(-1))],
    ['no coefficients', withSection(zkey, 4, () => words(0))],
    ['coefficient 0 lies outside', put(4, 4, words(2))],
    ['coefficient 0 lies outside', put(4, 8, words(8))],
    ['coefficient 1 lies outside', put(4, 56, words(16))],
    ['coefficient 0 is not below r', put(4, 16, littleEndian([r], 32))],
    ['coefficient 9 is not below r', put(4, 16 + 9 * 44, littleEndian([r], 32))],
    ['the points C: ', put(8, 0, littleEndian([p], size))],
  ])('a key is refused: %s', (text, file) => {
    expect(() => createProver(file)).toThrow(refusal('INVALID_ENCODING', text));
    expect(() => createProver(file)).toThrow(/^zkey: /);
  });

  test('a key for another curve or protocol, over a limit, or not bytes', () => {
    for (const [file, code, text] of [
      [setUp(otherCurve, otherCircuit), 'INVALID_ARGUMENT', `another curve than ${name}`],
      [put(1, 0, words(2)), 'INVALID_ARGUMENT', 'PLONK, not for Groth16'],
      [put(2, COUNTS, words(2 ** 22 + 1)), 'TOO_LARGE', 'wires'],
      [put(2, COUNTS + 8, words(2 ** 23)), 'TOO_LARGE', 'rows'],
    ]) {
      expect(() => createProver(file)).toThrow(refusal(code, text));
    }
    for (const value of ['circuit.zkey', zkey.buffer, Promise.resolve(zkey)]) {
      expect(() => createProver(value)).toThrow(TypeError);
    }
  });

  test.each([3, 5, 6, 7, 8, 9])('a point off the curve in section %i is found in loading', (id) => {
    const file = put(id, 2 * (id === 7 ? 4 : 2) * size, words(1));
    expect(() => createProver(file)).toThrow(errorWith('NOT_ON_CURVE', { index: 2 }));
  });

  test('valid points that make a broken key give no proof', () => {
    const proving = (file) => () => createProver(file).prove(witness);
    const outside =
      name === 'bn254'
        ? put(7, 0, encodeCoordinates(curve, OUTSIDE_SUBGROUP.bn254G2.flat()))
        : put(5, 0, encodeCoordinates(curve, OUTSIDE_SUBGROUP.bls12381G1));
    expect(proving(outside)).toThrow(refusal('NOT_IN_SUBGROUP', 'zkey: the sum over the points'));
    expect(proving(put(2, DELTA, encodePoint(curve, curve.G2.BASE)))).toThrow(/^zkey: its beta/);
    expect(proving(put(9, 0, encodePoint(curve, curve.G1.BASE)))).toThrow('the key is stale or');
  });

  // prettier-ignore
  test.each([
    ['expected a .wtns file, got a .zkey file', 'INVALID_ENCODING', zkey],
    ['section 2: cut short', 'INVALID_ENCODING', wtns.subarray(0, -1)],
    ['the values: cut short', 'INVALID_ENCODING', put(1, 36, words(-1), wtns)],
    ['(at index 3)', 'INVALID_ENCODING', writeWitness(curve, witness.with(3, r))],
    ['(at index 4)', 'INVALID_ENCODING', witness.with(4, witness[4] + r)],
    ['(at index 5)', 'INVALID_ENCODING', witness.with(5, 0.5)],
    ['for another curve', 'INVALID_ARGUMENT', writeWitness(otherCurve, otherCircuit.witness)],
    ['17 values, but the key has 16 wires', 'INVALID_ARGUMENT', writeWitness(curve, [...witness, 0n])],
    ['4294967295 values', 'INVALID_ARGUMENT', new Array(2 ** 32 - 1)],
    ['must be the constant 1', 'INVALID_ARGUMENT', witness.map(() => 0n)],
  ])('a witness is refused: %s', (text, code, file) => {
    expect(() => prove(file)).toThrow(refusal(code, text));
    expect(() => prove(file)).toThrow(/^witness: /);
  });

  test('a witness of the wrong type', () => {
    for (const value of [{ a: 3 }, 'witness.wtns', Promise.resolve(wtns), witness.with(2, null)]) {
      expect(() => prove(value)).toThrow(TypeError);
    }
  });

  /** Edits of a file, half of them near the start of a section, where the counts are. */
  function mutationsOf(file) {
    let end = 12;
    const starts = [
      0,
      ...splitSections(file).map(([, { length }]) => (end += 12 + length) - length - 12),
    ];
    const nearStart = fc
      .tuple(fc.constantFrom(...starts), fc.nat(110))
      .map(([at, more]) => at + more);
    const position = fc.oneof(nearStart, fc.nat(file.length)).map((at) => at % file.length);
    const filling = fc.oneof(
      fc.uint8Array({ maxLength: 4 }),
      fc.constantFrom(0, 1, 2, 2 ** 22, 2 ** 31, -1).map((word) => words(word)),
    );
    const removed = fc.oneof({ arbitrary: fc.constant(undefined), weight: 6 }, fc.nat(file.length));
    return fc
      .tuple(position, filling, removed)
      .map(([at, bytes, count = bytes.length]) =>
        concat(file.subarray(0, at), bytes, file.subarray(at + count)),
      );
  }

  test.each([
    ['zkey', zkey, (file) => [file, wtns]],
    ['wtns', wtns, (file) => [zkey, file]],
  ])('a mutated .%s gives a named error or a valid proof', (_, original, toFiles) => {
    const outcomes = new Set();
    const property = fc.property(mutationsOf(original), (file) => {
      const [key, wires] = toFiles(file);
      let prover, claim;
      try {
        prover = createProver(key);
        claim = prover.prove(wires);
      } catch (error) {
        expect(`${error}`).toMatch(/^PairkitError: (zkey|witness): /);
        return void outcomes.add(error.code);
      }
      expect(isValid(curve, prover.verificationKey, claim)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.PAIRKIT_FUZZ_RUNS ?? 60) });
    expect([...outcomes]).toEqual(expect.arrayContaining(['INVALID_ENCODING', 'INVALID_ARGUMENT']));
  });
});
