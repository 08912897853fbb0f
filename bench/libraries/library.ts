import type { Curve, GroupName, Point } from 'pairkit';

/** A library's own way to write a value. Decoding checks the subgroup. */
export interface Codec<T, Encoding = unknown> {
  encode(value: T): Encoding;
  decode(encoding: Encoding): T;
  /** By default, `decode` of each. */
  decodeMany?(encodings: Encoding[]): T[];
}

/** A library's G1 or G2. `P` is its point and `K` its scalar. A missing method skips the job. */
export interface LibraryGroup<P = unknown, K = unknown> {
  /** Untimed: the library's copy of a pairkit point. */
  convert(point: Point): P;
  /** Untimed: the affine coordinates, real parts first. */
  coordinates(point: P): bigint[];
  add?(a: P, b: P): P;
  subtract?(a: P, b: P): P;
  negate?(point: P): P;
  double?(point: P): P;
  equals?(a: P, b: P): boolean;
  isZero?(point: P): boolean;
  /** By default, by `add`. */
  sum?(points: P[]): P;
  multiplyUnsafe(point: P, scalar: K): P;
  /** Meant for secret scalars. */
  multiply?(point: P, scalar: K): P;
  /** The same for the generator, with whatever the library keeps for it. */
  multiplyBase?(scalar: K): P;
  /** Untimed: lays out the terms as the library wants them, and gives the timed call. */
  msm?(points: P[], scalars: K[]): () => P | Promise<P>;
  readonly compressed?: Codec<P>;
  readonly uncompressed?: Codec<P>;
  /** RFC 9380, with the tag that `hashTag` gives. */
  hash?(message: Uint8Array): P;
  /** As `hash`, by encode_to_curve. */
  encodeToCurve?(message: Uint8Array): P;
  /** Untimed: takes a field element's coefficients, and gives the timed map into the group. */
  map?(coefficients: bigint[]): () => P;
}

/** One library on one curve. `E` is its GT element. */
export interface Library<P = unknown, Q = unknown, E = unknown, K = unknown, Prepared = unknown> {
  readonly name: string;
  readonly G1: LibraryGroup<P, K>;
  readonly G2: LibraryGroup<Q, K>;
  /** Untimed. */
  scalar(value: bigint): K;
  /** Untimed: the 12 coefficients in tower order. */
  coefficients(element: E): bigint[];
  pairing(g1: P, g2: Q): E;
  pairingProduct(g1s: P[], g2s: Q[]): E;
  /** By default, `pairing` of each. */
  pairingEach?(g1s: P[], g2s: Q[]): E[];
  /** Is the product 1? By default, by `pairingProduct` and `GT.isOne`. */
  pairingCheck?(g1s: P[], g2s: Q[]): boolean;
  readonly miller?: { loop(g1s: P[], g2s: Q[]): unknown; finish(product: unknown): E };
  prepare(g2: Q): Prepared;
  /** Frees what `prepare` gave, if that is not garbage-collected. */
  release?(g2: Prepared): void;
  preparedPairing(g1: P, g2: Prepared): E;
  pow(element: E, exponent: K): E;
  readonly GT?: {
    multiply(a: E, b: E): E;
    divide(a: E, b: E): E;
    equals(a: E, b: E): boolean;
    square(element: E): E;
    inverse(element: E): E;
    isOne(element: E): boolean;
    /** Meant for secret exponents. */
    secretPow?(element: E, exponent: K): E;
    readonly codec?: Codec<E>;
  };
  readonly Fr?: {
    add(a: K, b: K): K;
    sub(a: K, b: K): K;
    neg(a: K): K;
    mul(a: K, b: K): K;
    inv(a: K): K;
    toBigint(a: K): bigint;
  };
}

/** Gives nothing for a curve that the library lacks. */
export type LibraryLoader = (curve: Curve) => Promise<Library | undefined>;

/** mcl-wasm has these tags built in. */
export function hashTag(group: GroupName): string {
  return `BLS_SIG_BLS12381${group}_XMD:SHA-256_SSWU_RO_POP_`;
}

/** The bigints inside nested arrays and objects, in order. */
export function flatten(value: unknown): bigint[] {
  return typeof value === 'bigint' ? [value] : Object.values(value as object).flatMap(flatten);
}
