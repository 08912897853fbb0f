// Hashing to a BN curve by RFC 9380, sections 6.6.1 and H.1, with noble's expand_message_xmd.

import { expand_message_xmd } from '@noble/curves/abstract/hash-to-curve.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { fromBigEndian, range } from '../helpers/data.js';
import { referenceGroup, referenceXi } from './group.js';

function findZ({ F, rightSide: g }) {
  for (let counter = 1n; ; counter++) {
    for (const Z of [F.of(counter), F.of(-counter)]) {
      const h = F.div(F.mul(F.of(-3n), Z, Z), F.mul(F.of(4n), g(Z)));
      if (F.isZero(h) || !F.isSquare(h)) continue;
      if (F.isSquare(g(Z)) || F.isSquare(g(F.div(Z, F.of(-2n))))) return Z;
    }
  }
}

/** [u]Q + psi([3u]Q) + psi^2([u]Q) + psi^3(Q), by Fuentes-Castañeda, Knapp and Rodríguez-Henríquez. */
function twistCofactorClearing(curve, { F, add, multiply }) {
  const { p, u } = curve.params;
  const factors = [3n, 2n].map((n) => F.pow(referenceXi(curve), (p - 1n) / n));
  const psi = (Q) => Q && Q.map((coordinate, i) => F.mul(F.conjugate(coordinate), factors[i]));
  return (Q) => {
    const uQ = multiply(Q, u);
    return [uQ, psi(multiply(uQ, 3n)), psi(psi(uQ)), psi(psi(psi(Q)))].reduce(add);
  };
}

export function referenceSvdw(curve, groupName) {
  const group = referenceGroup(curve, groupName);
  const { F, rightSide: g } = group;
  const Z = findZ(group);
  const one = F.of(1n);
  const threeZZ = F.mul(F.of(3n), Z, Z);
  const withSign = (value, sign) => (F.sgn0(value) === sign ? value : F.neg(value));
  const clearCofactor = groupName === 'G1' ? (P) => P : twistCofactorClearing(curve, group);

  function map(u) {
    const t = F.mul(u, u, g(Z));
    const [minus, plus] = [F.sub(one, t), F.add(one, t)];
    const inverse = F.div(one, F.mul(minus, plus));
    const offset = F.mul(u, minus, inverse, withSign(F.sqrt(F.neg(F.mul(g(Z), threeZZ))), 0n));
    const centre = F.div(Z, F.of(-2n));
    const ratio = F.mul(plus, plus, inverse);
    const third = F.add(Z, F.mul(F.div(F.mul(F.of(-4n), g(Z)), threeZZ), ratio, ratio));
    const x = [F.sub(centre, offset), F.add(centre, offset), third].find((x) => F.isSquare(g(x)));
    return [x, withSign(F.sqrt(g(x)), F.sgn0(u))];
  }

  const mapAll = (elements) => clearCofactor(elements.map(map).reduce(group.add));

  function hash(message, DST, count) {
    const L = Math.ceil((curve.params.p.toString(2).length + 128) / 8);
    const bytes = expand_message_xmd(message, DST, count * F.degree * L, sha256);
    const integer = (i) => fromBigEndian(bytes.subarray(i * L, (i + 1) * L));
    const element = (i) => F.of(...range(F.degree).map((j) => integer(i * F.degree + j)));
    return mapAll(range(count).map(element));
  }

  /** The inputs for which the map divides by zero: u^2 g(Z) is 1 or -1. */
  const exceptional = [one, F.neg(one)]
    .map((sign) => F.div(sign, g(Z)))
    .filter(F.isSquare)
    .map(F.sqrt);

  return { ...group, mapAll, hash, exceptional };
}
