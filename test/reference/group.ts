// Textbook affine arithmetic on y^2 = x^3 + b. A point is [x, y], and infinity is null.

import { createField, power } from './field.js';

export function referenceGroup(curve, groupName) {
  const F = createField(curve.params.p, groupName === 'G1' ? 1 : 2);
  const fromCoordinate = (c) => (F.degree === 1 ? [c, 0n] : [c.c0, c.c1]);
  const toCoordinate = ([c0, c1]) => (F.degree === 1 ? c0 : { c0, c1 });

  function fromPoint(point) {
    const { x, y } = point.toAffine();
    const pair = [fromCoordinate(x), fromCoordinate(y)];
    return pair.every(F.isZero) ? null : pair;
  }

  function add(P, Q) {
    if (!P || !Q) return P ?? Q;
    const [[x1, y1], [x2, y2]] = [P, Q];
    if (F.equals(x1, x2) && F.isZero(F.add(y1, y2))) return null;
    const slope = F.equals(x1, x2)
      ? F.div(F.mul(F.of(3n), x1, x1), F.add(y1, y1))
      : F.div(F.sub(y2, y1), F.sub(x2, x1));
    const x3 = F.sub(F.mul(slope, slope), F.add(x1, x2));
    return [x3, F.sub(F.mul(slope, F.sub(x1, x3)), y1)];
  }

  // The oracle's tests pin the generator, and with it b.
  const base = fromPoint(curve[groupName].BASE);
  const b = F.sub(F.mul(base[1], base[1]), F.mul(base[0], base[0], base[0]));
  const negate = (P) => P && [P[0], F.neg(P[1])];

  return {
    F,
    b,
    base,
    add,
    negate,
    multiply: (P, k) => (k < 0n ? power(add, null, negate(P), -k) : power(add, null, P, k)),
    rightSide: (x) => F.add(F.mul(x, x, x), b),
    fromPoint,
    toCoordinate,
    toAffine(P) {
      const [x, y] = (P ?? [F.of(0n), F.of(0n)]).map(toCoordinate);
      return { x, y };
    },
  };
}

/** The xi of the tower: the twist's b is b xi on BLS12-381, and b / xi on the BN curves. */
export function referenceXi(curve) {
  const [E, twist] = ['G1', 'G2'].map((name) => referenceGroup(curve, name));
  return curve.params.name === 'bls12-381' ? twist.F.div(twist.b, E.b) : twist.F.div(E.b, twist.b);
}
