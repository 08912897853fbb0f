import type { BACKENDS } from './backends.js';

/** Stands for the name of whichever curve, in code that works on all of them. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- `string` would not accept 'bn254' in argument position
export type AnyCurve = any;

/** The numbers that define a curve. */
export interface CurveParams<C extends string = AnyCurve> {
  /** The name under which the curve is imported. */
  readonly name: C;
  /** The characteristic of the base field. */
  readonly p: bigint;
  /** The order of G1, G2 and GT. */
  readonly r: bigint;
  /** The seed from which p and r follow, with its sign. */
  readonly u: bigint;
  /** The estimated cost of a discrete logarithm by the tower number field sieve, in bits. */
  readonly securityBits: number;
  /** `pairing` gives the textbook optimal ate pairing to this power, as other libraries do. */
  readonly pairingPower: bigint;
}

/** A `Uint8Array` on a plain `ArrayBuffer`, as Web Crypto and `Blob` take it. */
export type Bytes = ReturnType<typeof Uint8Array.of>;

/** One of a curve's two WebAssembly modules: `'relaxed-simd'` or `'simd128'`. Both give the same results. */
export type Backend = (typeof BACKENDS)[number];

/**
 * Any bigint, or a big-endian integer of r's length in bytes. Both are taken modulo r.
 * Use bytes for a secret: arithmetic on `bigint` does not run in constant time.
 */
export type Scalar = bigint | Uint8Array;

/**
 * How a point is written. BLS12-381 uses the ZCash format, and EIP-2537 for `'evm'`. On BN curves
 * `'uncompressed'` and `'evm'` are both EIP-197, and `'compressed'` is gnark-crypto's (on bn256,
 * where p leaves no spare bits, x after a flag byte). The two formats of arkworks exist on bn254,
 * where they are little-endian, and on BLS12-381, where they are ZCash's.
 */
export type PointFormat =
  'compressed' | 'uncompressed' | 'evm' | 'arkworks' | 'arkworks-uncompressed';

/**
 * How the 12 coefficients of a GT element are written: `'tower'` as in noble, `'reversed'` as in
 * Go, gnark, kyber and tlock, or `'mcl'` (tower order, little-endian).
 */
export type GTLayout = 'tower' | 'reversed' | 'mcl';

/** The element c0 + c1 i of Fp2. */
export interface Fp2 {
  readonly c0: bigint;
  readonly c1: bigint;
}

/** The groups whose elements are points. */
export type GroupName = 'G1' | 'G2';

/** An element of the field that a group's coordinates lie in: Fp for G1, Fp2 for G2. */
export type Coordinate<G extends GroupName> = G extends 'G1' ? bigint : Fp2;

/** Affine coordinates. They are all zero for infinity. */
export interface Affine<G extends GroupName> {
  readonly x: Coordinate<G>;
  readonly y: Coordinate<G>;
}

/** A hash function of `@noble/hashes`, such as `sha512` or `keccak_256`. */
export interface HashFunction {
  (message: Uint8Array): Uint8Array;
  readonly outputLen: number;
  readonly blockLen: number;
  /** True if the output can have any length: `dkLen` bytes. */
  readonly canXOF?: boolean;
  create(options?: { dkLen?: number }): {
    update(bytes: Uint8Array): unknown;
    digest(): Uint8Array;
  };
}

/** How to hash to a curve, by RFC 9380. */
export interface HashOptions {
  /** The domain separation tag: bytes or ASCII text, not empty, and unique to your protocol. */
  readonly DST: Uint8Array | string;
  /** SHA-256 by default. A hash of fewer than 256 bits is refused. */
  readonly hash?: HashFunction;
  /** Which `expand_message`: by default `'xof'` for SHAKE and its kin, and `'xmd'` for any other hash. */
  readonly expand?: 'xmd' | 'xof';
}
