import * as kzg from 'pairkit/kzg';
import { createPool } from 'pairkit/workers';
import { afterAll, describe, expect, test } from 'vitest';
import { errorWith, range, toHex } from '../helpers/data.js';
import { FrList } from 'pairkit/bls12-381/lists';
import { G1, G2 } from 'pairkit/bls12-381';
import { poolFor, POOLS, seededElements } from './inputs.js';

const blobs = ['a', 'b', 'c'].map((label) => seededElements(label, 4096));
const commitments = blobs.map((blob) => kzg.blobToKzgCommitment(blob));
const proofs = blobs.map((blob, i) => kzg.computeBlobKzgProof(blob, commitments[i]));
const extended = blobs.slice(0, 2).map((blob) => kzg.computeCellsAndKzgProofs(blob));
const inHex = (results) => results.map(({ cells, proofs }) => [...cells, ...proofs].map(toHex));

describe.each(POOLS)('on %s', (_, options) => {
  const pool = createPool(options);
  afterAll(() => pool.close());

  test('commitments and their proofs', async () => {
    expect(await pool.blobsToKzgCommitments(kzg, blobs)).toEqual(commitments);
    expect(await pool.blobsToKzgCommitments(kzg, [])).toEqual([]);
    const { computeBlobKzgProof } = kzg;
    const result = await pool.computeBlobKzgProofs({ computeBlobKzgProof }, blobs, commitments);
    expect(result).toEqual(proofs);
    expect(result[0].buffer.byteLength).toBe(48);
  });

  test('cells, and their recovery', async () => {
    const cellIndices = range(64).map((i) => 2 * i + 1);
    const half = { cellIndices, cells: cellIndices.map((i) => extended[1].cells[i]) };
    const results = await Promise.all([
      pool.computeCellsAndKzgProofs(kzg, blobs.slice(0, 1)),
      pool.recoverCellsAndKzgProofs(kzg, [half]),
    ]);
    expect(inHex(results.flat())).toEqual(inHex(extended));
    const repeated = { ...half, cellIndices: cellIndices.with(5, 9) };
    await expect(pool.recoverCellsAndKzgProofs(kzg, [repeated])).rejects.toThrow(
      'cellIndices: 9 is repeated, at its position 5 (at index 0)',
    );
  });

  test('an error has the index of the first bad blob', async () => {
    const list = [...blobs.slice(1), blobs[0].with(7 * 32, 0xff), new Uint8Array(5)];
    await expect(pool.blobsToKzgCommitments(kzg, list)).rejects.toThrow(
      errorWith('INVALID_ENCODING', {
        index: 2,
        cause: errorWith('INVALID_ENCODING', { index: 7 }),
      }),
    );
    await expect(pool.computeBlobKzgProofs(kzg, blobs, commitments.slice(1))).rejects.toThrow(
      errorWith('INVALID_ARGUMENT'),
    );
  });

  test.each([
    [true, blobs, commitments, proofs],
    [true, [], [], []],
    [false, blobs, commitments, proofs.with(2, proofs[0])],
    [false, blobs, commitments, proofs.slice(1)],
    [false, [], commitments, proofs],
    [false, blobs.with(1, new Uint8Array(3)), commitments, proofs],
  ])('batch %# of blobs is %s', async (expected, ...batch) => {
    expect(await pool.verifyBlobKzgProofBatch(kzg, ...batch)).toBe(expected);
  });

  test('batches of cells', async () => {
    const indices = [5, 127, 0, 64, 5];
    const [cells, cellProofs] = ['cells', 'proofs'].map((name) =>
      indices.map((index, i) => extended[i % 2][name][index]),
    );
    const owners = indices.map((_, i) => commitments[i % 2]);
    const verify = (indices) =>
      pool.verifyCellKzgProofBatch(kzg, owners, indices, cells, cellProofs);
    expect(await verify(indices)).toBe(true);
    for (const wrong of [6, 128, -1, 0.5, NaN, Infinity]) {
      expect(await verify(indices.with(4, wrong))).toBe(false);
    }
    await expect(verify(indices.with(4, '5'))).rejects.toThrow(/got string \(at index 4\)/);
    await expect(verify(undefined)).rejects.toThrow('cellIndices: expected array');
  });
});

test('another setup goes to the workers', async (context) => {
  const powers = FrList.powers(5n, 4096);
  const hexOf = (group, scalars) => [...scalars].map((k) => group.BASE.multiply(k).toHex());
  const other = kzg.createKzg({
    g1_lagrange: hexOf(G1, powers.ifft()),
    g2_monomial: hexOf(G2, powers.slice(0, 65)),
  });
  const pool = poolFor(context, { workers: 1 });
  const theirs = await pool.blobsToKzgCommitments(other, [blobs[0]]);
  expect(theirs).toEqual([other.blobToKzgCommitment(blobs[0])]);
  const batch = [[blobs[0]], theirs, await pool.computeBlobKzgProofs(other, [blobs[0]], theirs)];
  expect(await pool.verifyBlobKzgProofBatch(other, ...batch)).toBe(true);
  expect(await pool.verifyBlobKzgProofBatch(kzg, ...batch)).toBe(false);
});
