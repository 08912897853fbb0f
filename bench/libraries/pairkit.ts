import type {
  Curve,
  G1Point,
  G2Point,
  GroupName,
  GTElement,
  Point,
  PointGroup,
  PreparedG2,
} from 'pairkit';
import { flatten, hashTag } from './library.js';
import type { Library, LibraryGroup } from './library.js';

export async function loadPairkit(curve: Curve): Promise<Library> {
  function group(name: GroupName): LibraryGroup<Point, bigint> {
    const options = { DST: hashTag(name) };
    return {
      convert: (point) => point,
      coordinates: (point) => flatten(point.toAffine()),
      multiplyUnsafe: (point, scalar) => point.multiplyUnsafe(scalar),
      multiply: (point, scalar) => point.multiply(scalar),
      msm: (points, scalars) => () => (curve[name] as PointGroup).msm(points, scalars),
      compress: (point) => point.toBytes(),
      decompress: (bytes) => curve[name].fromBytes(bytes),
      hash: (message) => curve[name].hashToCurve(message, options),
    };
  }

  return {
    name: 'pairkit',
    G1: group('G1'),
    G2: group('G2'),
    scalar: (value) => value,
    coefficients(element: GTElement) {
      const hex = element.toHex();
      return hex
        .match(new RegExp(`.{${hex.length / 12}}`, 'g'))!
        .map((part) => BigInt(`0x${part}`));
    },
    pairing: (g1: G1Point, g2: G2Point) => curve.pairing(g1, g2),
    pairingProduct: (g1s: G1Point[], g2s: G2Point[]) =>
      curve.pairingProduct(g1s.map((g1, i) => ({ g1, g2: g2s[i] }))),
    prepare: (g2: G2Point) => g2.prepare(),
    preparedPairing: (g1: G1Point, g2: PreparedG2) => curve.pairing(g1, g2),
    pow: (element: GTElement, exponent: bigint) => element.powUnsafe(exponent),
  };
}
