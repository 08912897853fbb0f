import { buildBls12381, buildBn128 } from 'ffjavascript';
import type { Curve } from 'pairkit';
import { joinBytes } from '../inputs.js';
import { flatten } from './library.js';
import type { Library, LibraryGroup } from './library.js';

const BUILDERS = new Map([
  ['bls12-381', buildBls12381],
  ['bn254', buildBn128],
]);
const ONE_THREAD = true;
/** It generates its module on each call, which takes longer than most jobs. */
const built = new Map<string, ReturnType<typeof buildBn128>>();

/** Its own object for a curve, on one thread, if it has that curve. */
export async function ffjavascriptCurve({ params }: Curve): Promise<ReturnType<typeof buildBn128>> {
  if (!built.has(params.name)) built.set(params.name, BUILDERS.get(params.name)?.(ONE_THREAD));
  return built.get(params.name);
}

/** Its decoders do not check the subgroup and it has no hashing, so it sits those jobs out. */
export async function loadFfjavascript(curve: Curve): Promise<Library | undefined> {
  const ff = await ffjavascriptCurve(curve);
  if (!ff) return undefined;

  const group = (G: typeof ff.G1): LibraryGroup => ({
    convert(point) {
      const { x, y } = point.toAffine();
      const parts = [x, y].map((part) => (typeof part === 'bigint' ? part : flatten(part)));
      return G.toJacobian(G.fromObject(parts));
    },
    coordinates: (point) => flatten(G.toObject(G.toAffine(point)).slice(0, 2)),
    add: (a, b) => G.add(a, b),
    subtract: (a, b) => G.sub(a, b),
    negate: (point) => G.neg(point),
    double: (point) => G.double(point),
    equals: (a, b) => G.eq(a, b),
    multiplyUnsafe: (point, scalar) => G.timesFr(point, scalar),
    msm(points, scalars) {
      const bases = joinBytes(points.map((point) => G.toAffine(point)));
      const plain = joinBytes(scalars.map((k) => ff.Fr.fromMontgomery(k)));
      return () => G.multiExpAffine(bases, plain);
    },
  });
  const millerLoop = (g1: unknown, lines: unknown): unknown =>
    ff.millerLoop(ff.prepareG1(g1), lines);
  const loop = (g1s: unknown[], g2s: unknown[]): unknown =>
    g1s.map((g1, i) => millerLoop(g1, ff.prepareG2(g2s[i]))).reduce((a, b) => ff.Gt.mul(a, b));

  return {
    name: 'ffjavascript',
    G1: group(ff.G1),
    G2: group(ff.G2),
    scalar: (value) => ff.Fr.e(value),
    coefficients: (element) => flatten(ff.Gt.toObject(element)),
    pairing: (g1, g2) => ff.pairing(g1, g2),
    pairingProduct: (g1s, g2s) => ff.finalExponentiation(loop(g1s, g2s)),
    miller: { loop, finish: (product) => ff.finalExponentiation(product) },
    prepare: (g2) => ff.prepareG2(g2),
    preparedPairing: (g1, lines) => ff.finalExponentiation(millerLoop(g1, lines)),
    pow: (element, exponent) => ff.Gt.exp(element, ff.Fr.fromMontgomery(exponent)),
    GT: {
      multiply: (a, b) => ff.Gt.mul(a, b),
      divide: (a, b) => ff.Gt.div(a, b),
      equals: (a, b) => ff.Gt.eq(a, b),
      square: (element) => ff.Gt.square(element),
      inverse: (element) => ff.Gt.inv(element),
      isOne: (element) => ff.Gt.eq(element, ff.Gt.one),
    },
    Fr: {
      add: (a, b) => ff.Fr.add(a, b),
      sub: (a, b) => ff.Fr.sub(a, b),
      neg: (a) => ff.Fr.neg(a),
      mul: (a, b) => ff.Fr.mul(a, b),
      inv: (a) => ff.Fr.inv(a),
      toBigint: (a) => ff.Fr.toObject(a),
    },
  };
}
