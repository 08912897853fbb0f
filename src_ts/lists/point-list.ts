import { checkList, checkObject, MAX_POINTS } from '../checks.js';
import { PairkitError } from '../errors.js';
import type { Engine } from '../raw/engine.js';
import type { RawGroup, Stored } from '../raw/group.js';
import type { PointListCore } from '../raw/abi.js';
import type { Packed } from '../raw/packed.js';
import { PIECE_BYTES } from '../raw/pieces.js';
import { RawPointLists } from '../raw/point-lists.js';
import type { Table } from '../raw/point-lists.js';
import { checkPointFormat, Point } from '../typed/point.js';
import { instanceTest, unwrap } from '../typed/value.js';
import type { InstanceTest } from '../typed/value.js';
import type { AnyCurve, Bytes, GroupName, PointFormat } from '../types.js';
import { checkSameLength } from './fr-list.js';
import type { ScalarList } from './fr-list.js';
import {
  checkEncodings,
  checkInteger,
  joinLists,
  kindsOfMakers,
  PackedList,
} from './packed-list.js';
import type { ListKind } from './packed-list.js';
import type { FftOptions, ScalarKind } from './scalar-kind.js';

/** A typed array can be no longer in some engines. */
const MAX_TABLE_BYTES = 2 ** 31 - 1;

/** @internal */
export class PointKind extends RawPointLists implements ListKind {
  readonly limit = MAX_POINTS;
  readonly scalars: ScalarKind;

  constructor(
    engine: Engine<PointListCore>,
    group: RawGroup,
    name: GroupName,
    scalars: ScalarKind,
  ) {
    super(engine, group, `${name}List`);
    this.scalars = scalars;
  }

  /** The shares of a long list need no copy, but a few points should not keep it alive. */
  part(view: Packed): Packed {
    return view.length < PIECE_BYTES / 16 ? view.slice() : view;
  }
}

interface Contents {
  readonly packed: Packed;
  /** Is every point known to be in the subgroup? */
  readonly isChecked: boolean;
  readonly table?: Table;
}

/**
 * A list of up to 2^22 points of G1 or G2. The time of a call may depend on its points and scalars,
 * and the call wipes them from the module.
 */
export class PointList<
  C extends string = AnyCurve,
  G extends GroupName = GroupName,
> extends PackedList<C, `${G}List`, Point<C, G>> {
  readonly #kind: PointKind;
  readonly #contents: Contents;

  /** @internal */
  constructor(kind: PointKind, contents: Contents) {
    super(kind, contents.packed);
    this.#kind = kind;
    this.#contents = contents;
  }

  /** @internal */
  protected derive(packed: Packed): this {
    return new PointList(this.#kind, { packed, isChecked: this.#contents.isChecked }) as this;
  }

  /** The one way out of a list, so that no `Point` is ever outside the subgroup. */
  #release(stored: Stored, index?: number): Point<C, G> {
    const kind = this.#kind;
    if (this.#contents.isChecked || kind.isInSubgroup(stored)) return new Point(kind.group, stored);
    const message = `${kind.title}: an unchecked list has a point outside the subgroup of order r`;
    throw new PairkitError('NOT_IN_SUBGROUP', message, { index });
  }

  /** @internal */
  protected itemAt(index: number): Point<C, G> {
    return this.#release(this.#kind.unpack(this.#contents.packed, index), index);
  }

  /**
   * Not through a `Point`, which an unchecked list may refuse.
   * @internal
   */
  protected showItem(index: number): string {
    return this.slice(index, index + 1).toString();
  }

  /** The points' encodings in a row, by default `'compressed'`. */
  toBytes(format: PointFormat = 'compressed'): Bytes {
    return this.#kind.encode(this.#contents.packed, checkPointFormat(format));
  }

  /** The sum of the points. That of none is `ZERO`. */
  sum(): Point<C, G> {
    return this.#release(this.#kind.msm(this.#contents.packed));
  }

  /** The sum of scalars[i] points[i]. Zeros, ones and other small scalars cost less. */
  msm(scalars: ScalarList<C>): Point<C, G> {
    const kind = this.#kind;
    const weights = unwrap(kind.scalars, scalars, 'scalars');
    checkSameLength('scalars', weights.length / kind.scalars.size, this.length);
    return this.#release(kind.msm(this.#contents.packed, weights, this.#contents.table));
  }

  /**
   * An equal list whose `msm` is faster, by a table of multiples. Making it takes as long as five to
   * ten MSMs. The gain is largest for short lists.
   * @param options.maxBytes The most memory for the table, by default 16 MiB.
   */
  precompute(options: { readonly maxBytes?: number } = {}): PointList<C, G> {
    const { maxBytes = 16 << 20 } = checkObject(options, 'options');
    const room = checkInteger(maxBytes, 'maxBytes');
    if (room < 0) throw new PairkitError('INVALID_ARGUMENT', `maxBytes: ${room} is negative`);
    const table = this.#kind.makeTable(this.#contents.packed, Math.min(room, MAX_TABLE_BYTES));
    return new PointList(this.#kind, { ...this.#contents, table });
  }

  #transform(name: 'fft' | 'ifft', options: FftOptions): PointList<C, G> {
    const kind = this.#kind;
    const how = kind.scalars.planTransform(name, this.length, options);
    if ('shift' in options && options.shift !== undefined) {
      throw new PairkitError('INVALID_ARGUMENT', 'shift: only a list of scalars takes one');
    }
    return this.derive(kind.transform(this.#contents.packed, how));
  }

  /**
   * Item k is the sum of root^(j k) points[j].
   * @throws `INVALID_ARGUMENT` unless the length is a power of two
   */
  fft(options: FftOptions = {}): PointList<C, G> {
    return this.#transform('fft', options);
  }

  /** The inverse of `fft` with the same options. */
  ifft(options: FftOptions = {}): PointList<C, G> {
    return this.#transform('ifft', options);
  }

  /**
   * For constants of the package, whose points a test has checked.
   * @internal
   */
  static vouchFor<L extends PointList<string>>(list: L): L {
    return new PointList(list.#kind, { ...list.#contents, isChecked: true }) as L;
  }

  /**
   * `msm` as uncompressed bytes, of which it leaves no other copy: for scalars that are secret.
   * @internal
   */
  static encodeMsm(list: PointList, scalars: ScalarList): Bytes {
    const sum = list.msm(scalars);
    try {
      return sum.toBytes('uncompressed');
    } finally {
      unwrap(list.#kind.group, sum, 'sum').fill(0);
    }
  }

  /**
   * For a pool. Gives nothing unless `value` is a list of points.
   * @internal
   */
  static partsOf(value: unknown): { kind: PointKind; packed: Packed } | undefined {
    if (typeof value !== 'object' || value === null || !(#kind in value)) return undefined;
    return { kind: value.#kind, packed: value.#contents.packed };
  }

  /** @internal */
  static isChecked(list: PointList<string>): boolean {
    return list.#contents.isChecked;
  }
}

/** Every way to make a list of points of G1 or G2. */
export interface PointListMaker<
  C extends string = AnyCurve,
  G extends GroupName = GroupName,
> extends InstanceTest<PointList<C, G>> {
  /** These points. */
  from(points: readonly Point<C, G>[]): PointList<C, G>;
  /**
   * Reads encodings in a row, by default `'compressed'`, and checks range, curve and subgroup.
   * @throws `INVALID_ENCODING`, `NOT_ON_CURVE` or `NOT_IN_SUBGROUP`, with the bad `index`
   */
  fromBytes(bytes: Uint8Array, format?: PointFormat): PointList<C, G>;
  /**
   * For your own data: `fromBytes` without the subgroup test. Each `Point` that comes out of the
   * list is tested instead, and throws `NOT_IN_SUBGROUP` if it fails. Sums and transforms of a list
   * with a bad point have no meaning. `'zkey'` is the form of points in snarkjs's proving keys.
   */
  fromBytesUnchecked(bytes: Uint8Array, format?: PointFormat | 'zkey'): PointList<C, G>;
  /** The points of these lists, one list after the other. */
  concat(lists: readonly PointList<C, G>[]): PointList<C, G>;
}

/** @internal */
export function definePointLists<C extends string, G extends GroupName>(
  kind: PointKind,
): PointListMaker<C, G> {
  const wrap = (packed: Packed, isChecked: boolean): PointList<C, G> =>
    new PointList(kind, { packed, isChecked });
  const decode = (bytes: unknown, format: PointFormat | 'zkey', check: boolean): PointList<C, G> =>
    wrap(kind.decode(checkEncodings(kind, bytes, kind.encodedSize(format)), format, check), check);
  const maker = Object.freeze<PointListMaker<C, G>>({
    [Symbol.hasInstance]: instanceTest(kind),
    from(points) {
      const stored = checkList(points, 'points', kind.limit, (point, name, i) =>
        unwrap(kind.group, point, name, i),
      );
      return wrap(kind.pack(stored), true);
    },
    fromBytes: (bytes, format = 'compressed') => decode(bytes, checkPointFormat(format), true),
    fromBytesUnchecked: (bytes, format = 'compressed') =>
      decode(bytes, format === 'zkey' ? format : checkPointFormat(format), false),
    concat(lists) {
      const parts = checkList(lists, 'lists', kind.limit, (list) => list as PointList<C, G>);
      return wrap(joinLists(kind, parts), parts.every(PointList.isChecked));
    },
  });
  kindsOfMakers.set(maker, kind);
  return maker;
}
