import { createHash } from 'node:crypto';
import { G1 } from 'pairkit/bls12-381';
import * as kzg from 'pairkit/kzg';
import { expect, test } from 'vitest';
import { concat, errorWith, fromHex, range, toHex } from '../helpers/data.js';
import { element, R, withElement } from './blobs.js';

// The polynomial 0 has infinity for its commitment and for all its proofs.
const [blob, cell, zero] = [131072, 2048, 32].map((length) => new Uint8Array(length));
const infinity = G1.ZERO.toBytes();
const outsideSubgroup = fromHex(`80${'00'.repeat(46)}04`);
const half = Array(64).fill(cell);
const hex = kzg.hexKzg(kzg);

function precompileInput({ commitment = infinity, z = zero, y = zero, proof = infinity } = {}) {
  const hash = createHash('sha256').update(commitment).digest().fill(1, 0, 1);
  return concat(hash, z, y, commitment, proof);
}

const recoverFrom = (indices, cells = half) => kzg.recoverCellsAndKzgProofs(indices, cells);
const evaluate = (fields) => kzg.pointEvaluation(precompileInput(fields));

test.each([
  [
    'blob: expected 131072 bytes, got 2048',
    'INVALID_ENCODING',
    undefined,
    () => kzg.computeCells(cell),
  ],
  [
    'blob: a field element is not below r',
    'INVALID_ENCODING',
    4095,
    () => kzg.blobToKzgCommitment(withElement(blob, 4095, R)),
  ],
  [
    'z: the field element is not below r',
    'INVALID_ENCODING',
    undefined,
    () => kzg.computeKzgProof(blob, element(R)),
  ],
  [
    'commitment: bls12-381 G1: not in the subgroup',
    'NOT_IN_SUBGROUP',
    undefined,
    () => kzg.computeBlobKzgProof(blob, outsideSubgroup),
  ],
  [
    'cells: field element 7 of a cell',
    'INVALID_ENCODING',
    5,
    () => recoverFrom(range(64), half.with(5, withElement(cell, 7, R))),
  ],
  [
    'cells: expected 2048 bytes, got 32',
    'INVALID_ENCODING',
    63,
    () => recoverFrom(range(64), half.with(63, zero)),
  ],
  [
    'cells: recovery needs 64, got 63',
    'INVALID_ARGUMENT',
    undefined,
    () => recoverFrom(range(63), half.slice(1)),
  ],
  [
    'cells: 129 items',
    'TOO_LARGE',
    undefined,
    () => recoverFrom(range(129), Array(129).fill(cell)),
  ],
  ['cellIndices: 65 for 64 cells', 'INVALID_ARGUMENT', undefined, () => recoverFrom(range(65))],
  [
    'cellIndices: expected 0 to 127, got 128',
    'INVALID_ARGUMENT',
    63,
    () => recoverFrom(range(64).with(63, 128)),
  ],
  [
    'cellIndices: expected 0 to 127, got 0.5',
    'INVALID_ARGUMENT',
    0,
    () => recoverFrom(range(64).with(0, 0.5)),
  ],
  ['cellIndices: 3 is repeated', 'INVALID_ARGUMENT', 4, () => recoverFrom(range(64).with(4, 3))],
  [
    'cellIndices: must be in ascending order',
    'INVALID_ARGUMENT',
    1,
    () => recoverFrom(range(64).reverse()),
  ],
  [
    'input: expected 192 bytes, got 193',
    'INVALID_ENCODING',
    undefined,
    () => kzg.pointEvaluation(concat(precompileInput(), zero.slice(31))),
  ],
  [
    'input: the versioned hash',
    'INVALID_ARGUMENT',
    undefined,
    () => kzg.pointEvaluation(precompileInput().with(0, 2)),
  ],
  ['input: the proof is wrong', 'INVALID_ARGUMENT', undefined, () => evaluate({ y: element(1n) })],
  [
    'y: the field element is not below r',
    'INVALID_ENCODING',
    undefined,
    () => evaluate({ y: element(R) }),
  ],
  [
    'proof: bls12-381 G1: not in the subgroup',
    'NOT_IN_SUBGROUP',
    undefined,
    () => evaluate({ proof: outsideSubgroup }),
  ],
  [
    'blob: expected an even number of hex digits',
    'INVALID_ENCODING',
    undefined,
    () => hex.computeCells('0xzz'),
  ],
  [
    'blob: longer than a blob',
    'INVALID_ENCODING',
    undefined,
    () => hex.computeCells(toHex(blob) + '00'),
  ],
])('%s', (text, code, index, call) => {
  expect(call).toThrow(errorWith(code, { index, message: expect.stringContaining(text) }));
});

test.each([
  ['blob: expected Uint8Array, got string', () => kzg.blobToKzgCommitment('0x00')],
  ['z: expected Uint8Array, got bigint', () => kzg.verifyKzgProof(zero, 1n, zero, infinity)],
  ['proof: expected Uint8Array, got undefined', () => kzg.verifyBlobKzgProof(zero, infinity)],
  ['blobs: expected array, got Uint8Array', () => kzg.verifyBlobKzgProofBatch(blob, [], [])],
  [
    'proofs: expected Uint8Array, got null (at index 1)',
    () => kzg.verifyBlobKzgProofBatch([], [], [infinity, null]),
  ],
  [
    'cellIndices: expected number, got string (at index 0)',
    () => kzg.verifyCellKzgProofBatch([infinity], ['0'], [cell], [infinity]),
  ],
  [
    'blobs: expected hex string, got Uint8Array (at index 0)',
    () => hex.verifyBlobProofBatch([blob], [], []),
  ],
  ['kzg: expected pairkit/kzg or a result of createKzg', () => kzg.hexKzg({})],
])('%s', (text, call) => {
  expect(call).toThrow(
    expect.objectContaining({ name: 'TypeError', message: expect.stringContaining(text) }),
  );
});

// Reduced, r would be 0, and these would be true.
test('a verification refuses r in place of 0', () => {
  const answers = (value) => [
    kzg.verifyKzgProof(infinity, element(value), zero, infinity),
    kzg.verifyKzgProof(infinity, zero, element(value), infinity),
    kzg.verifyBlobKzgProof(withElement(blob, 9, value), infinity, infinity),
    kzg.verifyCellKzgProofBatch([infinity], [1], [withElement(cell, 9, value)], [infinity]),
  ];
  expect(answers(0n)).toEqual([true, true, true, true]);
  expect(answers(R)).toEqual([false, false, false, false]);
});

test.each([-1, 128, 256, 0.5, NaN])('the cell index %d is false', (index) => {
  expect(kzg.verifyCellKzgProofBatch([infinity], [index], [cell], [infinity])).toBe(false);
});

test('an uncompressed point is false', () => {
  const long = G1.ZERO.toBytes('uncompressed');
  expect(kzg.verifyKzgProof(long, zero, zero, infinity)).toBe(false);
  expect(kzg.verifyBlobKzgProof(blob, infinity, long)).toBe(false);
  expect(kzg.verifyCellKzgProofBatch([infinity], [0], [cell], [long])).toBe(false);
});

test('hexKzg reads hex as people type it, and bad hex is false', () => {
  const [point, scalar] = [infinity, zero].map(toHex);
  expect(hex.verifyProof(`0x${point}`, ` 0X${scalar}\r\n`, scalar, point.toUpperCase())).toBe(true);
  expect(hex.verifyProof(point, scalar.slice(1), scalar, point)).toBe(false);
  expect(hex.verifyBlobProofBatch([toHex(blob)], [point], [point])).toBe(true);
  expect(hex.verifyBlobProofBatch([toHex(blob)], [point], ['no hex'])).toBe(false);
  expect(hex.verifyCellKzgProofBatch([point], [0, 1], [toHex(cell)], [point])).toBe(false);
});

test('each cell has a buffer of its own', () => {
  expect(kzg.computeCells(blob).map(({ buffer }) => buffer.byteLength)).toEqual(
    Array(128).fill(2048),
  );
});
