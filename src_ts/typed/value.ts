// The wall between users and stored values: private fields keep those in, and no constructor
// works without a Kind, which no user can get.

import { wrongType } from '../checks.js';
import { Kind } from '../raw/group.js';
import type { Stored } from '../raw/group.js';

/** An immutable value that belongs to the curve `C` and is of the kind `K`. */
export abstract class Value<C extends string, K extends string> {
  /** Exists only in the types, where it keeps curves and groups apart. */
  declare protected readonly brand: readonly [C, K];
  readonly #kind: Kind;
  readonly #stored: Stored;

  /** @internal */
  constructor(kind: Kind, stored: Stored) {
    if (!(kind instanceof Kind)) {
      throw new TypeError('pairkit values have no public constructor: use fromBytes');
    }
    this.#kind = kind;
    this.#stored = stored;
  }

  /** The curve and the kind, as in 'bn254 G1'. */
  get [Symbol.toStringTag](): string {
    return #kind in this ? this.#kind.title : 'Object';
  }

  /** @internal */
  static tryUnwrap(kind: Kind, value: unknown): Stored | undefined {
    return typeof value === 'object' && value !== null && #kind in value && value.#kind === kind
      ? value.#stored
      : undefined;
  }
}

/**
 * The stored value inside `value`, if that is a typed value of this kind.
 * @internal
 */
export const { tryUnwrap } = Value;

/**
 * The stored value inside `value`, or a TypeError that names the argument.
 * @internal
 */
export function unwrap(kind: Kind, value: unknown, name: string, index?: number): Stored {
  const stored = tryUnwrap(kind, value);
  if (!stored) throw wrongType(name, kind.title, value, index);
  return stored;
}

/** What G1, G2, GT and MillerProduct have in common with classes. */
export interface InstanceTest<T> {
  /** Makes `instanceof` work. It is false for a value of another group or curve. */
  [Symbol.hasInstance](value: unknown): value is T;
}

/** @internal */
export function instanceTest<T>(kind: Kind): (value: unknown) => value is T {
  return (value): value is T => tryUnwrap(kind, value) !== undefined;
}
