// Packed lists of scalars, each big-endian and below r. Arguments are trusted to be checked.

import { PairkitError } from '../errors.js';
import { integersToBytes } from '../integers.js';
import type { Bytes } from '../types.js';
import { FEWEST_VALUES } from './abi.js';
import type { Address } from './abi.js';
import type { Engine } from './engine.js';
import { Kind } from './group.js';
import type { ScalarListCore } from './abi.js';
import { itemsOf, joinPieces, transformInArena } from './packed.js';
import type { Packed, Transform } from './packed.js';
import { forEachRange, pieceLength } from './pieces.js';

export const SCALAR_SIZE = 32;
const ONE = /* @__PURE__ */ integersToBytes([1n], SCALAR_SIZE);

export interface Products {
  readonly rows: Uint32Array;
  readonly columns: Uint32Array;
  readonly weights: Packed;
}

const items = (list: Uint8Array, offset: number, count: number): Uint8Array =>
  itemsOf(list, SCALAR_SIZE, offset, count);

const shapeOf = ({ length }: Uint8Array) => ({ length: length / SCALAR_SIZE, size: SCALAR_SIZE });

export class RawScalarLists extends Kind<Engine<ScalarListCore>> {
  decode(bytes: Uint8Array, littleEndian: boolean): Packed {
    return this.engine.runAndWipe((core, arena) =>
      joinPieces(arena, shapeOf(bytes), (offset, count) => {
        const at = arena.put(items(bytes, offset, count));
        if (littleEndian) core.scalar_list_swap_bytes(at, count);
        const bad = core.scalar_list_find_unreduced(at, count);
        if (bad === count) return at;
        const message = `${this.title}: a scalar is not below r`;
        throw new PairkitError('INVALID_ENCODING', message, { index: offset + bad });
      }),
    );
  }

  toLittleEndian(a: Packed): Bytes {
    return this.engine.runAndWipe((core, arena) =>
      joinPieces(arena, shapeOf(a), (offset, count) => {
        const at = arena.put(items(a, offset, count));
        core.scalar_list_swap_bytes(at, count);
        return at;
      }),
    );
  }

  /** `b` is as long as `a`, or is one scalar. */
  itemByItem(name: 'add' | 'subtract' | 'multiply', a: Packed, b: Packed): Packed {
    const isLone = b.length === SCALAR_SIZE;
    return this.engine.runAndWipe((core, arena) =>
      joinPieces(arena, { ...shapeOf(a), workBytes: 8 * SCALAR_SIZE }, (offset, count) => {
        const at = arena.put(items(a, offset, count));
        const other = arena.put(isLone ? b : items(b, offset, count));
        core[`scalar_list_${name}`](at, at, other, count, Number(isLone));
        return at;
      }),
    );
  }

  invert(a: Packed): Packed {
    return this.engine.runAndWipe((core, arena) => {
      const workspace = arena.allocate(core.scalar_list_workspace_size(shapeOf(a).length));
      return joinPieces(arena, shapeOf(a), (offset, count) => {
        const at = arena.put(items(a, offset, count));
        core.scalar_list_invert(at, at, count, workspace);
        return at;
      });
    });
  }

  powers(x: Uint8Array, length: number): Packed {
    return this.engine.runAndWipe((core, arena) => {
      const [power, ratio] = [arena.put(ONE), arena.put(x)];
      return joinPieces(arena, { length, size: SCALAR_SIZE }, (_, count) => {
        const at = arena.allocate(count * SCALAR_SIZE);
        core.scalar_list_times_powers(at, 0, count, power, ratio);
        return at;
      });
    });
  }

  /** x to a public exponent. */
  power(x: Uint8Array, exponent: bigint): Uint8Array {
    return this.engine.runAndWipe((core, arena) => {
      const [result, base] = [arena.put(ONE), arena.put(x)];
      for (const bit of exponent.toString(2)) {
        core.scalar_list_multiply(result, result, result, 1, 0);
        if (bit === '1') core.scalar_list_multiply(result, result, base, 1, 0);
      }
      return arena.read(result, SCALAR_SIZE);
    });
  }

  evaluate(a: Packed, z: Uint8Array): Uint8Array {
    const { length } = shapeOf(a);
    return this.engine.runAndWipe((core, arena) => {
      const value = arena.put(new Uint8Array(SCALAR_SIZE));
      const point = arena.put(z);
      const { top } = arena;
      forEachRange(length, pieceLength(SCALAR_SIZE), (fromEnd, count) => {
        const at = arena.put(items(a, length - fromEnd - count, count));
        core.scalar_list_evaluate(value, at, count, point);
        arena.top = top;
      });
      return arena.read(value, SCALAR_SIZE);
    });
  }

  /** The value at z of the polynomial that an inverse transform of one way would give. */
  evaluateValues(a: Packed, z: Uint8Array, how: Transform): Uint8Array {
    const { length } = shapeOf(a);
    if (length < FEWEST_VALUES) return this.evaluate(this.transform(a, how, {}), z);
    return this.engine.runAndWipe((core, arena) => {
      const [at, root, scale] = [z, how.root, how.scale!].map((scalar) => arena.put(scalar));
      core.scalar_list_evaluate_values(at, arena.put(a), length, at, root, scale);
      return arena.read(at, SCALAR_SIZE);
    });
  }

  /** Checks the indexes, on the module's copy of them, which nobody else can change. */
  sumProducts(a: Packed, { rows, columns, weights }: Products, length: number): Packed {
    return this.engine.runAndWipe((core, arena) => {
      const putIndexes = (name: string, list: Uint32Array, offset: number, limit: number) => {
        const at = arena.allocate(list.byteLength);
        const { view } = arena;
        for (let k = 0; k < list.length; k++) {
          const index = list[k];
          if (index >= limit) {
            const message = `${name}: ${index} is not below ${limit}`;
            throw new PairkitError('INVALID_ARGUMENT', message, { index: offset + k });
          }
          view.setUint32(at + 4 * k, index, true);
        }
        return at;
      };
      const sums = arena.allocate(length * SCALAR_SIZE);
      arena.bytes.fill(0, sums, arena.top);
      const vector = arena.put(a);
      const { top } = arena;
      forEachRange(rows.length, pieceLength(SCALAR_SIZE + 8), (offset, count) => {
        core.scalar_list_add_products(
          sums,
          vector,
          putIndexes('rows', rows.subarray(offset, offset + count), offset, length),
          putIndexes(
            'columns',
            columns.subarray(offset, offset + count),
            offset,
            shapeOf(a).length,
          ),
          arena.put(items(weights, offset, count)),
          count,
        );
        arena.top = top;
      });
      return arena.read(sums, length * SCALAR_SIZE);
    });
  }

  /** Item k is multiplied by before^k on its way in, and by after^k on its way out. */
  transform(a: Packed, how: Transform, ratios: { before?: Packed; after?: Packed }): Packed {
    return this.engine.runAndWipe((core, arena) => {
      const timesPowers = (at: Address, ratio?: Packed): Address => {
        const { length } = shapeOf(a);
        if (ratio) core.scalar_list_times_powers(at, at, length, arena.put(ONE), arena.put(ratio));
        return at;
      };
      const workspace = arena.allocate(core.scalar_list_workspace_size(shapeOf(a).length));
      const at = transformInArena(arena, a, how, (list, ...rest) =>
        core.scalar_list_fft(timesPowers(list, ratios.before), ...rest, workspace),
      );
      return arena.read(timesPowers(at, ratios.after), a.length);
    });
  }
}
