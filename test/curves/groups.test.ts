import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CURVES, GROUPS } from '../helpers/curves.js';
import {
  byteLength,
  fromBigEndian,
  multiples,
  range,
  seeded,
  toBigEndian,
} from '../helpers/data.js';
import { anyScalar, edgeScalars } from '../helpers/scalars.js';
import { power } from '../reference/field.js';
import { referenceFp12 } from '../reference/fp12.js';
import { referenceGroup } from '../reference/group.js';

/** Each edge scalar in every form that it fits, with its residue. */
function edgeCases(params) {
  const { r } = params;
  const size = byteLength(r);
  return [...edgeScalars(params), r << 4000n, -(7n ** 999n)].map((k) => ({
    residue: ((k % r) + r) % r,
    forms: k >= 0n && k < 256n ** BigInt(size) ? [k, toBigEndian(k, size)] : [k],
  }));
}

describe.each(GROUPS)('%s %s', (name, groupName, curve, group) => {
  const { BASE, ZERO } = group;
  const reference = referenceGroup(curve, groupName);
  const scalar = anyScalar(curve.params);
  const P = BASE.multiply(seeded('P', curve.params.r));

  test('the group law is the textbook one, in every special case', () => {
    // The same point also with other projective coordinates, and zero in several lazy forms.
    const sameAsP = [group.fromBytes(P.toBytes()), P.double().subtract(P)];
    const zeros = [ZERO, ZERO.negate(), P.subtract(P), P.multiply(0n), ZERO.double()];
    const points = [BASE, P, P.negate(), ...sameAsP, ...zeros];
    for (const a of points) {
      const A = reference.fromPoint(a);
      expect(a.is0()).toBe(zeros.includes(a));
      expect(a.negate().toAffine()).toEqual(reference.toAffine(reference.negate(A)));
      expect(a.double().toAffine()).toEqual(reference.toAffine(reference.add(A, A)));
      for (const b of points) {
        const B = reference.fromPoint(b);
        const difference = reference.add(A, reference.negate(B));
        expect(a.add(b).toAffine()).toEqual(reference.toAffine(reference.add(A, B)));
        expect(a.subtract(b).toAffine()).toEqual(reference.toAffine(difference));
        expect(a.equals(b)).toBe(difference === null);
      }
    }
    for (const zero of zeros) expect(zero.toBytes()).toEqual(ZERO.toBytes());
  });

  test('multiplication is the textbook one', () => {
    const k = seeded('k', curve.params.r);
    const expected = reference.toAffine(reference.multiply(reference.fromPoint(P), k));
    expect(P.multiply(k).toAffine()).toEqual(expected);
    expect(P.multiplyUnsafe(k).toAffine()).toEqual(expected);
  });

  test('edge scalars give what double-and-add gives', () => {
    for (const { residue, forms } of edgeCases(curve.params)) {
      const expected = power((a, b) => a.add(b), ZERO, P, residue);
      for (const k of forms) {
        expect([P.multiply(k), P.multiplyUnsafe(k)], `${residue}`).toEqual([expected, expected]);
      }
    }
  });

  test("the generator's tables give the multiples that any other copy of it does", () => {
    const copy = BASE.negate().negate();
    for (const k of edgeScalars(curve.params)) {
      expect(BASE.multiply(k), `${k}`).toEqual(copy.multiplyUnsafe(k));
    }
  });

  test('multiplication is linear', () => {
    fc.assert(
      fc.property(scalar, scalar, (a, b) => {
        expect(P.multiply(a).add(P.multiplyUnsafe(b))).toEqual(P.multiply(a + b));
        expect(P.multiply(a).multiplyUnsafe(b)).toEqual(P.multiplyUnsafe(a * b));
        expect([ZERO.multiply(a), ZERO.multiplyUnsafe(a)]).toEqual([ZERO, ZERO]);
      }),
    );
  });

  test('a long chain of results stays exact', () => {
    let [point, k] = [P, 1n];
    for (let i = 0; i < 500; i++) {
      [point, k] = [point.double().negate().add(P), 1n - 2n * k];
    }
    expect(point).toEqual(P.multiply(k));
  });

  test('sums, also over several pieces', () => {
    const points = multiples(P, 20);
    for (const count of [0, 1, 2, 3, 4, 5, 20]) {
      const total = BigInt((count * (count + 1)) / 2);
      expect(group.sum(points.slice(0, count))).toEqual(P.multiplyUnsafe(total));
    }
    expect(group.sum([P, P, ZERO, P.negate(), BASE, P.negate()])).toEqual(BASE);
    expect(group.sum(range(12_000).map((i) => points[i % 3]))).toEqual(P.multiply(24_000n));
  });
});

describe.each(CURVES)('%s GT', (name, curve) => {
  const { G1, G2, GT, pairing, params } = curve;
  const Fp12 = referenceFp12(curve);
  const e = pairing(G1.BASE, G2.BASE);
  const f = e.pow(seeded('f', params.r));
  const coefficients = (element) => {
    const [bytes, size] = [element.toBytes(), byteLength(params.p)];
    return range(12).map((i) => fromBigEndian(bytes.subarray(i * size, (i + 1) * size)));
  };

  test('products and powers are the textbook ones', () => {
    const k = seeded('k', params.r);
    expect(coefficients(GT.ONE)).toEqual(Fp12.scalar(1n));
    expect(coefficients(e.multiply(f))).toEqual(Fp12.mul(coefficients(e), coefficients(f)));
    expect(coefficients(f.pow(k))).toEqual(Fp12.pow(coefficients(f), k));
  });

  test('inverse, quotient, square and equality', () => {
    expect(f.multiply(f.inverse()).isOne()).toBe(true);
    expect(e.multiply(f).divide(f).equals(e)).toBe(true);
    expect(f.square()).toEqual(f.multiply(f));
    expect([f.isOne(), f.equals(e), f.equals(f.inverse())]).toEqual([false, false, false]);
    expect([GT.ONE.inverse(), GT.ONE.square()]).toEqual([GT.ONE, GT.ONE]);
  });

  test('edge exponents give what square-and-multiply gives', () => {
    for (const { residue, forms } of edgeCases(params)) {
      const expected = power((a, b) => a.multiply(b), GT.ONE, f, residue);
      for (const k of forms) {
        expect([f.pow(k), f.powUnsafe(k)], `${residue}`).toEqual([expected, expected]);
      }
    }
  });

  test('powers obey the laws of exponents', () => {
    fc.assert(
      fc.property(anyScalar(params), anyScalar(params), (a, b) => {
        expect(f.pow(a).powUnsafe(b)).toEqual(f.pow(a * b));
        expect([GT.ONE.pow(a), GT.ONE.powUnsafe(a)]).toEqual([GT.ONE, GT.ONE]);
      }),
    );
  });
});
