import mcl from 'mcl-wasm';
import type { Curve } from 'pairkit';
import { flatten } from './library.js';
import type { Library, LibraryGroup } from './library.js';

const CURVE_IDS: Record<string, Parameters<typeof mcl.init>[0]> = {
  'bls12-381': mcl.BLS12_381,
  bn254: mcl.BN_SNARK1,
  bn254n: mcl.BN254,
};

/** The Emscripten module behind mcl-wasm, whose own API has no product of pairings. */
interface RawModule {
  _malloc(bytes: number): number;
  _free(address: number): void;
  _mclBn_millerLoopVec(out: number, g1s: number, g2s: number, count: number): void;
}

const sizeOf = (value: object): number => (value as { a_: Uint32Array }).a_.byteLength;
const integers = (text: string): bigint[] => text.split(' ').map(BigInt);

function parse<T extends mcl.Fr | mcl.G1 | mcl.G2>(value: T, text: string): T {
  value.setStr(text, 10);
  return value;
}

export function millerLoopVec(g1s: mcl.G1[], g2s: mcl.G2[]): mcl.GT {
  const raw = (mcl as unknown as { mod: RawModule }).mod;
  const product = new mcl.GT();
  const [out, first, second] = [[product], g1s, g2s].map((values) => {
    const size = sizeOf(values[0]);
    const address = raw._malloc(values.length * size);
    values.forEach((value, i) => value.copyToMem(address + i * size));
    return address;
  });
  raw._mclBn_millerLoopVec(out, first, second, g1s.length);
  product.copyFromMem(out);
  for (const address of [out, first, second]) raw._free(address);
  return product;
}

function group<P extends mcl.G1 | mcl.G2>(
  Type: new () => P,
  hash?: (message: Uint8Array) => P,
): LibraryGroup<P, mcl.Fr> {
  return {
    convert: (point) => parse(new Type(), `1 ${flatten(point.toAffine()).join(' ')}`),
    coordinates: (point) => integers(point.getStr(10)).slice(1),
    multiplyUnsafe: (point, scalar) => mcl.mul(point as mcl.G1, scalar) as P,
    compress: (point) => point.serialize(),
    decompress(bytes) {
      const point = new Type();
      point.deserialize(bytes);
      return point;
    },
    hash,
  };
}

/** mcl-wasm has one global curve: this ends the use of what an earlier call returned. */
export async function loadMcl({ params }: Curve): Promise<Library | undefined> {
  if (!(params.name in CURVE_IDS)) return undefined;
  await mcl.init(CURVE_IDS[params.name]);
  // Only there does G1 have a cofactor, and only there does mcl follow RFC 9380.
  const isBls = params.name === 'bls12-381';
  mcl.verifyOrderG1(isBls);
  mcl.verifyOrderG2(true);
  if (isBls) mcl.setMapToMode(mcl.IRTF);

  return {
    name: 'mcl-wasm',
    G1: group(mcl.G1, isBls ? mcl.hashAndMapToG1 : undefined),
    G2: group(mcl.G2, isBls ? mcl.hashAndMapToG2 : undefined),
    scalar: (value) => parse(new mcl.Fr(), `${value}`),
    coefficients: (element: mcl.GT) => integers(element.getStr(10)),
    pairing: (g1: mcl.G1, g2: mcl.G2) => mcl.pairing(g1, g2),
    pairingProduct: (g1s: mcl.G1[], g2s: mcl.G2[]) => mcl.finalExp(millerLoopVec(g1s, g2s)),
    prepare: (g2: mcl.G2) => new mcl.PrecomputedG2(g2),
    preparedPairing: (g1: mcl.G1, g2: mcl.PrecomputedG2) =>
      mcl.finalExp(mcl.precomputedMillerLoop(g1, g2)),
    pow: (element: mcl.GT, exponent: mcl.Fr) => mcl.pow(element, exponent),
  };
}
