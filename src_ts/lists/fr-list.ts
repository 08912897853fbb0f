import { checkList, checkObject, wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import { itemsOf } from '../raw/packed.js';
import type { Packed } from '../raw/packed.js';
import { SCALAR_SIZE } from '../raw/scalar-lists.js';
import { instanceTest, tryUnwrap, unwrap } from '../typed/value.js';
import type { InstanceTest } from '../typed/value.js';
import type { AnyCurve, Bytes, Scalar } from '../types.js';
import {
  bitsOf,
  checkEncodings,
  checkLength,
  joinLists,
  kindsOfMakers,
  PackedList,
} from './packed-list.js';
import type { FftOptions, ScalarKind } from './scalar-kind.js';

export interface CosetFftOptions extends FftOptions {
  /** Not 0. The polynomial's values are then those at shift root^k. Not with `interleaved`. */
  readonly shift?: Scalar;
}

/** The entries of a matrix that are not 0. Those at the same place add up. */
export interface SparseMatrix<C extends string = AnyCurve> {
  readonly rows: Uint32Array;
  readonly columns: Uint32Array;
  readonly weights: ScalarList<C>;
  /** The number of rows. */
  readonly length: number;
}

/** @internal */
export function checkSameLength(name: string, length: number, expected: number): void {
  if (length === expected) return;
  const message = `${name}: expected ${expected} items, got ${length}`;
  throw new PairkitError('INVALID_ARGUMENT', message, { index: Math.min(length, expected) });
}

function isLittleEndian(options: unknown): boolean {
  const { littleEndian = false } = checkObject(options, 'options');
  if (typeof littleEndian !== 'boolean') throw wrongType('littleEndian', 'boolean', littleEndian);
  return littleEndian;
}

function checkIndexes(value: unknown, name: string, length: number): Uint32Array {
  const isIndexes =
    ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === 'Uint32Array';
  if (!isIndexes) throw wrongType(name, 'Uint32Array', value);
  checkSameLength(name, (value as Uint32Array).length, length);
  return value as Uint32Array;
}

/**
 * A list of up to 2^24 scalars, each from 0 to r - 1. The time of a call may depend on them, and
 * the call wipes them from the module.
 */
export class ScalarList<C extends string = AnyCurve> extends PackedList<C, 'FrList', bigint> {
  readonly #kind: ScalarKind;
  readonly #packed: Packed;

  /** @internal */
  constructor(kind: ScalarKind, packed: Packed) {
    super(kind, packed);
    this.#kind = kind;
    this.#packed = packed;
  }

  /** @internal */
  protected derive(packed: Packed): this {
    return new ScalarList(this.#kind, packed) as this;
  }

  /** @internal */
  protected itemAt(index: number): bigint {
    return this.#kind.toBigint(itemsOf(this.#packed, SCALAR_SIZE, index, 1));
  }

  /** @internal */
  protected showItem(index: number): string {
    return `${this.itemAt(index)}n`;
  }

  /** 32 bytes for each item, by default big-endian. */
  toBytes(options: { readonly littleEndian?: boolean } = {}): Bytes {
    return isLittleEndian(options) ? this.#kind.toLittleEndian(this.#packed) : this.#packed.slice();
  }

  #itemByItem(name: 'add' | 'subtract' | 'multiply', other: unknown): ScalarList<C> {
    const kind = this.#kind;
    const isLone = typeof other === 'bigint' || ArrayBuffer.isView(other);
    const operand = isLone ? kind.lone(other, 'other') : tryUnwrap(kind, other);
    if (!operand) throw wrongType('other', `${kind.title}, bigint or Uint8Array`, other);
    if (!isLone) checkSameLength('other', operand.length / SCALAR_SIZE, this.length);
    return this.derive(kind.itemByItem(name, this.#packed, operand));
  }

  /** Item by item, with a list of the same length or with one scalar. */
  add(other: ScalarList<C> | Scalar): ScalarList<C> {
    return this.#itemByItem('add', other);
  }

  /** As `add`. */
  subtract(other: ScalarList<C> | Scalar): ScalarList<C> {
    return this.#itemByItem('subtract', other);
  }

  /** As `add`. */
  multiply(other: ScalarList<C> | Scalar): ScalarList<C> {
    return this.#itemByItem('multiply', other);
  }

  /** The inverse of each item, for about three products each. 0 stays 0. */
  invert(): ScalarList<C> {
    return this.derive(this.#kind.invert(this.#packed));
  }

  /** The value at `z` of the polynomial with these coefficients, lowest first. */
  evaluate(z: Scalar): bigint {
    const kind = this.#kind;
    return kind.toBigint(kind.evaluate(this.#packed, kind.lone(z, 'z')));
  }

  /** `ifft().evaluate(z)`, in less time: the items are a polynomial's values, as `fft` gives them. */
  evaluateValues(z: Scalar): bigint {
    const kind = this.#kind;
    bitsOf(this.length, 'evaluateValues');
    const how = kind.planTransform('ifft', this.length, {});
    return kind.toBigint(kind.evaluateValues(this.#packed, kind.lone(z, 'z'), how));
  }

  /** The sum of the items. */
  sum(): bigint {
    return this.evaluate(1n);
  }

  /** The matrix times this list: item rows[k] of the result gains weights[k] this[columns[k]]. */
  combine(matrix: SparseMatrix<C>): ScalarList<C> {
    const kind = this.#kind;
    const given = checkObject(matrix, 'matrix');
    const weights = unwrap(kind, given.weights, 'weights');
    const rows = checkIndexes(given.rows, 'rows', weights.length / SCALAR_SIZE);
    const columns = checkIndexes(given.columns, 'columns', rows.length);
    const length = checkLength(kind, given.length, 'length');
    return this.derive(kind.sumProducts(this.#packed, { rows, columns, weights }, length));
  }

  #checkShift({ shift }: CosetFftOptions, ways: number): Packed | undefined {
    if (shift === undefined) return undefined;
    const packed = this.#kind.lone(shift, 'shift');
    if (ways === 1 && packed.some(Boolean)) return packed;
    const reason = ways === 1 ? 'must not be 0' : 'does not go with `interleaved`';
    throw new PairkitError('INVALID_ARGUMENT', `shift: ${reason}`);
  }

  /**
   * From a polynomial's n coefficients to its values: item k is the one at shift root^k.
   * @throws `INVALID_ARGUMENT` unless n is a power of two
   */
  fft(options: CosetFftOptions = {}): ScalarList<C> {
    const kind = this.#kind;
    const how = kind.planTransform('fft', this.length, options);
    const shift = this.#checkShift(options, how.ways);
    return this.derive(kind.transform(this.#packed, how, { before: shift }));
  }

  /** The inverse of `fft` with the same options. */
  ifft(options: CosetFftOptions = {}): ScalarList<C> {
    const kind = this.#kind;
    const how = kind.planTransform('ifft', this.length, options);
    const shift = this.#checkShift(options, how.ways);
    return this.derive(kind.transform(this.#packed, how, { after: shift && kind.invert(shift) }));
  }

  /**
   * For a pool to send, and for the prover to wipe a list that no user has seen.
   * @internal
   */
  static packedOf(list: ScalarList<string>): Packed {
    return list.#packed;
  }
}

/** Every way to make a list of scalars. */
export interface ScalarListMaker<C extends string = AnyCurve> extends InstanceTest<ScalarList<C>> {
  /** These scalars, modulo r. */
  from(scalars: readonly Scalar[]): ScalarList<C>;
  /**
   * Reads 32 bytes for each item, by default big-endian.
   * @throws `INVALID_ENCODING` with the `index` of an item that is cut short, or is r or more
   */
  fromBytes(bytes: Uint8Array, options?: { readonly littleEndian?: boolean }): ScalarList<C>;
  /** 1, x, x^2 and so on. */
  powers(x: Scalar, count: number): ScalarList<C>;
  /** That many zeros. */
  zeros(count: number): ScalarList<C>;
  /** The items of these lists, one list after the other. */
  concat(lists: readonly ScalarList<C>[]): ScalarList<C>;
}

/** @internal */
export function defineScalarLists<C extends string>(kind: ScalarKind): ScalarListMaker<C> {
  const wrap = (packed: Packed): ScalarList<C> => new ScalarList(kind, packed);
  const maker = Object.freeze<ScalarListMaker<C>>({
    [Symbol.hasInstance]: instanceTest(kind),
    from: (scalars) =>
      wrap(kind.pack(checkList(scalars, 'scalars', kind.limit, kind.checkItem.bind(kind)))),
    fromBytes(bytes, options = {}) {
      const littleEndian = isLittleEndian(options);
      return wrap(kind.decode(checkEncodings(kind, bytes, SCALAR_SIZE), littleEndian));
    },
    powers: (x, count) => wrap(kind.powers(kind.lone(x, 'x'), checkLength(kind, count, 'count'))),
    zeros: (count) => wrap(new Uint8Array(checkLength(kind, count, 'count') * SCALAR_SIZE)),
    concat: (lists) => wrap(joinLists(kind, lists)),
  });
  kindsOfMakers.set(maker, kind);
  return maker;
}
