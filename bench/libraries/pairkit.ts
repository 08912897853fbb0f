import type {
  Curve,
  G1Point,
  G2Point,
  GroupName,
  GTElement,
  MillerProduct,
  Pair,
  Point,
  PointFormat,
  PointGroup,
  PreparedG2,
} from 'pairkit';
import { flatten, hashTag } from './library.js';
import type { Codec, Library, LibraryGroup } from './library.js';

export async function loadPairkit(curve: Curve): Promise<Library> {
  function group(name: GroupName): LibraryGroup<Point, bigint> {
    const G = curve[name] as PointGroup;
    const options = { DST: hashTag(name) };
    const codec = (format: PointFormat): Codec<Point, Uint8Array> => ({
      encode: (point) => point.toBytes(format),
      decode: (bytes) => G.fromBytes(bytes),
      decodeMany: (list) => G.fromBytesMany(list),
    });
    return {
      convert: (point) => point,
      coordinates: (point) => flatten(point.toAffine()),
      add: (a, b) => a.add(b),
      subtract: (a, b) => a.subtract(b),
      negate: (point) => point.negate(),
      double: (point) => point.double(),
      equals: (a, b) => a.equals(b),
      isZero: (point) => point.is0(),
      sum: G.sum,
      multiplyUnsafe: (point, scalar) => point.multiplyUnsafe(scalar),
      multiply: (point, scalar) => point.multiply(scalar),
      multiplyBase: (scalar) => G.BASE.multiply(scalar),
      msm: (points, scalars) => () => G.msm(points, scalars),
      compressed: codec('compressed'),
      uncompressed: codec('uncompressed'),
      hash: (message) => G.hashToCurve(message, options),
      encodeToCurve: (message) => G.encodeToCurve(message, options),
      map([c0, c1]) {
        return () => G.mapToCurve(name === 'G1' ? c0 : { c0, c1 });
      },
    };
  }
  const zip = (g1s: G1Point[], g2s: G2Point[]): Pair[] => g1s.map((g1, i) => ({ g1, g2: g2s[i] }));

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
    pairingProduct: (g1s: G1Point[], g2s: G2Point[]) => curve.pairingProduct(zip(g1s, g2s)),
    pairingEach: (g1s: G1Point[], g2s: G2Point[]) => curve.pairingEach(zip(g1s, g2s)),
    pairingCheck: (g1s: G1Point[], g2s: G2Point[]) => curve.pairingCheck(zip(g1s, g2s)),
    miller: {
      loop: (g1s: G1Point[], g2s: G2Point[]) => curve.millerLoop(zip(g1s, g2s)),
      finish: (product: MillerProduct) => product.finalExponentiate(),
    },
    prepare: (g2: G2Point) => g2.prepare(),
    preparedPairing: (g1: G1Point, g2: PreparedG2) => curve.pairing(g1, g2),
    pow: (element: GTElement, exponent: bigint) => element.powUnsafe(exponent),
    GT: {
      multiply: (a: GTElement, b: GTElement) => a.multiply(b),
      divide: (a: GTElement, b: GTElement) => a.divide(b),
      equals: (a: GTElement, b: GTElement) => a.equals(b),
      square: (element: GTElement) => element.square(),
      inverse: (element: GTElement) => element.inverse(),
      isOne: (element: GTElement) => element.isOne(),
      secretPow: (element: GTElement, exponent: bigint) => element.pow(exponent),
      codec: { encode: (element: GTElement) => element.toBytes(), decode: curve.GT.fromBytes },
    },
    Fr: { ...curve.Fr, toBigint: BigInt },
  };
}
