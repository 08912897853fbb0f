import { bytesToHex } from '@noble/hashes/utils.js';
import { checkBytes } from '../checks.js';
import { parseHex } from '../hex.js';
import { decode, encode } from '../raw/codec.js';
import { curveOfKind } from '../raw/curve.js';
import type { RawGroup, Stored } from '../raw/group.js';
import { finalExponentiate } from '../raw/pairing.js';
import type { AnyCurve, Bytes } from '../types.js';
import { GTElement } from './gt.js';
import { HexValue } from './hex-value.js';
import { instanceTest, unwrap } from './value.js';
import type { InstanceTest } from './value.js';

/** A product of pairings before its final exponentiation, so that workers can share the pairs. */
export class MillerProduct<C extends string = AnyCurve> extends HexValue<C, 'MillerProduct'> {
  readonly #group: RawGroup;
  readonly #stored: Stored;

  /** @internal */
  constructor(group: RawGroup, stored: Stored) {
    super(group, stored);
    this.#group = group;
    this.#stored = stored;
  }

  /** The Miller product of the pairs of both. */
  multiply(other: MillerProduct<C>): MillerProduct<C> {
    const group = this.#group;
    return new MillerProduct(group, group.add(this.#stored, unwrap(group, other, 'other')));
  }

  /** The product of the pairings. */
  finalExponentiate(): GTElement<C> {
    const curve = curveOfKind(this.#group);
    return new GTElement(curve.GT, finalExponentiate(curve, this.#stored));
  }

  /** Bytes for `MillerProduct.fromBytes`. They are not canonical, so do not compare or hash them. */
  toBytes(): Bytes {
    return encode(this.#group, this.#stored, 'tower');
  }

  /** `toBytes` in lower-case hex, without `0x`. */
  toHex(): string {
    return bytesToHex(this.toBytes());
  }
}

/** Reads the Miller products of one curve. */
export interface MillerProductReader<C extends string = AnyCurve> extends InstanceTest<
  MillerProduct<C>
> {
  /**
   * Checks the range and refuses 0, and can check no more: whoever makes the bytes decides the
   * final result. Take them only from a worker that you trust.
   */
  fromBytes(bytes: Uint8Array): MillerProduct<C>;
  /** `fromBytes` of hex, with or without `0x`, in either case, with surrounding white space. */
  fromHex(hex: string): MillerProduct<C>;
}

/** @internal */
export function createMillerProductReader<C extends string>(
  group: RawGroup,
): MillerProductReader<C> {
  const options = { formats: ['tower'], skipSubgroupCheck: true } as const;
  const fromBytes = (bytes: unknown): MillerProduct<C> =>
    new MillerProduct(group, decode(group, checkBytes(bytes, 'bytes'), options));
  return Object.freeze<MillerProductReader<C>>({
    [Symbol.hasInstance]: instanceTest(group),
    fromBytes,
    fromHex: (hex) => fromBytes(parseHex(hex)),
  });
}
