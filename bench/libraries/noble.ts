import type { Fp12, Fp2 } from '@noble/curves/abstract/tower.js';
import type { WeierstrassPoint, WeierstrassPointCons } from '@noble/curves/abstract/weierstrass.js';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bn254 } from '@noble/curves/bn254.js';
import type { Curve, GroupName } from 'pairkit';
import { flatten, hashTag } from './library.js';
import type { Codec, Library, LibraryGroup } from './library.js';

type G1 = WeierstrassPoint<bigint>;
type G2 = WeierstrassPoint<Fp2>;
type Lines = ReturnType<typeof bn254.utils.calcPairingPrecomputes>;

export async function loadNoble({ params }: Curve): Promise<Library | undefined> {
  const noble = { 'bls12-381': bls12_381, bn254 }[params.name as string];
  if (!noble) return undefined;
  const { Fp12, Fr } = noble.fields;

  function group<F>(name: GroupName, Point: WeierstrassPointCons<F>): LibraryGroup {
    const arithmetic: LibraryGroup<WeierstrassPoint<F>, bigint> = {
      convert: (point) => Point.fromAffine(point.toAffine() as { x: F; y: F }),
      coordinates: (point) => flatten(point.toAffine()),
      add: (a, b) => a.add(b),
      subtract: (a, b) => a.subtract(b),
      negate: (point) => point.negate(),
      double: (point) => point.double(),
      equals: (a, b) => a.equals(b),
      isZero: (point) => point.is0(),
      multiplyBase: (scalar) => Point.BASE.multiply(scalar),
      multiplyUnsafe: (point, scalar) => point.multiplyUnsafe(scalar),
      multiply: (point, scalar) => point.multiply(scalar),
    };
    // On bn254, noble has neither a compressed form nor hashing.
    if (noble !== bls12_381) return arithmetic;
    const options = { DST: hashTag(name) };
    const codec = (isCompressed: boolean): Codec<WeierstrassPoint<F>, Uint8Array> => ({
      encode: (point) => point.toBytes(isCompressed),
      decode: (bytes) => Point.fromBytes(bytes),
    });
    return {
      ...arithmetic,
      compressed: codec(true),
      uncompressed: codec(false),
      hash: (message) => bls12_381[name].hashToCurve(message, options),
      encodeToCurve: (message) => bls12_381[name].encodeToCurve(message, options),
    };
  }

  return {
    name: 'noble',
    G1: group('G1', noble.G1.Point),
    G2: group('G2', noble.G2.Point),
    scalar: (value) => value,
    coefficients: flatten,
    pairing: (g1: G1, g2: G2) => noble.pairing(g1, g2),
    pairingProduct: (g1s: G1[], g2s: G2[]) =>
      noble.pairingBatch(g1s.map((g1, i) => ({ g1, g2: g2s[i] }))),
    prepare: (g2: G2) => noble.utils.calcPairingPrecomputes(g2),
    preparedPairing(g1: G1, lines: Lines) {
      const { x, y } = g1.toAffine();
      return Fp12.finalExponentiate(noble.millerLoopBatch([[lines, x, y]]));
    },
    pow: (element: Fp12, exponent: bigint) => Fp12.pow(element, exponent),
    GT: {
      multiply: (a: Fp12, b: Fp12) => Fp12.mul(a, b),
      divide: (a: Fp12, b: Fp12) => Fp12.mul(a, Fp12.conjugate(b)),
      equals: (a: Fp12, b: Fp12) => Fp12.eql(a, b),
      square: (element: Fp12) => Fp12._cyclotomicSquare(element),
      inverse: (element: Fp12) => Fp12.conjugate(element),
      isOne: (element: Fp12) => Fp12.eql(element, Fp12.ONE),
    },
    Fr: {
      add: (a: bigint, b: bigint) => Fr.add(a, b),
      sub: (a: bigint, b: bigint) => Fr.sub(a, b),
      neg: (a: bigint) => Fr.neg(a),
      mul: (a: bigint, b: bigint) => Fr.mul(a, b),
      inv: (a: bigint) => Fr.inv(a),
      toBigint: BigInt,
    },
  };
}
