import type { Curve, GroupName, Point } from 'pairkit';

/** A library's G1 or G2. `P` is its point and `K` its scalar. A missing method skips the job. */
export interface LibraryGroup<P = unknown, K = unknown> {
  /** Untimed: the library's copy of a pairkit point. */
  convert(point: Point): P;
  /** Untimed: the affine coordinates, real parts first. */
  coordinates(point: P): bigint[];
  multiplyUnsafe(point: P, scalar: K): P;
  /** Meant for secret scalars. */
  multiply?(point: P, scalar: K): P;
  /** Untimed: lays out the terms as the library wants them, and gives the timed call. */
  msm?(points: P[], scalars: K[]): () => P | Promise<P>;
  /** Untimed: the library's compressed form. */
  compress?(point: P): Uint8Array;
  /** With the subgroup check. */
  decompress?(bytes: Uint8Array): P;
  /** RFC 9380, with the tag that `hashTag` gives. */
  hash?(message: Uint8Array): P;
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
  prepare(g2: Q): Prepared;
  preparedPairing(g1: P, g2: Prepared): E;
  pow(element: E, exponent: K): E;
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
