import { G1 } from 'pairkit/bls12-381';
import * as kzg from 'pairkit/kzg';
import { describe, expect, test, vi } from 'vitest';
import { errorWith, fromBigEndian, range } from '../helpers/data.js';
import { R, seededBlob, withElement } from './blobs.js';

const blobs = ['first', 'second'].map(seededBlob);
const commitments = blobs.map(kzg.blobToKzgCommitment);
const shifted = (bytes, times) => G1.fromBytes(bytes).add(G1.BASE.multiply(times)).toBytes();
const columnsOf = (rows) => rows[0].map((_, i) => rows.map((row) => row[i]));

/** Makes the random source predictable until the test ends. */
function fixRandomness({ onTestFinished }) {
  const spy = vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(7));
  onTestFinished(() => spy.mockRestore());
}

describe('blobs', () => {
  const [a, b] = blobs.map((blob, i) => [
    blob,
    commitments[i],
    kzg.computeBlobKzgProof(blob, commitments[i]),
  ]);
  const verify = (rows) => kzg.verifyBlobKzgProofBatch(...columnsOf(rows));

  test('may repeat', () => expect(verify([a, b, a, a])).toBe(true));

  test('two wrong proofs that cancel are false', (context) => {
    fixRandomness(context);
    expect(verify([1n, -1n].map((times) => a.with(2, shifted(a[2], times))))).toBe(false);
  });

  test('a batch of several tasks checks its last blob', () => {
    const rows = Array(64).fill(a);
    expect(verify([...rows, b])).toBe(true);
    expect(verify([...rows, b.with(2, a[2])])).toBe(false);
  });

  test('a batch past the limit is refused at once', () => {
    expect(() => kzg.verifyBlobKzgProofBatch(Array(2 ** 16 + 1), [], [])).toThrow(
      errorWith('TOO_LARGE'),
    );
  });
});

describe('cells', () => {
  const [a, b] = blobs.map((blob, i) => {
    const { cells, proofs } = kzg.computeCellsAndKzgProofs(blob);
    return cells.map((cell, index) => [commitments[i], index, cell, proofs[index]]);
  });
  const verify = (rows) => kzg.verifyCellKzgProofBatch(...columnsOf(rows));
  const mixed = [a[127], b[3], a[3], a[127], b[64], b[0]];

  test('may repeat, in any order', () => expect(verify(mixed)).toBe(true));

  test.each(range(mixed.length))('each part of item %i counts', (i) => {
    const [commitment, index, cell, proof] = mixed[i];
    const wrong = [
      shifted(commitment, 1n),
      index ^ 1,
      withElement(cell, 63, 5n),
      shifted(proof, 1n),
    ];
    const answers = wrong.map((value, part) => verify(mixed.with(i, mixed[i].with(part, value))));
    expect(answers).toEqual([false, false, false, false]);
  });

  test('wrong proofs, commitments or elements that cancel are false', (context) => {
    fixRandomness(context);
    const [commitment, , cell, proof] = a[9];
    const first = fromBigEndian(cell.subarray(0, 32));
    for (const change of [
      (times) => a[9].with(0, shifted(commitment, times)),
      (times) => a[9].with(2, withElement(cell, 0, (first + times) % R)),
      (times) => a[9].with(3, shifted(proof, times)),
    ]) {
      expect(verify([change(1n), change(-1n)])).toBe(false);
    }
  });

  test('a batch of several tasks checks its last cell', () => {
    const rows = Array(8)
      .fill([...a, ...b])
      .flat();
    expect(verify([...rows, b[5]])).toBe(true);
    expect(verify([...rows, b[5].with(3, a[5][3])])).toBe(false);
  });

  test('a batch past the limit is refused at once', () => {
    const cells = Array(2 ** 20 + 1);
    expect(() => kzg.verifyCellKzgProofBatch([], [], cells, [])).toThrow(errorWith('TOO_LARGE'));
  });

  test('more than half of them recover the rest, unless they disagree', () => {
    const [, indices, cells] = columnsOf(a.filter((_, i) => i % 3 !== 1));
    const [, , allCells, proofs] = columnsOf(a);
    const recovered = kzg.recoverCellsAndKzgProofs(indices, cells);
    expect(
      Buffer.concat([...recovered.cells, ...recovered.proofs]).equals(
        Buffer.concat([...allCells, ...proofs]),
      ),
    ).toBe(true);
    expect(() => kzg.recoverCellsAndKzgProofs(indices, cells.with(0, b[0][2]))).toThrow(
      errorWith('INVALID_ARGUMENT', { message: 'cells: no blob has these cells at these indices' }),
    );
  });
});
