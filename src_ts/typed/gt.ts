import { bytesToHex } from '@noble/hashes/utils.js';
import { checkBytes, checkChoice } from '../checks.js';
import { parseHex } from '../hex.js';
import { decode, encode } from '../raw/codec.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { checkScalar } from '../raw/scalars.js';
import type { AnyCurve, Bytes, GTLayout, Scalar } from '../types.js';
import { HexValue } from './hex-value.js';
import { instanceTest, unwrap } from './value.js';
import type { InstanceTest } from './value.js';

function checkLayout(layout: unknown = 'tower'): GTLayout {
  return checkChoice(layout, 'layout', ['tower', 'reversed', 'mcl']);
}

/** An element of GT, the subgroup of order r in Fp12 where pairings take their values. */
export class GTElement<C extends string = AnyCurve> extends HexValue<C, 'GT'> {
  readonly #group: RawGroup;
  readonly #stored: Stored;

  /** @internal */
  constructor(group: RawGroup, stored: Stored) {
    super(group, stored);
    this.#group = group;
    this.#stored = stored;
  }

  #sibling(stored: Stored): GTElement<C> {
    return new GTElement(this.#group, stored);
  }

  /** The product. */
  multiply(other: GTElement<C>): GTElement<C> {
    return this.#sibling(this.#group.add(this.#stored, unwrap(this.#group, other, 'other')));
  }

  /** This element over the other. */
  divide(other: GTElement<C>): GTElement<C> {
    return this.#sibling(this.#group.subtract(this.#stored, unwrap(this.#group, other, 'other')));
  }

  /** The inverse, which costs almost nothing in GT. */
  inverse(): GTElement<C> {
    return this.#sibling(this.#group.negate(this.#stored));
  }

  /** This element times itself. */
  square(): GTElement<C> {
    return this.#sibling(this.#group.double(this.#stored));
  }

  /**
   * The power by an exponent that may be secret. The core runs in constant time and its memory is
   * wiped afterwards; only an exponent given as bytes is constant time from end to end.
   */
  pow(exponent: Scalar): GTElement<C> {
    const checked = checkScalar(this.#group.engine, exponent, 'exponent');
    return this.#sibling(this.#group.multiply(this.#stored, checked));
  }

  /** As `pow`, and faster, but the time depends on the exponent: for public exponents only. */
  powUnsafe(exponent: Scalar): GTElement<C> {
    const checked = checkScalar(this.#group.engine, exponent, 'exponent');
    return this.#sibling(this.#group.multiplyVartime(this.#stored, checked));
  }

  /** Are these the same element? `===` cannot tell. */
  equals(other: GTElement<C>): boolean {
    return this.#group.equals(this.#stored, unwrap(this.#group, other, 'other'));
  }

  /** Is this `GT.ONE`? */
  isOne(): boolean {
    return this.#group.isIdentity(this.#stored);
  }

  /** The 12 coefficients in a layout, by default `'tower'`. */
  toBytes(layout?: GTLayout): Bytes {
    return encode(this.#group, this.#stored, checkLayout(layout));
  }

  /** `toBytes` in lower-case hex, without `0x`. */
  toHex(layout?: GTLayout): string {
    return bytesToHex(this.toBytes(layout));
  }
}

/** GT of one curve: the ways to make an element other than by a pairing. */
export interface GTGroup<C extends string = AnyCurve> extends InstanceTest<GTElement<C>> {
  /** The neutral element. */
  readonly ONE: GTElement<C>;
  /**
   * Reads an element in a layout, by default `'tower'`.
   * @throws `INVALID_ENCODING` or `NOT_IN_SUBGROUP`
   */
  fromBytes(bytes: Uint8Array, layout?: GTLayout): GTElement<C>;
  /** `fromBytes` of hex, with or without `0x`, in either case, with surrounding white space. */
  fromHex(hex: string, layout?: GTLayout): GTElement<C>;
}

/** @internal */
export function createGTGroup<C extends string>(group: RawGroup): GTGroup<C> {
  const fromBytes = (bytes: unknown, layout: unknown): GTElement<C> => {
    const stored = decode(group, checkBytes(bytes, 'bytes'), { formats: [checkLayout(layout)] });
    return new GTElement(group, stored);
  };
  let one: GTElement<C> | undefined;

  return Object.freeze<GTGroup<C>>({
    [Symbol.hasInstance]: instanceTest(group),
    get ONE() {
      return (one ??= new GTElement(group, group.identity()));
    },
    fromBytes,
    fromHex: (hex, layout) => fromBytes(parseHex(hex), layout),
  });
}
