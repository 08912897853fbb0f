import mcl from 'mcl-wasm';
import type { Curve, GroupName } from 'pairkit';
import { flatten } from './library.js';
import type { Library, LibraryGroup } from './library.js';

const CURVE_IDS: Record<string, Parameters<typeof mcl.init>[0]> = {
  'bls12-381': mcl.BLS12_381,
  bn254: mcl.BN_SNARK1,
  bn254n: mcl.BN254,
};

type Value = mcl.Fr | mcl.G1 | mcl.G2 | mcl.GT;

const sizeOf = (value: object): number => (value as { a_: Uint32Array }).a_.byteLength;
const integers = (text: string): bigint[] => text.split(' ').map(BigInt);

function parse<T extends Value | mcl.Fp | mcl.Fp2>(value: T, text: string, base = 10): T {
  value.setStr(text, base);
  return value;
}

/**
 * Calls the Emscripten module behind mcl-wasm, whose own API leaves out some of its fastest calls
 * and copies lists onto a stack of 1 MiB. The first list's first value gets the result.
 */
function callRaw(name: string, lists: Value[][], ...numbers: number[]): number {
  const raw = (mcl as unknown as { mod: Record<string, (...args: number[]) => number> }).mod;
  const addresses = lists.map((values) => {
    const size = sizeOf(values[0]);
    const address = raw._malloc(values.length * size);
    values.forEach((value, i) => value.copyToMem(address + i * size));
    return address;
  });
  const status = raw[name](...addresses, ...numbers);
  lists[0][0].copyFromMem(addresses[0]);
  for (const address of addresses) raw._free(address);
  return status;
}

export function millerLoopVec(g1s: mcl.G1[], g2s: mcl.G2[]): mcl.GT {
  const product = new mcl.GT();
  callRaw('_mclBn_millerLoopVec', [[product], g1s, g2s], g1s.length);
  return product;
}

export function deserialize<T extends { deserialize(bytes: Uint8Array): void }>(
  value: T,
  bytes: Uint8Array,
): T {
  value.deserialize(bytes);
  return value;
}

function group<P extends mcl.G1 | mcl.G2>(
  Type: new () => P,
  name: GroupName,
): LibraryGroup<P, mcl.Fr> {
  function combine(operation: string, points: P[], scalars: mcl.Fr[]): P {
    const result = new Type();
    callRaw(`_mclBn${name}_${operation}`, [[result], points, scalars], points.length);
    return result;
  }
  return {
    convert(point) {
      // Without the subgroup check, which would take most of a long job's time.
      const verifyOrder = mcl[`verifyOrder${name}`];
      verifyOrder(false);
      const copy = parse(new Type(), `1 ${flatten(point.toAffine()).join(' ')}`);
      verifyOrder(name === 'G2' || loadedCurve === 'bls12-381');
      return copy;
    },
    coordinates: (point) => integers(point.getStr(10)).slice(1),
    add: mcl.add,
    subtract: mcl.sub,
    negate: mcl.neg,
    double: mcl.dbl,
    equals: (a, b) => (a as mcl.G1).isEqual(b as mcl.G1),
    isZero: (point) => point.isZero(),
    multiplyUnsafe: (point, scalar) => mcl.mul(point as mcl.G1, scalar) as P,
    multiply: (point, scalar) => combine('mulCT', [point], [scalar]),
    msm: (points, scalars) => () => combine('mulVec', points, scalars),
    compressed: {
      encode: (point) => point.serialize(),
      decode: (bytes: Uint8Array) => deserialize(new Type(), bytes),
    },
    // Its only uncompressed form is text.
    uncompressed: {
      encode: (point) => point.getStr(16),
      decode: (text: string) => parse(new Type(), text, 16),
    },
  };
}

/** Only on BLS12-381 does mcl follow RFC 9380. */
const HASHING: Record<GroupName, Pick<LibraryGroup, 'hash' | 'map'>> = {
  G1: {
    hash: mcl.hashAndMapToG1,
    map([c0]) {
      const element = parse(new mcl.Fp(), `${c0}`);
      return () => element.mapToG1();
    },
  },
  G2: {
    hash: mcl.hashAndMapToG2,
    map(coefficients) {
      const element = parse(new mcl.Fp2(), coefficients.join(' '));
      return () => element.mapToG2();
    },
  },
};

function decodeGT(bytes: Uint8Array): mcl.GT {
  const element = deserialize(new mcl.GT(), bytes);
  if (!callRaw('_mclBnGT_isValid', [[element]])) throw new Error('not in GT');
  return element;
}

let loadedCurve: string | undefined;

/** mcl-wasm has one global curve: this ends the use of what it gave for another. */
export async function loadMcl({ params }: Curve): Promise<Library | undefined> {
  if (!(params.name in CURVE_IDS)) return undefined;
  if (loadedCurve !== params.name) await mcl.init(CURVE_IDS[params.name]);
  loadedCurve = params.name;
  // Only there does G1 have a cofactor.
  const isBls = params.name === 'bls12-381';
  mcl.verifyOrderG1(isBls);
  mcl.verifyOrderG2(true);
  if (isBls) mcl.setMapToMode(mcl.IRTF);

  return {
    name: 'mcl-wasm',
    G1: { ...group(mcl.G1, 'G1'), ...(isBls && HASHING.G1) },
    G2: { ...group(mcl.G2, 'G2'), ...(isBls && HASHING.G2) },
    scalar: (value) => parse(new mcl.Fr(), `${value}`),
    coefficients: (element: mcl.GT) => integers(element.getStr(10)),
    pairing: (g1: mcl.G1, g2: mcl.G2) => mcl.pairing(g1, g2),
    pairingProduct: (g1s: mcl.G1[], g2s: mcl.G2[]) => mcl.finalExp(millerLoopVec(g1s, g2s)),
    miller: { loop: millerLoopVec, finish: mcl.finalExp },
    prepare: (g2: mcl.G2) => new mcl.PrecomputedG2(g2),
    release: (g2: mcl.PrecomputedG2) => g2.destroy(),
    preparedPairing: (g1: mcl.G1, g2: mcl.PrecomputedG2) =>
      mcl.finalExp(mcl.precomputedMillerLoop(g1, g2)),
    pow: (element: mcl.GT, exponent: mcl.Fr) => mcl.pow(element, exponent),
    GT: {
      multiply: (a: mcl.GT, b: mcl.GT) => mcl.mul(a, b),
      divide: (a: mcl.GT, b: mcl.GT) => mcl.mul(a, mcl.inv(b)),
      equals: (a: mcl.GT, b: mcl.GT) => a.isEqual(b),
      square: (element: mcl.GT) => mcl.sqr(element),
      inverse: (element: mcl.GT) => mcl.inv(element),
      isOne: (element: mcl.GT) => element.isOne(),
      codec: { encode: (element: mcl.GT) => element.serialize(), decode: decodeGT },
    },
    Fr: {
      add: (a: mcl.Fr, b: mcl.Fr) => mcl.add(a, b),
      sub: (a: mcl.Fr, b: mcl.Fr) => mcl.sub(a, b),
      neg: (a: mcl.Fr) => mcl.neg(a),
      mul: (a: mcl.Fr, b: mcl.Fr) => mcl.mul(a, b),
      inv: (a: mcl.Fr) => mcl.inv(a),
      toBigint: (a: mcl.Fr) => BigInt(a.getStr(10)),
    },
  };
}
