import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bn254, GROUPS } from '../helpers/curves.js';
import { byteLength, errorWith, multiples, range, seeded, toBigEndian } from '../helpers/data.js';
import { anyScalar, edgeScalars } from '../helpers/scalars.js';

/** Checks a sum of points [a]P, given as terms [a, scalar], against one multiplication. */
function checker(group, largest, msm = group.msm) {
  const table = [group.ZERO, ...multiples(group.BASE, largest)];
  return (terms) => {
    const points = terms.map(([a]) => (a < 0 ? table[-a].negate() : table[a]));
    const total = terms.reduce((sum, [a, scalar]) => sum + BigInt(a) * scalar, 0n);
    const scalars = terms.map(([, scalar]) => scalar);
    expect(msm(points, scalars), `${terms.length} terms`).toEqual(group.BASE.multiply(total));
  };
}

describe.each(GROUPS)('%s %s', (name, groupName, curve, group) => {
  const { r } = curve.params;
  const check = checker(group, 1100);
  const weights = range(1100).map((i) => seeded(i, r));

  test('many sizes', () => {
    for (const count of [...range(10), 15, 16, 17, 31, 32, 33, 63, 64, 65, 129, 300, 1100]) {
      check(range(count).map((i) => [i + 1, weights[i]]));
    }
  });

  test.each([2, 20, 200])('%i repeated, opposite or infinite points', (count) => {
    const [k] = weights;
    check(range(count).map(() => [1, k]));
    check(range(count).map((i) => [i % 2 ? 1 : -1, k]));
    check(range(count).map((i) => [1, i % 2 ? k : -k]));
    check(range(count).map((i) => [(i % 5) - 2, weights[i % 3]]));
    check(range(count).map((i) => [0, weights[i]]));
    check(range(count).map((i) => [i, 0n]));
    check(range(count).map((i) => [i, 1n]));
  });

  test('edge scalars, alone and together', () => {
    const scalars = edgeScalars(curve.params);
    for (const scalar of scalars) check([[3, scalar]]);
    check([...scalars, ...scalars, ...scalars].map((scalar, i) => [i + 1, scalar]));
  });

  test('random mixes of few points and scalars', () => {
    const scalar = fc.oneof(fc.bigInt(-3n, 3n), anyScalar(curve.params));
    const term = fc.tuple(fc.integer({ min: -3, max: 3 }), scalar);
    fc.assert(fc.property(fc.array(term, { maxLength: 100, size: 'max' }), check));
  });

  test('msmSecret, on many sizes and on special points and scalars', () => {
    const checkSecret = checker(group, 40, group.msmSecret);
    for (const count of [...range(10), 17, 33]) {
      checkSecret(range(count).map((i) => [i + 1, weights[i]]));
    }
    checkSecret(range(8).map((i) => [i % 2 ? 1 : -1, weights[0]]));
    checkSecret(edgeScalars(curve.params).map((scalar, i) => [(i % 5) - 2, scalar]));
  });

  test.each([2, 100])('%i scalars as bytes may exceed r', (count) => {
    const size = byteLength(r);
    const scalars = range(count).map((i) => 256n ** BigInt(size) - 1n - BigInt(i));
    const points = multiples(group.BASE, count);
    const asBytes = scalars.map((scalar) => toBigEndian(scalar, size));
    for (const msm of [group.msm, group.msmSecret])
      expect(msm(points, asBytes)).toEqual(group.msm(points, scalars));
  });
});

test.each([20_000, 2 ** 16 + 3])('%i points', (count) => {
  const step = seeded('step', bn254.params.r);
  checker(bn254.G1, count)(range(count).map((i) => [i + 1, step * BigInt(i + 1)]));
});

test('msmSecret of several pieces', () => {
  checker(bn254.G1, 9, bn254.G1.msmSecret)(range(9000).map((i) => [i % 10, BigInt(i)]));
});

test.each(['msm', 'msmSecret'])('%s refuses lists of unequal length and bad scalars', (method) => {
  const { G1 } = bn254;
  const points = [G1.BASE, G1.BASE];
  expect(() => G1[method](points, [1n])).toThrow(errorWith('INVALID_ARGUMENT'));
  expect(() => G1[method](points, [1n, 2])).toThrow(/scalars.*number.*index 1/);
  expect(() => G1[method](points, [1n, new Uint8Array(31)])).toThrow(
    errorWith('INVALID_ARGUMENT', { index: 1 }),
  );
});
