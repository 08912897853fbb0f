// What the lists of scalars and of points have in common.

import { bytesToHex } from '@noble/hashes/utils.js';
import { checkBytes, checkList, wrongType } from '../checks.js';
import { PairkitError } from '../errors.js';
import type { Kind } from '../raw/group.js';
import { areEqual, gather } from '../raw/packed.js';
import type { Packed } from '../raw/packed.js';
import { showBytes } from '../typed/show-bytes.js';
import { unwrap, Value } from '../typed/value.js';
import type { Bytes } from '../types.js';

/** V8's strings end just below 2^29 characters. */
const TOO_LONG_FOR_HEX = 2 ** 28;
const ITEMS_SHOWN = 8;

/** @internal */
export interface ListKind extends Kind {
  /** The length of a packed item. */
  readonly size: number;
  /** The most items in a list. */
  readonly limit: number;
  /** What a slice holds, given a view of its items. */
  part(view: Packed): Packed;
}

/**
 * The kind that `FrList`, `G1List` or `G2List` makes, for a pool.
 * @internal
 */
export const kindsOfMakers = new WeakMap<object, ListKind>();

/** @internal */
export function checkInteger(value: unknown, name: string, index?: number): number {
  if (typeof value !== 'number') throw wrongType(name, 'number', value, index);
  if (Number.isSafeInteger(value)) return value;
  throw new PairkitError('INVALID_ARGUMENT', `${name}: ${value} is not a whole number`, { index });
}

/** @internal */
export function checkLength({ limit }: ListKind, value: unknown, name: string): number {
  const length = checkInteger(value, name);
  if (length < 0) throw new PairkitError('INVALID_ARGUMENT', `${name}: ${length} is negative`);
  if (length <= limit) return length;
  throw new PairkitError('TOO_LARGE', `${name}: ${length} items, but the limit is ${limit}`);
}

/**
 * Bytes that hold whole encodings of `size` bytes, and not too many.
 * @internal
 */
export function checkEncodings(kind: ListKind, value: unknown, size: number): Uint8Array {
  const bytes = checkBytes(value, 'bytes');
  const index = checkLength(kind, Math.floor(bytes.length / size), 'bytes');
  if (bytes.length % size === 0) return bytes;
  const message = `${kind.title}: expected ${size} bytes for each item, but the last has ${bytes.length % size}`;
  throw new PairkitError('INVALID_ENCODING', message, { index });
}

/** @internal */
export function joinLists(kind: ListKind, lists: unknown): Packed {
  const parts = checkList(lists, 'lists', kind.limit, (list, name, i) =>
    unwrap(kind, list, name, i),
  );
  const bytes = parts.reduce((sum, { length }) => sum + length, 0);
  const joined = new Uint8Array(checkLength(kind, bytes / kind.size, 'lists') * kind.size);
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/**
 * The binary logarithm of a length.
 * @internal
 */
export function bitsOf(length: number, name: string): number {
  const bits = 31 - Math.clz32(length);
  if (length === 2 ** bits) return bits;
  throw new PairkitError('INVALID_ARGUMENT', `${name}: the length ${length} is no power of two`);
}

/** An immutable list in one packed buffer. */
export abstract class PackedList<C extends string, K extends string, Item> extends Value<C, K> {
  readonly #kind: ListKind;
  readonly #packed: Packed;

  /** @internal */
  constructor(kind: ListKind, packed: Packed) {
    super(kind, packed);
    this.#kind = kind;
    this.#packed = packed;
    showBytes(this);
  }

  /**
   * A list of the same kind with these items, which come from this one.
   * @internal
   */
  protected abstract derive(packed: Packed): this;
  /** @internal */
  protected abstract itemAt(index: number): Item;
  /** @internal */
  protected abstract showItem(index: number): string;
  abstract toBytes(): Bytes;

  /** The number of items. */
  get length(): number {
    return this.#packed.length / this.#kind.size;
  }

  #position(value: unknown, name: string, index?: number): number {
    const position = checkInteger(value, name, index);
    const { length } = this;
    if (position >= -length && position < length) return (position + length) % length;
    const message = `${name}: ${position} is outside a list of ${length}`;
    throw new PairkitError('INVALID_ARGUMENT', message, { index: index ?? position });
  }

  /**
   * One item. A negative index counts from the end.
   * @throws `INVALID_ARGUMENT` outside the list
   */
  at(index: number): Item {
    return this.itemAt(this.#position(index, 'index'));
  }

  /** The items from `start` up to `end`, which count as in an array's `slice`. */
  slice(start = 0, end = this.length): this {
    const { size } = this.#kind;
    const [from, to] = [checkInteger(start, 'start'), checkInteger(end, 'end')];
    return this.derive(this.#kind.part(this.#packed.subarray(from * size, to * size)));
  }

  /** The items at these indexes, in their order. An index may repeat. */
  pick(indexes: readonly number[]): this {
    const { size, limit } = this.#kind;
    const positions = checkList(indexes, 'indexes', limit, (index, name, i) =>
      this.#position(index, name, i),
    );
    return this.derive(gather(this.#packed, size, new Uint32Array(positions)));
  }

  /** Moves each item to its index with the bits reversed. The length must be a power of two. */
  bitReverse(): this {
    const { length } = this;
    const bits = bitsOf(length, 'bitReverse');
    const reversed = new Uint32Array(length);
    for (let k = 1; k < length; k++)
      reversed[k] = (reversed[k >> 1] >> 1) | ((k & 1) << (bits - 1));
    return this.derive(gather(this.#packed, this.#kind.size, reversed));
  }

  /** Do both have the same items in the same order? */
  equals(other: this): boolean {
    return areEqual(this.#packed, unwrap(this.#kind, other, 'other'));
  }

  *[Symbol.iterator](): IterableIterator<Item> {
    for (let index = 0; index < this.length; index++) yield this.itemAt(index);
  }

  /**
   * `toBytes` in lower-case hex, which is also the list's JSON.
   * @throws `TOO_LARGE` from 256 MiB of bytes
   */
  override toString(): string {
    if (this.length * this.slice(0, 1).toBytes().length >= TOO_LONG_FOR_HEX) {
      const message = `${this.#kind.title}: 256 MiB or more do not fit a string: use toBytes`;
      throw new PairkitError('TOO_LARGE', message);
    }
    return bytesToHex(this.toBytes());
  }

  toJSON(): string {
    return this.toString();
  }

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    const { length } = this;
    const items = Array.from({ length: Math.min(length, ITEMS_SHOWN) }, (_, i) => this.showItem(i));
    if (length > ITEMS_SHOWN) items.push(`... ${length - ITEMS_SHOWN} more`);
    return `${this.#kind.title}(${length}) [${items.join(', ')}]`;
  }
}
