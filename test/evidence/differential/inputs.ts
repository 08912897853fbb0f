// Structured inputs: special scalars and points, and valid encodings with one change.

import { byteLength, concat, fromBigEndian, range, toBigEndian } from '../../helpers/data.js';
import { edgeScalars } from '../../helpers/scalars.js';
import { referenceEncode } from '../../reference/encoding.js';
import { referenceGroup } from '../../reference/group.js';

/** Gives scalars from 0 to the largest that r's length holds. */
export function scalarSource({ params }, random) {
  const { r } = params;
  const bits = 8 * byteLength(r);
  const limit = 1n << BigInt(bits);
  const edges = edgeScalars(params);
  const edge = () => random.pick(edges);
  const bit = () => 1n << BigInt(random.below(bits));
  const shapes = [
    edge,
    () => edge() + BigInt(random.below(33) - 16),
    () => edge() * edge() + edge(),
    () => edge() * random.bigint(bit()),
    () => edge() + bit(),
    () => bit() ^ bit() ^ bit(),
    () => (bit() - 1n) ^ (bit() - 1n) ^ (bit() - 1n),
    () => random.bigint(bit()),
    () => random.bigint(limit),
  ];
  return () => {
    const scalar = random.pick(shapes)();
    return scalar >= 0n && scalar < limit ? scalar : ((scalar % r) + r) % r;
  };
}

/** Infinity, and points together with their opposites and doubles. */
export function specialPoints(group, scalar) {
  const points = [group.BASE, ...range(20).map(() => group.BASE.multiplyUnsafe(scalar()))];
  return [group.ZERO, ...points.flatMap((point) => [point, point.negate(), point.double()])];
}

/** Each makes one change to bytes that are a list of integers modulo p. */
const CHANGES = [
  (bytes) => bytes,
  (bytes, random) => flip(bytes, random.below(bytes.length), 1 << random.below(8)),
  (bytes, random) => flip(bytes, random.below(bytes.length), 1 + random.below(255)),
  (bytes, random) => flip(bytes, 0, (1 + random.below(7)) << 5),
  (bytes, random) => bytes.slice(0, random.pick([bytes.length - 1, bytes.length / 2])),
  (bytes, random) => concat(bytes, new Uint8Array(random.pick([1, bytes.length]))),
  (bytes) => concat(bytes.subarray(bytes.length / 2), bytes.subarray(0, bytes.length / 2)),
  (bytes, random, p) => replaceInteger(bytes, random, p, (value) => value + p),
  (bytes, random, p) => replaceInteger(bytes, random, p, (value) => p - (value % p)),
  (bytes, random, p) => replaceInteger(bytes, random, p, (value) => value | ((p + 1n) * 4n)),
  (bytes, random, p) =>
    replaceInteger(bytes, random, p, () => random.pick([0n, 1n, 4n, p - 1n, p, p + 1n, p / 2n])),
];

const flip = (bytes, at, mask) => bytes.with(at, bytes[at] ^ mask);

/** Keeps the flag bits above the first integer, as far as the new value leaves them. */
function replaceInteger(bytes, random, p, replace) {
  const size = byteLength(p);
  const at = size * random.below(bytes.length / size);
  const field = fromBigEndian(bytes.subarray(at, at + size));
  const value = BigInt.asUintN(p.toString(2).length, field);
  const changed = bytes.slice();
  changed.set(toBigEndian(BigInt.asUintN(8 * size, (field - value) | replace(value)), size), at);
  return changed;
}

export const changeOnce = (bytes, random, { p }) => random.pick(CHANGES)(bytes, random, p);

/** Gives encodings before their change: mostly of a fresh valid point, else of a treacherous one. */
export function encodingSource(curve, groupName, random, steps) {
  const { params } = curve;
  const { F, rightSide, multiply, add, fromPoint } = referenceGroup(curve, groupName);
  const element = () => F.of(...range(F.degree).map(() => random.bigint(params.p)));
  const onCurve = range(8)
    .map(element)
    .filter((x) => F.isSquare(rightSide(x)))
    .map((x) => [x, F.sqrt(rightSide(x))]);
  const ofCofactorOrder = onCurve.slice(0, 2).map((point) => multiply(point, params.r));
  const treacherous = [
    () => null,
    () => random.pick([null, ...ofCofactorOrder]),
    (point) => add(point, random.pick([null, ...ofCofactorOrder])),
    // Of order r, but on an isomorphic curve.
    (point, c = element()) => point && [F.mul(point[0], c, c), F.mul(point[1], c, c, c)],
    (point) => point && point.map(([c0, c1]) => (F.degree === 2 ? [c1, c0] : [c0, c1])),
  ];

  let walker = curve[groupName].BASE;
  return (format) => {
    walker = walker.add(random.pick(steps));
    if (random.below(6)) return walker.toBytes(format);
    return referenceEncode(params, F, random.pick(treacherous)(fromPoint(walker)), format);
  };
}
