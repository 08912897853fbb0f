// What the readers of other provers' formats share.

import { PairkitError } from '../../errors.js';
import { integersToBytes } from '../../integers.js';
import type { Format } from '../../raw/abi.js';
import { decode, decodeList, encodedSize } from '../../raw/codec.js';
import type { RawCurve } from '../../raw/curve.js';
import type { RawGroup, Stored } from '../../raw/group.js';
import { Cursor } from '../cursor.js';
import { decodePoint, naming, readCoordinate } from '../json.js';

/** How a tool writes a key, or a proof. Some tools have only one of the two ways. */
export interface Reader<Points> {
  fromBytes?(curve: RawCurve, bytes: Uint8Array): Points;
  fromJson?(curve: RawCurve, json: Record<string, unknown>): Points;
}

/** A cursor over points that are all in one format. */
export class PointCursor extends Cursor {
  readonly #format: Format;

  constructor(bytes: Uint8Array, order: 'little-endian' | 'big-endian', format: Format) {
    super(bytes, order);
    this.#format = format;
  }

  point(group: RawGroup, field: string): Stored {
    const bytes = this.take(encodedSize(group, this.#format), field);
    return naming(field, () => decode(group, bytes, { formats: [this.#format] }));
  }

  /** `count` items of `size` bytes each. */
  items(count: number, size: number, limit: number, field: string): Uint8Array[] {
    const bytes = this.take(count * size, field);
    if (count > limit) {
      throw new PairkitError('TOO_LARGE', `${field}: ${count} items, but the limit is ${limit}`);
    }
    return Array.from({ length: count }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
  }

  points(group: RawGroup, count: number, limit: number, field: string): Stored[] {
    const encodings = this.items(count, encodedSize(group, this.#format), limit, field);
    return naming(field, () => decodeList(group, encodings, { formats: [this.#format] }));
  }
}

/** The point with the coordinates x and y, where all zero is infinity. */
export function readAffine(group: RawGroup, [x, y]: readonly unknown[], field: string): Stored {
  const coefficients = [
    ...readCoordinate(group, x, `${field}, x`),
    ...readCoordinate(group, y, `${field}, y`),
  ];
  return decodePoint(group, integersToBytes(coefficients, group.engine.fieldSize), field);
}
