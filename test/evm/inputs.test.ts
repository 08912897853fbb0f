// What the published vectors leave out.

import { runInNewContext } from 'node:vm';
import { bls, bn254 } from 'pairkit/evm';
import { describe, expect, test, vi } from 'vitest';
import * as curves from '../helpers/curves.js';
import { concat, errorWith, range, toBigEndian } from '../helpers/data.js';
import { OUTSIDE_SUBGROUP } from '../helpers/outside-subgroup.js';

const word = (integer) => toBigEndian(integer, 32);
const evm = (...points) => concat(...points.map((point) => point.toBytes('evm')));

// First, while the module's memory is still small.
test('a lack of memory is not mistaken for bad input', () => {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('Unable to grow instance memory');
  });
  expect(() => bls.msmG2(new Uint8Array(288 * 1000))).toThrow(errorWith('OUT_OF_MEMORY'));
  grow.mockRestore();
});

describe.each([
  ['bn254', bn254.pairing, curves.bn254],
  ['bls12-381', bls.pairingCheck, curves.bls12381],
])('the pairing check on %s', (_, check, { G1, G2 }) => {
  const [P, Q] = [G1.BASE, G2.BASE];

  test('only the pair with infinity drops out', () => {
    expect(check(evm(G1.ZERO, Q, P, Q))).toEqual(word(0n));
    expect(check(evm(P, Q, P, G2.ZERO))).toEqual(word(0n));
    expect(check(evm(P, Q, G1.ZERO, G2.ZERO, P, Q.negate()))).toEqual(word(1n));
  });

  test('a refusal gives the index of the pair, and the next call works', () => {
    const input = evm(P, Q, P.negate(), Q);
    const broken = input.with(-1, input.at(-1) ^ 1);
    expect(() => check(broken)).toThrow(errorWith('NOT_ON_CURVE', { index: 1 }));
    expect(check(input)).toEqual(word(1n));
  });

  test('more than 2^20 pairs are refused at once', () => {
    const input = new Uint8Array(evm(P, Q).length * (2 ** 20 + 1));
    expect(() => check(input)).toThrow(errorWith('TOO_LARGE'));
  });
});

describe('bn254', () => {
  const { G1, G2 } = curves.bn254;

  test('a twist point outside G2 is refused, even when paired with infinity', () => {
    const [[x0, x1], [y0, y1]] = OUTSIDE_SUBGROUP.bn254G2;
    const input = concat(evm(G1.ZERO), ...[x1, x0, y1, y0].map(word));
    expect(() => bn254.pairing(input)).toThrow(errorWith('NOT_IN_SUBGROUP'));
  });

  test('G2 with the real parts first is refused with a hint', () => {
    const { x, y } = G2.BASE.toAffine();
    const input = concat(evm(G1.BASE), ...[x.c0, x.c1, y.c0, y.c1].map(word));
    expect(() => bn254.pairing(input)).toThrow(/c0 and c1 swapped/);
  });

  test('mul ignores surplus bytes, and pads a short scalar on the right', () => {
    const base = evm(G1.BASE);
    expect(bn254.mul(concat(base, word(3n), word(5n)))).toEqual(evm(G1.BASE.multiply(3n)));
    expect(bn254.mul(concat(base, Uint8Array.of(1)))).toEqual(evm(G1.BASE.multiply(2n ** 248n)));
  });
});

describe('bls12-381', () => {
  const { G1 } = curves.bls12381;
  const point = (coordinates) => concat(...coordinates.map((value) => toBigEndian(value, 64)));

  test('a sum outside the subgroup is bytes that nothing else accepts', () => {
    const outside = point(OUTSIDE_SUBGROUP.bls12381G1);
    const sum = bls.addG1(concat(outside, evm(G1.BASE)));
    expect(bls.addG1(concat(sum, evm(G1.BASE.negate())))).toEqual(outside);
    expect(() => G1.fromBytes(sum, 'evm')).toThrow(errorWith('NOT_IN_SUBGROUP'));
    expect(() => bls.msmG1(concat(sum, word(0n)))).toThrow(errorWith('NOT_IN_SUBGROUP'));
  });

  test('addition is right for the points of order 3, whose x is 0', () => {
    const [T, minusT] = [2n, curves.bls12381.params.p - 2n].map((y) => point([0n, y]));
    expect(bls.addG1(concat(T, T))).toEqual(minusT);
    expect(bls.addG1(concat(T, minusT))).toEqual(evm(G1.ZERO));
  });

  test('a long input crosses the pieces in which the core takes it', () => {
    const count = 5000;
    const base = evm(G1.BASE);
    const zero = evm(G1.ZERO);
    const terms = range(count).map((i) => concat(i % 100 === 99 ? base : zero, word(BigInt(i))));
    const total = range(count / 100).reduce((sum, k) => sum + 100 * k + 99, 0);
    expect(bls.msmG1(concat(...terms))).toEqual(evm(G1.BASE.multiply(BigInt(total))));
  });

  test('more than 2^22 terms are refused at once', () => {
    expect(() => bls.msmG1(new Uint8Array(160 * (2 ** 22 + 1)))).toThrow(errorWith('TOO_LARGE'));
  });
});

test.each(Object.entries({ ...bn254, ...bls }))('%s takes only bytes', (_, precompile) => {
  for (const input of ['00', [0], undefined, new ArrayBuffer(128)]) {
    expect(() => precompile(input)).toThrow(TypeError);
  }
});

test('a view into a Buffer and an array of another realm are read, and left as they were', () => {
  const { G1 } = curves.bls12381;
  const input = toBigEndian(7n, 64);
  const view = Buffer.from([9, ...input, 9]).subarray(1, -1);
  for (const bytes of [view, runInNewContext('Uint8Array').from(input)]) {
    expect(bls.mapFPtoG1(bytes)).toEqual(evm(G1.mapToCurve(7n)));
    expect([...bytes]).toEqual([...input]);
  }
});
