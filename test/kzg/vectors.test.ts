import * as kzg from 'pairkit/kzg';
import { expect } from 'vitest';
import { fromHex, toHex } from '../helpers/data.js';
import { readBytes, readJson, vectorTest } from '../helpers/vectors.js';
import './blobs.js';

const asPair = ({ cells, proofs }) => [cells, proofs];

/** For each file: the number of cases, and the call. */
const OPERATIONS = {
  blob_to_kzg_commitment: [11, ({ blob }) => kzg.blobToKzgCommitment(blob)],
  compute_kzg_proof: [52, ({ blob, z }) => kzg.computeKzgProof(blob, z)],
  compute_blob_kzg_proof: [15, ({ blob, commitment }) => kzg.computeBlobKzgProof(blob, commitment)],
  verify_kzg_proof: [122, (i) => kzg.verifyKzgProof(i.commitment, i.z, i.y, i.proof)],
  verify_blob_kzg_proof: [29, (i) => kzg.verifyBlobKzgProof(i.blob, i.commitment, i.proof)],
  verify_blob_kzg_proof_batch: [
    24,
    (i) => kzg.verifyBlobKzgProofBatch(i.blobs, i.commitments, i.proofs),
  ],
  compute_cells: [11, ({ blob }) => kzg.computeCells(blob)],
  compute_cells_and_kzg_proofs: [11, ({ blob }) => asPair(kzg.computeCellsAndKzgProofs(blob))],
  recover_cells_and_kzg_proofs: [
    18,
    (i) => asPair(kzg.recoverCellsAndKzgProofs(i.cell_indices, i.cells)),
  ],
  verify_cell_kzg_proof_batch: [
    32,
    (i) => kzg.verifyCellKzgProofBatch(i.commitments, i.cell_indices, i.cells, i.proofs),
  ],
};

function resolve(value, data) {
  if (typeof value === 'string') return fromHex(value);
  if (Array.isArray(value)) return value.map((item) => resolve(item, data));
  if (typeof value !== 'object') return value;
  if ('at' in value) return data.subarray(value.at, value.at + value.length);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item, data)]));
}

const shown = (value) =>
  Array.isArray(value) ? value.map(shown) : typeof value === 'boolean' ? value : toHex(value);

for (const [file, [count, call]] of Object.entries(OPERATIONS)) {
  vectorTest(file, () => {
    const data = readBytes('kzg/data.bin');
    const cases = readJson(`kzg/${file}.json`);
    expect(cases).toHaveLength(count);
    for (const { name, input, output } of cases) {
      const run = () => call(resolve(input, data));
      if (output !== null) expect(shown(run()), name).toEqual(shown(resolve(output, data)));
      else if (file.startsWith('verify')) expect(run(), name).toBe(false);
      else expect(run, name).toThrow(expect.objectContaining({ name: 'PairkitError' }));
    }
  });
}

vectorTest('the precompile 0x0a', () => {
  const [{ Input, Expected }] = readJson('kzg/pointEvaluation.json');
  expect(toHex(kzg.pointEvaluation(fromHex(Input)))).toBe(Expected);
});
