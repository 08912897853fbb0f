import { minPk } from 'pairkit/bls';
import { G1, G2, GT, pairing } from 'pairkit/bls12-381';
import { expect, test, vi } from 'vitest';
import { multiples, range } from '../../helpers/data.js';
import { expectStatedOutput, importExample } from '../../helpers/examples.js';
import { example } from '../helpers/project.js';

const { pairingProduct, verifyBatch } = await importExample(example('pool'));
const pairs = multiples(G1.BASE, 300).map((point) => ({
  g1: point.toBytes(),
  g2: G2.BASE.toBytes(),
}));

test('the example prints what it says', () => expectStatedOutput(example('pool')));

test('the parts of a product all count, and each reports its progress', async () => {
  const onProgress = vi.fn();
  const expected = pairing(G1.BASE, G2.BASE).pow((300n * 301n) / 2n);
  expect(await pairingProduct(pairs, onProgress)).toEqual(expected);
  expect(onProgress.mock.calls).toEqual([
    [expect.toBeOneOf([44, 256]), 300],
    [300, 300],
  ]);
  expect(await pairingProduct([])).toEqual(GT.ONE);
});

test("an invalid point in a worker's part rejects the product", async () => {
  const broken = [{ ...pairs[0], g1: new Uint8Array(48) }];
  await expect(pairingProduct(broken)).rejects.toThrow('bls12-381 G1');
});

test('one forged signature in the last part fails the batch', async () => {
  const key = minPk.pop.keyGen(new Uint8Array(32));
  const message = Uint8Array.of(1);
  const item = {
    signature: minPk.pop.sign(message, key),
    message,
    publicKey: minPk.pop.getPublicKey(key),
  };
  const items = range(300).map(() => item);
  expect(await verifyBatch(items)).toBe(true);
  expect(await verifyBatch(items.with(-1, { ...item, message: Uint8Array.of(2) }))).toBe(false);
  expect(await verifyBatch([])).toBe(false);
});
