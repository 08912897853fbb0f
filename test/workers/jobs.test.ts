// Each job gives what its synchronous call gives.

import { keccak_256, shake256 } from '@noble/hashes/sha3.js';
import { createBls, minPk, minSig } from 'pairkit/bls';
import * as bls12381Lists from 'pairkit/bls12-381/lists';
import * as bn254Lists from 'pairkit/bn254/lists';
import { createPool } from 'pairkit/workers';
import { afterAll, describe, expect, test } from 'vitest';
import { isValid, PROVERS } from '../groth16/provers.js';
import { chainCircuit } from '../helpers/circuits.js';
import { bls12381, bn254, CURVES } from '../helpers/curves.js';
import { CURVE_NAMES } from '../helpers/fingerprints.js';
import { concat, errorWith, multiples, toBigEndian } from '../helpers/data.js';
import { setUp } from '../helpers/groth16-setup.js';
import { OUTSIDE_SUBGROUP } from '../helpers/outside-subgroup.js';
import { writeWitness } from '../helpers/snarkjs-files.js';
import { forged, POOLS, seededElements, signedItems } from './inputs.js';

function errorOf(call) {
  try {
    call();
  } catch ({ name, code, index, message }) {
    return { name, message, ...(code && { code, index }) };
  }
  throw new Error('it did not throw');
}

describe.each(POOLS)('on %s', (_, options) => {
  const pool = createPool(options);
  afterAll(() => pool.close());

  describe('verifyBatch', () => {
    const custom = (options) => createBls(bn254, { DST: 'TAG', popDST: 'POP', ...options });
    test.each([
      ['minPk.pop', minPk.pop],
      ['minPk.aug', minPk.aug],
      ['minSig.basic', minSig.basic],
      ['the evm format', custom({ signatureGroup: 'G1', scheme: 'pop', format: 'evm' })],
      ['keccak', custom({ signatureGroup: 'G1', scheme: 'aug', hash: keccak_256 })],
      ['SHAKE', custom({ signatureGroup: 'G2', scheme: 'basic', hash: shake256 })],
    ])('%s sees a forgery at every place', async (_, bls) => {
      const items = signedItems(bls, 5);
      expect(await pool.verifyBatch(bls, items)).toBe(true);
      const answers = items.map((_, i) => pool.verifyBatch(bls, forged(items, i)));
      expect(await Promise.all(answers)).toEqual(items.map(() => false));
    });

    const items = signedItems(minPk.pop, 7);
    const { G1, G2 } = bls12381;
    const shifted = (i, by) => ({
      ...items[i],
      signature: G2.fromBytes(items[i].signature).add(by),
    });
    test.each([
      ['no items', [], false],
      ['one item', items.slice(6), true],
      ['points', items.map((item) => ({ ...item, publicKey: G1.fromBytes(item.publicKey) })), true],
      ['errors that cancel', [shifted(0, G2.BASE), shifted(1, G2.BASE.negate()), ...items], false],
      ['a short key', items.with(6, { ...items[6], publicKey: new Uint8Array(47) }), false],
      ['infinity', [...items, { ...items[0], signature: G2.ZERO, publicKey: G1.ZERO }], false],
    ])('%s', async (_, batch, expected) => {
      expect(await pool.verifyBatch(minPk.pop, batch)).toBe(expected);
    });

    test('a batch with several parts for each worker, and a long message', async () => {
      const [secretKey, message] = [toBigEndian(1n, 32), new Uint8Array(5 << 20).fill(1, -9)];
      const long = { ...items[0], message, signature: minPk.pop.sign(message, secretKey) };
      const batch = [...Array(800).fill(items[1]), long];
      expect(await pool.verifyBatch(minPk.pop, batch)).toBe(true);
      expect(await pool.verifyBatch(minPk.pop, forged(batch, 799))).toBe(false);
    });

    test('a wrong type has its index in the whole list', async () => {
      const batch = items.with(6, { ...items[6], message: 'text' });
      await expect(pool.verifyBatch(minPk.pop, batch)).rejects.toMatchObject(
        errorOf(() => minPk.pop.verifyBatch(batch)),
      );
    });
  });

  test('the curves that are tested are all that the package has', () => {
    expect(CURVES.map(([name]) => name).toSorted()).toEqual(CURVE_NAMES.toSorted());
  });

  test.each(CURVES)('products on %s', async (_, curve) => {
    const { G1, G2, GT } = curve;
    const pairs = multiples(G1.BASE, 4).map((g1) => ({ g1, g2: G2.BASE.double() }));
    pairs.push({ g1: G1.ZERO, g2: G2.BASE }, { g1: G1.BASE, g2: G2.BASE.prepare() });
    expect(await pool.pairingProduct(curve, pairs)).toEqual(
      curve.pairing(G1.BASE, G2.BASE).pow(21n),
    );
    expect(await pool.pairingProduct(curve, [])).toEqual(GT.ONE);
    expect(await pool.pairingCheck(curve, pairs)).toBe(false);
    pairs.push({ g1: G1.BASE.multiply(-21n), g2: G2.BASE });
    expect(await pool.pairingCheck(curve, pairs)).toBe(true);
    pairs.push({ g1: G2.BASE, g2: G2.BASE });
    await expect(pool.pairingCheck(curve, pairs)).rejects.toMatchObject(
      errorOf(() => curve.pairingCheck(pairs)),
    );
  });

  describe.each([
    ['bls12-381', bls12381, bls12381Lists],
    ['bn254', bn254, bn254Lists],
  ])('msm on %s', (_, curve, lists) => {
    test.each(['G1', 'G2'])('%s', async (name) => {
      const all = lists[`${name}List`].from([curve[name].ZERO, ...multiples(curve[name].BASE, 99)]);
      for (const points of [all.slice(0, 0), all.slice(1, 2), all, all, all.precompute()]) {
        const scalars = lists.FrList.fromBytes(seededElements(name, 100)).slice(0, points.length);
        expect(await pool.msm(points, scalars)).toEqual(points.msm(scalars));
      }
      const short = lists.FrList.zeros(99);
      await expect(pool.msm(all, short)).rejects.toMatchObject(errorOf(() => all.msm(short)));
    });
  });

  test('no point outside the subgroup comes out of an msm', async () => {
    const { FrList, G1List } = bls12381Lists;
    const outsider = OUTSIDE_SUBGROUP.bls12381G1.map((value) => toBigEndian(value, 48));
    const bytes = concat(bls12381.G1.BASE.toBytes('uncompressed'), ...outsider);
    const points = G1List.fromBytesUnchecked(bytes, 'uncompressed');
    await expect(pool.msm(points, FrList.from([1n, 1n]))).rejects.toThrow(
      errorWith('NOT_IN_SUBGROUP', { index: undefined }),
    );
  });

  test.each(PROVERS)('prove on %s', async (_, curve, createProver) => {
    const [circuit, other] = [1n, 2n].map((seed) =>
      chainCircuit(curve.params.r, 20, 'random', { seed }),
    );
    const prover = createProver(setUp(curve, circuit));
    const fractions = [];
    const onProgress = (fraction) => fractions.push(fraction);
    const witnesses = [circuit.witness, circuit.witness, writeWitness(curve, other.witness)];
    const results = await Promise.all(
      witnesses.map((witness, i) => pool.prove(prover, witness, i ? {} : { onProgress })),
    );
    results.forEach((result, i) => {
      expect(isValid(curve, prover.verificationKey, result)).toBe(true);
      expect(result.publicSignals).toEqual(prover.prove(witnesses[i]).publicSignals);
    });
    expect(results[0].proof).not.toEqual(results[1].proof);
    expect(fractions).toEqual([...new Set(fractions)].toSorted());
    expect([fractions[0], fractions.length > 5, fractions.at(-1)]).toEqual([0, true, 1]);

    const { witness } = circuit;
    for (const bad of [witness.with(20, 5n), witness.with(20, curve.params.r), witness.slice(1)]) {
      await expect(pool.prove(prover, bad)).rejects.toMatchObject(errorOf(() => prover.prove(bad)));
    }

    const throwing = (fraction) => fraction > 0 && expect.unreachable('stop');
    await expect(pool.prove(prover, witness, { onProgress: throwing })).rejects.toThrow('stop');
  });
});
