import type { InstanceTest } from '../typed/value.js';
import type { Bytes, HashOptions } from '../types.js';
import type { Element, ElementFormat, PairingValue } from './values.js';

/** The elements that a pairing takes. */
export interface ElementGroup<S extends string> extends InstanceTest<Element<S>> {
  /** The hash of 'generator'. It has order r. */
  readonly BASE: Element<S>;
  /** The identity. */
  readonly ZERO: Element<S>;
  /** Checks range, curve and order. Without a format, the length tells which it is. */
  fromBytes(bytes: Uint8Array, format?: ElementFormat): Element<S>;
  /** `fromBytes` of hex, with or without `0x`. */
  fromHex(hex: string, format?: ElementFormat): Element<S>;
}

/** The values that a pairing gives. */
export interface PairingValueGroup<S extends string> extends InstanceTest<PairingValue<S>> {
  /** The identity. */
  readonly ONE: PairingValue<S>;
  /** Checks range and order. */
  fromBytes(bytes: Uint8Array): PairingValue<S>;
  /** `fromBytes` of hex, with or without `0x`. */
  fromHex(hex: string): PairingValue<S>;
}

/** A group with a symmetric pairing. Insecure: for study and benchmarks only. */
export interface SymmetricPairing<S extends string> {
  /** The number of elements of `G`, and of `GT`. */
  readonly order: bigint;
  readonly G: ElementGroup<S>;
  readonly GT: PairingValueGroup<S>;
  /** To an element of order r, in variable time. `DST` is by default the setting's name. */
  hashToGroup(message: Uint8Array, options?: Partial<HashOptions>): Element<S>;
  /** The Tate pairing for k = 2, and else the eta pairing. It is 1 if an argument is the identity. */
  pairing(p: Element<S>, q: Element<S>): PairingValue<S>;
}

/** Signatures that anyone who can take the setting's logarithms can forge. All are compressed. */
export interface InsecureBls<S extends string> {
  /** A key from 1 to r - 1, big-endian. Random, or derived from at least 32 bytes. */
  keyGen(ikm?: Uint8Array): Bytes;
  /** The generator times the key. */
  getPublicKey(secretKey: Uint8Array): Bytes;
  /** The message's hash times the key. */
  sign(message: Uint8Array, secretKey: Uint8Array): Bytes;
  /** False too if the signature or the key is malformed, outside the subgroup or the identity. */
  verify(
    signature: Uint8Array | Element<S>,
    message: Uint8Array,
    publicKey: Uint8Array | Element<S>,
  ): boolean;
}

/** A supersingular curve's subgroup of prime order r. Insecure: for study and benchmarks only. */
export interface Setting<S extends string = string> extends SymmetricPairing<S> {
  /** As in 'k4-1223'. */
  readonly name: S;
  /** k: the pairing's values lie in the extension of this degree. */
  readonly embeddingDegree: number;
  /** The whole group's order, over `order`. */
  readonly cofactor: bigint;
  /** BLS signatures. */
  readonly bls: InsecureBls<S>;
  /** Optional: compiles the setting's module without blocking. */
  ready(): Promise<void>;
}

/** What only genus 2 has. */
export interface ShortLoop<S extends string> {
  /** With a loop that is one third shorter. It is a fixed power of `pairing`, not the same value. */
  pairingShort(p: Element<S>, q: Element<S>): PairingValue<S>;
}

/** A group in which divisors of one point, which pair fastest, can be found. */
export interface Degenerates<S extends string> {
  /** To a divisor of one point, in variable time. `DST` is by default the setting's name. */
  hashToDegenerate(message: Uint8Array, options?: Partial<HashOptions>): Element<S>;
}

/** All divisor classes of a genus-2 curve, whatever their order. These are types of their own. */
export interface Jacobian<S extends string>
  extends
    SymmetricPairing<`${S} Jacobian`>,
    ShortLoop<`${S} Jacobian`>,
    Degenerates<`${S} Jacobian`> {
  /** The same divisor class, as an element of the Jacobian. */
  embed(element: Element<S>): Element<`${S} Jacobian`>;
}

/** A setting on y^2 + y = x^5 + x^3. Broken: for study and benchmarks only. */
export interface Genus2Setting<S extends string = string> extends Setting<S>, ShortLoop<S> {
  /** BLS-2: the generator and the hashes are degenerate. It has no security proof at all. */
  readonly bls2: InsecureBls<S>;
  /** BLS-3: only the generator is degenerate. */
  readonly bls3: InsecureBls<S>;
  /** The whole group, of which this setting is the subgroup of prime order. */
  readonly jacobian: Jacobian<S>;
}
