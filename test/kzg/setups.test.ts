// createKzg on a setup whose secret is known, so that the right answers are plain multiples.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fr, G1, G2 } from 'pairkit/bls12-381';
import { FrList } from 'pairkit/bls12-381/lists';
import * as mainnet from 'pairkit/kzg';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { ascii, errorWith, fromBigEndian, range, seeded } from '../helpers/data.js';
import { RELAXED_SIMD_FLAGS, ROOT, run, temporaryFolder } from '../helpers/node.js';
import { vectorPath, vectorTest } from '../helpers/vectors.js';
import { element, power, R, reversed, ROOT_OF_UNITY, seededBlob } from './blobs.js';

const { createKzg } = mainnet;
const TAU = seeded('tau', R);
const hexOf = (group, scalars) => [...scalars].map((k) => group.BASE.multiply(k).toHex());
const swapped = (list, i, j) => list.with(i, list[j]).with(j, list[i]);

// Nothing here depends on the backend, and each setup takes a while.
describe.runIf(inject('backend') === 'relaxed-simd')('setups', () => {
  const scale = Fr.mul(power(TAU, 4096n) - 1n, Fr.inv(4096n));
  const lagrange = [...FrList.powers(ROOT_OF_UNITY, 4096)].map((root) =>
    Fr.mul(scale * root, Fr.inv(TAU - root)),
  );
  let json, text;
  beforeAll(() => {
    json = {
      g1_lagrange: hexOf(G1, lagrange),
      g2_monomial: hexOf(G2, FrList.powers(TAU, 65)),
      g1_monomial: hexOf(G1, FrList.powers(TAU, 4096)),
    };
    text = [4096, 65, ...Object.values(json).flat(), ''].join('\n');
  });

  const blob = seededBlob('blob');
  const valueAt = (i) => fromBigEndian(blob.subarray(32 * i, 32 * i + 32));
  const atTau = range(4096).reduce((sum, i) => sum + valueAt(i) * lagrange[reversed(i)], 0n) % R;
  const commitment = G1.BASE.multiply(atTau).toBytes();

  test('every function follows the secret', () => {
    const kzg = createKzg(text);
    expect(kzg.blobToKzgCommitment(blob)).toEqual(commitment);
    for (const z of [5n, power(ROOT_OF_UNITY, BigInt(reversed(1234)))]) {
      const [proof, y] = kzg.computeKzgProof(blob, element(z));
      const quotient = Fr.mul(atTau - fromBigEndian(y), Fr.inv(TAU - z));
      expect(proof).toEqual(G1.BASE.multiply(quotient).toBytes());
      if (z !== 5n) expect(y).toEqual(element(valueAt(1234)));
      expect([kzg, mainnet].map((k) => k.verifyKzgProof(commitment, element(z), y, proof))).toEqual(
        [true, false],
      );
      const hash = createHash('sha256').update(commitment).digest().fill(1, 0, 1);
      const input = Buffer.concat([hash, element(z), y, commitment, proof]);
      expect(fromBigEndian(kzg.pointEvaluation(input).subarray(32))).toBe(R);
      expect(() => mainnet.pointEvaluation(input)).toThrow();
    }
    const proof = kzg.computeBlobKzgProof(blob, commitment);
    const { cells, proofs } = kzg.recoverCellsAndKzgProofs(
      range(64),
      kzg.computeCells(blob).slice(0, 64),
    );
    expect(kzg.computeCellsAndKzgProofs(blob).proofs).toEqual(proofs);
    const answers = (k) => [
      k.verifyBlobKzgProof(blob, commitment, proof),
      k.verifyBlobKzgProofBatch([blob, blob], [commitment, commitment], [proof, proof]),
      k.verifyCellKzgProofBatch(Array(128).fill(commitment), range(128), cells, proofs),
    ];
    expect([answers(kzg), answers(mainnet)]).toEqual([Array(3).fill(true), Array(3).fill(false)]);
  });

  test.each([
    [
      'JSON with 0x, as bytes',
      () => ascii(JSON.stringify(json, null, 2).replaceAll(/"(?=\w{96})/g, '"0x')),
    ],
    [
      'text from Windows, in upper case',
      () => `\ufeff${text.toUpperCase().replaceAll('\n', ' \r\n')}\r\n`,
    ],
  ])('reads %s', (_, make) => {
    expect(createKzg(make()).blobToKzgCommitment(blob)).toEqual(commitment);
  });

  test('derives the monomial points that an older file lacks', () => {
    const kzg = createKzg(text.split('\n', 2 + 4096 + 65).join('\n'));
    // Cell 0 of the polynomial X, whose proof is infinity.
    const cell = FrList.powers(power(ROOT_OF_UNITY, 64n), 64).bitReverse().toBytes();
    const x = G1.BASE.multiply(TAU).toBytes();
    expect(kzg.verifyCellKzgProofBatch([x], [0], [cell], [G1.ZERO.toBytes()])).toBe(true);
  });

  const short = (changes) => ({ ...json, g1_monomial: undefined, ...changes });
  const lagrangeOf = (change) => short({ g1_lagrange: change(json.g1_lagrange) });
  const g2Of = (change) => short({ g2_monomial: change(json.g2_monomial) });

  test.each([
    ['g1_lagrange: these are the monomial points', () => lagrangeOf(() => json.g1_monomial)],
    [
      'g1_lagrange: the points are in bit-reversed order',
      () => lagrangeOf((list) => list.map((_, i) => list[reversed(i)])),
    ],
    [
      'g1_lagrange: the points are in another order',
      () => lagrangeOf((list) => swapped(list, 7, 4095)),
    ],
    ['g1_lagrange: the points do not add up', () => lagrangeOf((list) => list.with(7, list[8]))],
    [
      'g1_monomial: the points belong to another setup',
      () => ({ ...json, g1_monomial: swapped(json.g1_monomial, 4094, 4095) }),
    ],
    [
      'g2_monomial: the points belong to another setup',
      () => ({ ...json, g2_monomial: hexOf(G2, FrList.powers(3n, 65)) }),
    ],
    ['g2_monomial: the points are not the powers', () => g2Of((list) => list.with(64, list[63]))],
    [
      'g2_monomial: the first point is not the generator',
      () => g2Of((list) => swapped(list, 0, 1)),
    ],
    [
      'g2_monomial: the second point is infinity',
      () => g2Of((list) => list.with(1, G2.ZERO.toHex())),
    ],
    [
      'g2_monomial: the secret is 1',
      () => ({
        g1_lagrange: Array(4096).fill(G1.ZERO.toHex()).with(0, G1.BASE.toHex()),
        g2_monomial: Array(65).fill(G2.BASE.toHex()),
      }),
    ],
  ])('%s', (text, make) => {
    const message = expect.stringContaining(text);
    expect(() => createKzg(make())).toThrow(errorWith('INVALID_ARGUMENT', { message }));
  });

  test.each([
    [
      'NOT_IN_SUBGROUP',
      3,
      'g1_lagrange: ',
      () => lagrangeOf((list) => list.with(3, `80${'00'.repeat(46)}04`)),
    ],
    [
      'INVALID_ENCODING',
      2,
      'g2_monomial: expected 96 bytes',
      () => g2Of((list) => list.with(2, 'c0')),
    ],
    [
      'INVALID_ENCODING',
      undefined,
      'g1_monomial: expected 4096 points, got 4095',
      () => text.slice(0, -97),
    ],
    [
      'INVALID_ENCODING',
      undefined,
      'expected the counts 4096 and 65, got 4 and 65',
      () => '4\n65\n',
    ],
    ['INVALID_ENCODING', undefined, 'cut short', () => JSON.stringify(json).slice(0, 1000)],
    ['INVALID_ENCODING', undefined, "expected a file's content", () => './trusted_setup.txt'],
    ['INVALID_ENCODING', undefined, "expected a file's content", () => '<!DOCTYPE html>'],
    ['INVALID_ENCODING', undefined, 'no list g1_lagrange', () => ({ default: json })],
    ['TOO_LARGE', undefined, '8 MiB', () => new Uint8Array(2 ** 23 + 1)],
  ])('%s at %s: %s', (code, index, text, make) => {
    const message = expect.stringContaining(text);
    expect(() => createKzg(make())).toThrow(errorWith(code, { index, message }));
  });

  test('a promise is the wrong type', () => {
    expect(() => createKzg(Promise.resolve(text))).toThrow(TypeError);
  });

  vectorTest(
    "the built-in points are what the script makes of the ceremony's file",
    async (context) => {
      const folder = temporaryFolder(context);
      const script = ['scripts/ceremony.ts', vectorPath('kzg/trusted_setup.txt'), folder];
      await run(process.execPath, [...RELAXED_SIMD_FLAGS, '--import', 'tsx', ...script]);
      const builtIn = join(ROOT, 'src_ts/kzg/ceremony');
      const names = readdirSync(builtIn).filter((name) => name.endsWith('.txt'));
      expect(readdirSync(folder)).toEqual(names);
      const differs = (name) =>
        !readFileSync(join(folder, name)).equals(readFileSync(join(builtIn, name)));
      expect(names.filter(differs)).toEqual([]);
    },
  );
});
