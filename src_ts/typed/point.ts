import { bytesToHex } from '@noble/hashes/utils.js';
import { checkChoice } from '../checks.js';
import { encode } from '../raw/codec.js';
import { curveOfKind } from '../raw/curve.js';
import type { Kind, RawGroup, Stored } from '../raw/group.js';
import { prepare } from '../raw/pairing.js';
import { checkScalar } from '../raw/scalars.js';
import type { Affine, AnyCurve, Bytes, GroupName, PointFormat, Scalar } from '../types.js';
import { toAffine } from './coordinates.js';
import { HexValue } from './hex-value.js';
import { unwrap } from './value.js';

const FORMATS = ['compressed', 'uncompressed', 'evm', 'arkworks', 'arkworks-uncompressed'] as const;

/** @internal */
export function checkPointFormat(format: unknown): PointFormat {
  return checkChoice(format, 'format', FORMATS);
}

/** A G2 point with its share of the Miller loop done. It stands for the point in any pair. */
export class PreparedG2<C extends string = AnyCurve> extends HexValue<C, 'PreparedG2'> {
  readonly #point: G2Point<C>;

  /** @internal */
  constructor(kind: Kind, lines: Stored, point: G2Point<C>) {
    super(kind, lines);
    this.#point = point;
  }

  /** The hex of the point. */
  toHex(): string {
    return this.#point.toHex();
  }

  /** @internal */
  static pointOf(prepared: PreparedG2): G2Point {
    return prepared.#point;
  }
}

/** An element of G1 or G2. It is always on the curve and in the subgroup of order r. */
export class Point<C extends string = AnyCurve, G extends GroupName = GroupName> extends HexValue<
  C,
  G
> {
  readonly #group: RawGroup;
  readonly #stored: Stored;

  /** @internal */
  constructor(group: RawGroup, stored: Stored) {
    super(group, stored);
    this.#group = group;
    this.#stored = stored;
  }

  #sibling(stored: Stored): Point<C, G> {
    return new Point(this.#group, stored);
  }

  /** The sum. Equal points, opposite points and infinity are all fine. */
  add(other: Point<C, G>): Point<C, G> {
    return this.#sibling(this.#group.add(this.#stored, unwrap(this.#group, other, 'other')));
  }

  /** This point minus the other. */
  subtract(other: Point<C, G>): Point<C, G> {
    return this.#sibling(this.#group.subtract(this.#stored, unwrap(this.#group, other, 'other')));
  }

  /** The opposite point. */
  negate(): Point<C, G> {
    return this.#sibling(this.#group.negate(this.#stored));
  }

  /** Twice this point. */
  double(): Point<C, G> {
    return this.#sibling(this.#group.double(this.#stored));
  }

  /**
   * The multiple by a scalar that may be secret. The core runs in constant time and its memory is
   * wiped afterwards; only a scalar given as bytes is constant time from end to end.
   */
  multiply(scalar: Scalar): Point<C, G> {
    const checked = checkScalar(this.#group.engine, scalar, 'scalar');
    return this.#sibling(this.#group.multiply(this.#stored, checked));
  }

  /** As `multiply`, and faster, but the time depends on the scalar: for public scalars only. */
  multiplyUnsafe(scalar: Scalar): Point<C, G> {
    const checked = checkScalar(this.#group.engine, scalar, 'scalar');
    return this.#sibling(this.#group.multiplyVartime(this.#stored, checked));
  }

  /** Are these the same point? `===` cannot tell. */
  equals(other: Point<C, G>): boolean {
    return this.#group.equals(this.#stored, unwrap(this.#group, other, 'other'));
  }

  /** Is this the point at infinity? */
  is0(): boolean {
    return this.#group.isIdentity(this.#stored);
  }

  /** G2 only: precomputes the lines, for a point that takes part in many pairings. */
  prepare(this: Point<C, 'G2'>): PreparedG2<C> {
    const curve = curveOfKind(this.#group);
    return new PreparedG2(curve.prepared, prepare(curve, unwrap(curve.G2, this, 'prepare')), this);
  }

  /** The coordinates: bigints in G1, `{ c0, c1 }` in G2, and all zero for infinity. */
  toAffine(): Affine<G> {
    return toAffine(this.#group, this.#stored) as Affine<G>;
  }

  /** The one encoding of this point in a format, by default `'compressed'`. */
  toBytes(format: PointFormat = 'compressed'): Bytes {
    return encode(this.#group, this.#stored, checkPointFormat(format));
  }

  /** `toBytes` in lower-case hex, without `0x`. */
  toHex(format?: PointFormat): string {
    return bytesToHex(this.toBytes(format));
  }
}

/** An element of G1, the group on the curve over Fp. */
export type G1Point<C extends string = AnyCurve> = Point<C, 'G1'>;
/** An element of G2, the group on the twist over Fp2. */
export type G2Point<C extends string = AnyCurve> = Point<C, 'G2'>;
