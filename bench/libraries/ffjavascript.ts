import { buildBls12381, buildBn128 } from 'ffjavascript';
import type { Curve } from 'pairkit';
import { flatten } from './library.js';
import type { Library, LibraryGroup } from './library.js';

const BUILDERS = new Map([
  ['bls12-381', buildBls12381],
  ['bn254', buildBn128],
]);
const ONE_THREAD = true;

/** Its decoders do not check the subgroup and it has no hashing, so it sits those jobs out. */
export async function loadFfjavascript({ params }: Curve): Promise<Library | undefined> {
  const ff = await BUILDERS.get(params.name)?.(ONE_THREAD);
  if (!ff) return undefined;

  const group = (G: typeof ff.G1): LibraryGroup => ({
    convert(point) {
      const { x, y } = point.toAffine();
      const parts = [x, y].map((part) => (typeof part === 'bigint' ? part : flatten(part)));
      return G.toJacobian(G.fromObject(parts));
    },
    coordinates: (point) => flatten(G.toObject(G.toAffine(point)).slice(0, 2)),
    multiplyUnsafe: (point, scalar) => G.timesFr(point, scalar),
    msm(points, scalars) {
      const bases = new Uint8Array(Buffer.concat(points.map((point) => G.toAffine(point))));
      const plain = new Uint8Array(Buffer.concat(scalars.map((k) => ff.Fr.fromMontgomery(k))));
      return () => G.multiExpAffine(bases, plain);
    },
  });
  const millerLoop = (g1: unknown, lines: unknown): unknown =>
    ff.millerLoop(ff.prepareG1(g1), lines);

  return {
    name: 'ffjavascript',
    G1: group(ff.G1),
    G2: group(ff.G2),
    scalar: (value) => ff.Fr.e(value),
    coefficients: (element) => flatten(ff.Gt.toObject(element)),
    pairing: (g1, g2) => ff.pairing(g1, g2),
    pairingProduct(g1s, g2s) {
      const factors = g1s.map((g1, i) => millerLoop(g1, ff.prepareG2(g2s[i])));
      return ff.finalExponentiation(factors.reduce((a, b) => ff.Gt.mul(a, b)));
    },
    prepare: (g2) => ff.prepareG2(g2),
    preparedPairing: (g1, lines) => ff.finalExponentiation(millerLoop(g1, lines)),
    pow: (element, exponent) => ff.Gt.exp(element, ff.Fr.fromMontgomery(exponent)),
  };
}
