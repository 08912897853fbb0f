// Long lists take one subgroup test together. Points of small order are the hardest for it.

import { minPk, minSig } from 'pairkit/bls';
import { G1List, G2List } from 'pairkit/bls12-381/lists';
import { describe, expect, test, vi } from 'vitest';
import { bls12381, memoryOf, spareCoreOf } from '../helpers/curves.js';
import { ascii, concat, errorWith, multiples, range, toBigEndian } from '../helpers/data.js';
import { referenceEncode } from '../reference/encoding.js';
import { referenceGroup } from '../reference/group.js';
import { EVERY_CURVE, secretKeyOf, withScheme } from './schemes.js';

const { params } = bls12381;
const { u, r } = params;
const LENGTH = { G1: 201, G2: 97 };
const COFACTOR = {
  G1: (u - 1n) ** 2n / 3n,
  G2: [1n, -4n, 5n, 0n, -4n, 6n, -4n, -4n, 13n].reduce((sum, c) => sum * u + c) / 9n,
};

function pointOfOrder(E, cofactor, order) {
  while (cofactor % order === 0n) cofactor /= order;
  for (let n = 1n; ; n++) {
    const x = E.F.of(n);
    if (!E.F.isSquare(E.rightSide(x))) continue;
    const point = E.multiply([x, E.F.sqrt(E.rightSide(x))], cofactor * r);
    if (point) return point;
  }
}

/** The keys and signatures of the secret keys 1 to `count` on one message. */
function signedByMany(bls, { signatures, keys }, count) {
  const message = ascii('one message');
  const secretKey = toBigEndian(1n, secretKeyOf(bls, 0).length);
  const publicKeys = multiples(keys.BASE, count);
  return multiples(signatures.fromBytes(bls.sign(message, secretKey)), count).map((point, i) => ({
    signature: point.toBytes(),
    message,
    publicKey: publicKeys[i].toBytes(),
  }));
}

describe.each([
  ['G1', 3n, G1List, minPk.pop, minSig.pop],
  ['G1', 11n, G1List, minPk.pop, minSig.pop],
  ['G2', 13n, G2List, minSig.pop, minPk.pop],
])('in %s, a stray part of order %i', (name, order, List, withKeysHere, withSignaturesHere) => {
  const [group, other] = [bls12381[name], bls12381[name === 'G1' ? 'G2' : 'G1']];
  const E = referenceGroup(bls12381, name);
  const stray = pointOfOrder(E, COFACTOR[name], order);
  const spoil = (bytes, by) =>
    referenceEncode(params, E.F, E.add(E.fromPoint(group.fromBytes(bytes)), by), 'compressed');
  const count = LENGTH[name];
  const items = signedByMany(withSignaturesHere, { signatures: group, keys: other }, count);
  const good = items.map((item) => item.signature);
  const badLists = [0, 1, count - 1].map((i) => [i, good.with(i, spoil(good[i], stray))]);
  // These two cancel in a plain sum.
  badLists.push([1, badLists[1][1].with(50, spoil(good[50], E.negate(stray)))]);

  test('is found and named among keys, signatures and the points of a list', () => {
    const sum = group.sum(group.fromBytesMany(good)).toBytes();
    const readers = [
      withKeysHere.aggregatePublicKeys,
      withSignaturesHere.aggregateSignatures,
      (list) =>
        List.fromBytes(concat(...list))
          .sum()
          .toBytes(),
    ];
    for (const read of readers) {
      expect(read(good)).toEqual(sum);
      for (const [index, list] of badLists) {
        expect(() => read(list)).toThrow(errorWith('NOT_IN_SUBGROUP', { index }));
      }
      const laterBadFlags = badLists[1][1].with(7, new Uint8Array(sum.length));
      expect(() => read(laterBadFlags)).toThrow(errorWith('NOT_IN_SUBGROUP', { index: 1 }));
    }
    expect(readers[1]([...good, group.ZERO.toBytes(), group.ZERO])).toEqual(sum);
  });

  test('spoils a batch', () => {
    for (const [, list] of badLists) {
      const batch = items.map((item, i) => ({ ...item, signature: list[i] }));
      expect(withSignaturesHere.verifyBatch(batch)).toBe(false);
    }
  });

  test('passes with the weight 0, and with no power of 2 or multiple of its order', () => {
    const core = spareCoreOf(bls12381);
    const id = name === 'G1' ? 0 : 1;
    const workspace = core.joint_test_workspace_size(id, count);
    const size = 1 << 17;
    const start = core.memory.grow(Math.ceil((3 * size + workspace) / 65536)) * 65536;
    const [points, weights, out] = range(3).map((i) => start + i * size);
    const memory = new Uint8Array(core.memory.buffer);
    // The other points stay at infinity.
    memory.set(badLists[0][1][0], out);
    expect(core.decode(id, points, out, 1, 0, 0, out + 1024)).toBe(0);
    const passes = (weight) => {
      memory.set(toBigEndian(weight, 16), weights);
      return core.joint_test_vartime(id, out, points, weights, count, out + size) !== 0;
    };
    expect(passes(0n)).toBe(true);
    const powers = range(128).map((bit) => 1n << BigInt(bit));
    const others = [0, 1, 2, 3, 59, 60, 62, 64, 124].map((bit) => order * powers[bit]);
    expect([...powers, ...others].filter(passes)).toEqual([]);
  });
});

// Whoever knows the weights beforehand can make stray parts cancel in every test.
test.each([
  ['keys', (bytes, keys) => minPk.pop.aggregatePublicKeys(keys)],
  ['a list', (bytes) => G1List.fromBytes(bytes)],
])('the weights for %s follow the bytes as read, though another thread changes them', (_, read) => {
  const encodings = multiples(bls12381.G1.BASE, LENGTH.G1 + 1).map((point) => point.toBytes());
  const [first, second] = [concat(...encodings.slice(1)), concat(...encodings.slice(0, -1))];
  const { set } = Uint8Array.prototype;

  function weightsFor(before, after) {
    const bytes = before.slice();
    const keys = range(LENGTH.G1).map((i) => bytes.subarray(48 * i, 48 * (i + 1)));
    const weights = [];
    const spy = vi.spyOn(Uint8Array.prototype, 'set').mockImplementation(function (source, at) {
      set.call(this, source, at);
      const isIntoModule = this.length >= 1 << 16;
      if (isIntoModule && source.buffer === bytes.buffer) {
        const { byteOffset, length } = source;
        set.call(source, after.subarray(byteOffset, byteOffset + length));
      } else if (isIntoModule && source.length === 16) weights.push([...source]);
    });
    try {
      read(bytes, keys);
    } finally {
      spy.mockRestore();
    }
    expect(bytes).toEqual(after);
    return weights;
  }

  expect(weightsFor(first, second)).toEqual(weightsFor(first, first));
  expect(weightsFor(first, second)).not.toEqual(weightsFor(second, second));
});

test('a very long list of commitments goes through the module in pieces', () => {
  const commitments = new Array(1 << 14).fill(bls12381.G1.BASE.toBytes('compressed'));
  const before = memoryOf(bls12381).length;
  minPk.pop.threshold.publicKeyOf(commitments, 1);
  expect(memoryOf(bls12381).length - before).toBeLessThan(2 << 20);
});

// Other curves have other cofactors, but the same code.
const SOME_CURVES = EVERY_CURVE.filter(([title]) => /^(bls12-381|bn254),/.test(title));

test.each(withScheme(SOME_CURVES, 'pop'))('a long batch verifies: %s', (_, { bls, ...groups }) => {
  const items = signedByMany(bls, groups, LENGTH.G1);
  const point = groups.signatures.fromBytes(items[3].signature);
  const withComputedPoint = items.with(3, { ...items[3], signature: point.multiplyUnsafe(1n) });
  expect(bls.verifyBatch(withComputedPoint)).toBe(true);
  const swapped = items.map((item, i) =>
    i < 2 ? { ...item, signature: items[1 - i].signature } : item,
  );
  expect(bls.verifyBatch(swapped)).toBe(false);
});
