import { bls, bn254 } from 'pairkit/evm';
import { expect } from 'vitest';
import '../helpers/curves.js';
import { fromHex, toHex } from '../helpers/data.js';
import { readJson, readLines, vectorTest } from '../helpers/vectors.js';

/** The files' wording is not normative, but it tells which check must refuse the input. */
function codeFor(reason) {
  if (/subgroup/.test(reason)) return 'NOT_IN_SUBGROUP';
  return /on curve/.test(reason) ? 'NOT_ON_CURVE' : 'INVALID_ENCODING';
}

function outcome(precompile, hex) {
  try {
    return toHex(precompile(fromHex(hex)));
  } catch (error) {
    return error.code ?? error;
  }
}

for (const [file, precompile, count] of [
  ['eip196-197/bn256Add', bn254.add, 16],
  ['eip196-197/bn256ScalarMul', bn254.mul, 19],
  ['eip196-197/bn256Pairing', bn254.pairing, 14],
  ['eip196-197/fail-bn256Add', bn254.add, 4],
  ['eip196-197/fail-bn256ScalarMul', bn254.mul, 38],
  ['eip196-197/fail-bn256Pairing', bn254.pairing, 11],
  ['eip2537/blsG2MultiExp', bls.msmG2, 153],
  ['eip2537/add_G1_bls', bls.addG1, 9],
  ['eip2537/add_G2_bls', bls.addG2, 9],
  ['eip2537/mul_G1_bls', bls.msmG1, 11],
  ['eip2537/mul_G2_bls', bls.msmG2, 11],
  ['eip2537/msm_G1_bls', bls.msmG1, 163],
  ['eip2537/pairing_check_bls', bls.pairingCheck, 15],
  ['eip2537/map_fp_to_G1_bls', bls.mapFPtoG1, 5],
  ['eip2537/map_fp2_to_G2_bls', bls.mapFP2toG2, 5],
  ['eip2537/fail-add_G1_bls', bls.addG1, 7],
  ['eip2537/fail-add_G2_bls', bls.addG2, 7],
  ['eip2537/fail-mul_G1_bls', bls.msmG1, 8],
  ['eip2537/fail-mul_G2_bls', bls.msmG2, 8],
  ['eip2537/fail-msm_G1_bls', bls.msmG1, 8],
  ['eip2537/fail-msm_G2_bls', bls.msmG2, 8],
  ['eip2537/fail-pairing_check_bls', bls.pairingCheck, 25],
  ['eip2537/fail-map_fp_to_G1_bls', bls.mapFPtoG1, 5],
  ['eip2537/fail-map_fp2_to_G2_bls', bls.mapFP2toG2, 5],
]) {
  vectorTest(file, () => {
    const cases = readJson(`${file}.json`);
    expect(cases).toHaveLength(count);
    for (const { Name, Input, Expected, ExpectedError } of cases) {
      expect(outcome(precompile, Input), Name).toBe(Expected ?? codeFor(ExpectedError));
    }
  });
}

for (const [file, precompile, count] of [
  ['eip196-197/besu/eip196_g1_add', bn254.add, 109],
  ['eip196-197/besu/eip196_g1_mul', bn254.mul, 108],
  ['eip196-197/besu/eip196_pairing', bn254.pairing, 15],
]) {
  vectorTest(file, () => {
    const rows = readLines(`${file}.csv`).slice(1);
    expect(rows).toHaveLength(count);
    for (const row of rows) {
      const [input, result, , ...note] = row.trim().split(',');
      const expected = note[0] ? codeFor(note.join()) : toHex(fromHex(result));
      expect(outcome(precompile, input), row).toBe(expected);
    }
  });
}
