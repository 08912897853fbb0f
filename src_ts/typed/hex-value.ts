// Deep comparisons and clones see only own, enumerable properties. Encoding each result would take
// several times as long as the group law, and even defining a getter on it adds a quarter. So the
// property is a Proxy, which is cheap to make and encodes the value when someone first looks.

import type { Kind, Stored } from '../raw/group.js';
import { Value } from './value.js';

/** Holds the value until then, and its hex afterwards. */
interface Pending {
  hex: string | { toHex(): string };
}

function settle(target: Pending): Pending {
  if (typeof target.hex !== 'string') target.hex = target.hex.toHex();
  return Object.freeze(target);
}

const SETTLE_ON_READING: ProxyHandler<Pending> = {
  get: (target, key) => Reflect.get(settle(target), key),
  getOwnPropertyDescriptor: (target, key) => Reflect.getOwnPropertyDescriptor(settle(target), key),
};

/** A value that shows as its hex in text, JSON, logs and deep comparisons. */
export abstract class HexValue<C extends string, K extends string> extends Value<C, K> {
  /**
   * It also makes `structuredClone` throw, as it should: a clone would have no methods.
   * @internal
   */
  declare readonly encoding: { readonly hex: string };

  /** @internal */
  constructor(kind: Kind, stored: Stored) {
    super(kind, stored);
    // No class field: once V8 has seen five subclasses, defining one takes ten times as long.
    this.encoding = new Proxy({ hex: this }, SETTLE_ON_READING) as { readonly hex: string };
  }

  /** The default encoding in lower-case hex, without `0x`. */
  abstract toHex(): string;

  // These read `encoding`, so they also work on the copies that test runners make for their reports.

  /** The same as `toHex()`. */
  override toString(): string {
    return this.encoding.hex;
  }

  /** The same as `toHex()`. */
  toJSON(): string {
    return this.encoding.hex;
  }

  /** @internal */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `${this[Symbol.toStringTag]} ${this.encoding?.hex}`;
  }
}
