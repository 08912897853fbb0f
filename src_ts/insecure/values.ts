import { bytesToHex } from '@noble/hashes/utils.js';
import { checkChoice } from '../checks.js';
import type { Stored } from '../raw/group.js';
import { HexValue } from '../typed/hex-value.js';
import { unwrap } from '../typed/value.js';
import type { Bytes, Scalar } from '../types.js';
import type { InsecureGroup } from './raw-group.js';

/** Compressed is a tag and x, or Mumford's a. Uncompressed adds y, or Mumford's b. */
export type ElementFormat = 'compressed' | 'uncompressed';

/** @internal */
export const FORMATS: readonly ElementFormat[] = ['compressed', 'uncompressed'];

/** A point, or in genus 2 a divisor class, of the insecure setting `S`. It is always valid. */
export class Element<S extends string = string> extends HexValue<S, 'G'> {
  readonly #group: InsecureGroup;
  readonly #stored: Stored;

  /** @internal */
  constructor(group: InsecureGroup, stored: Stored) {
    super(group, stored);
    this.#group = group;
    this.#stored = stored;
  }

  /** The sum. Equal elements, opposite elements and the identity are all fine. */
  add(other: Element<S>): Element<S> {
    const group = this.#group;
    return new Element(group, group.add(this.#stored, unwrap(group, other, 'other')));
  }

  /** This element minus the other. */
  subtract(other: Element<S>): Element<S> {
    return this.negate().add(other).negate();
  }

  /** The opposite element. */
  negate(): Element<S> {
    return new Element(this.#group, this.#group.negate(this.#stored));
  }

  /** Twice this element. */
  double(): Element<S> {
    return this.add(this);
  }

  /** The multiple by any bigint, or by big-endian bytes of r's length. Not in constant time. */
  multiply(scalar: Scalar): Element<S> {
    return new Element(this.#group, this.#group.multiply(this.#stored, scalar, 'scalar'));
  }

  /** Are these the same element? `===` cannot tell. */
  equals(other: Element<S>): boolean {
    return this.#group.equals(this.#stored, unwrap(this.#group, other, 'other'));
  }

  /** Is this the identity? */
  is0(): boolean {
    return this.#group.equals(this.#stored, this.#group.identity());
  }

  /** The one encoding of this element in a format, by default `'compressed'`. */
  toBytes(format: ElementFormat = 'compressed'): Bytes {
    return this.#group.encode(this.#stored, checkChoice(format, 'format', FORMATS));
  }

  /** `toBytes` in lower-case hex, without `0x`. */
  toHex(format?: ElementFormat): string {
    return bytesToHex(this.toBytes(format));
  }
}

/** A value of the pairing of the insecure setting `S`. It is always valid. */
export class PairingValue<S extends string = string> extends HexValue<S, 'GT'> {
  readonly #units: InsecureGroup;
  readonly #stored: Stored;

  /** @internal */
  constructor(units: InsecureGroup, stored: Stored) {
    super(units, stored);
    this.#units = units;
    this.#stored = stored;
  }

  /** The product. */
  multiply(other: PairingValue<S>): PairingValue<S> {
    const units = this.#units;
    return new PairingValue(units, units.add(this.#stored, unwrap(units, other, 'other')));
  }

  /** One over this value. */
  inverse(): PairingValue<S> {
    return new PairingValue(this.#units, this.#units.negate(this.#stored));
  }

  /** The power by any bigint, or by big-endian bytes of r's length. Not in constant time. */
  pow(exponent: Scalar): PairingValue<S> {
    return new PairingValue(this.#units, this.#units.multiply(this.#stored, exponent, 'exponent'));
  }

  /** Are these the same value? `===` cannot tell. */
  equals(other: PairingValue<S>): boolean {
    return this.#units.equals(this.#stored, unwrap(this.#units, other, 'other'));
  }

  /** The k coordinates, each a big-endian integer whose digits in base p are its coefficients. */
  toBytes(): Bytes {
    return this.#units.encode(this.#stored, 'uncompressed');
  }

  /** `toBytes` in lower-case hex, without `0x`. */
  toHex(): string {
    return bytesToHex(this.toBytes());
  }
}
