// Packed lists of points of one group. Arguments are trusted to be checked.

import { sha256 } from '@noble/hashes/sha2.js';
import { hashedWeights, WEIGHT_BYTES } from '../batch-weights.js';
import { PairkitError } from '../errors.js';
import type { Bytes } from '../types.js';
import { FORMAT_ID, STATUS } from './abi.js';
import type { Address, Format } from './abi.js';
import type { Arena } from './arena.js';
import { FAILURES } from './codec.js';
import type { Engine } from './engine.js';
import { Kind } from './group.js';
import type { RawGroup, Stored } from './group.js';
import type { PointListCore } from './abi.js';
import { itemsOf, joinPieces, transformInArena } from './packed.js';
import type { Packed, Transform } from './packed.js';
import { forEachRange, pieceLength } from './pieces.js';
import { SCALAR_SIZE } from './scalar-lists.js';

/** Multiples of a list's points, which make its MSM faster. */
export interface Table {
  readonly entries: Packed;
  readonly shifts: number;
}

/** How many scalars of full length would be as much work. Zeros and ones count for nothing. */
function weigh(scalars: Packed): number {
  const view = new DataView(scalars.buffer, scalars.byteOffset, scalars.length);
  let bytes = 0;
  for (let end = SCALAR_SIZE; end <= scalars.length; end += SCALAR_SIZE) {
    let at = end - SCALAR_SIZE;
    while (at < end - 4 && view.getUint32(at) === 0) at += 4;
    if (at < end - 4 || view.getUint32(at) > 1) bytes += end - at;
  }
  return Math.ceil(bytes / SCALAR_SIZE);
}

export class RawPointLists extends Kind<Engine<PointListCore>> {
  readonly group: RawGroup;

  constructor(engine: Engine<PointListCore>, group: RawGroup, name: string) {
    super(engine, name);
    this.group = group;
  }

  /** The length of a packed point. */
  get size(): number {
    return this.engine.core.point_list_item_size(this.group.id);
  }

  /** That of a stored point, with its z. Asking the group would load the curve's module. */
  get #storedSize(): number {
    return 1.5 * this.size;
  }

  encodedSize(format: Format | 'zkey'): number {
    if (format === 'zkey') return this.size;
    return this.engine.core.point_list_encoded_size(this.group.id, FORMAT_ID[format]);
  }

  pack(points: readonly Stored[]): Packed {
    const { size, group } = this;
    const shape = { length: points.length, size, workBytes: size + this.#storedSize };
    return this.engine.runAndWipe((core, arena) => {
      const workspace = arena.allocate(core.point_list_workspace_size());
      return joinPieces(arena, shape, (offset, count) => {
        const out = arena.allocate(count * size);
        const values = arena.putList(points.slice(offset, offset + count), this.#storedSize);
        core.point_list_from_values(group.id, out, values, count, workspace);
        return out;
      });
    });
  }

  unpack(list: Packed, index: number): Stored {
    return this.engine.runAndWipe((core, arena) => {
      const out = arena.allocate(this.#storedSize);
      core.point_list_to_value(this.group.id, out, arena.put(itemsOf(list, this.size, index, 1)));
      return arena.read(out, this.#storedSize);
    });
  }

  isInSubgroup(point: Stored): boolean {
    return this.engine.runAndWipe(
      (core, arena) => core.point_list_value_in_subgroup(this.group.id, arena.put(point)) !== 0,
    );
  }

  encode(list: Packed, format: Format): Bytes {
    const size = this.encodedSize(format);
    const shape = { length: list.length / this.size, size, workBytes: size + this.size };
    return this.engine.runAndWipe((core, arena) =>
      joinPieces(arena, shape, (offset, count) => {
        const out = arena.allocate(count * size);
        const at = arena.put(itemsOf(list, this.size, offset, count));
        core.point_list_encode(this.group.id, out, at, count, FORMAT_ID[format]);
        return out;
      }),
    );
  }

  /** As in `decodePublicList`. `encodings` is the module's copy, which nobody else can change. */
  #passesJointTest(
    core: PointListCore,
    arena: Arena,
    list: Address,
    encodings: Uint8Array,
    count: number,
  ): boolean {
    const weightAt = hashedWeights(sha256(encodings));
    const weights = arena.putList(
      Array.from({ length: count }, (_, i) => weightAt(i)),
      WEIGHT_BYTES,
    );
    const { id } = this.group;
    const workspace = arena.allocate(core.point_list_joint_test_workspace_size(id, count));
    return core.point_list_joint_test(id, list, weights, count, workspace) !== 0;
  }

  /** For whole encodings. `'zkey'` never has the subgroup test. */
  decode(bytes: Uint8Array, format: Format | 'zkey', checkSubgroup: boolean): Packed {
    const { size, group } = this;
    const encodedSize = this.encodedSize(format);
    const shape = { length: bytes.length / encodedSize, size, workBytes: size + encodedSize };
    return this.engine.runAndWipe((core, arena) => {
      const failed = arena.allocate(4);
      return joinPieces(arena, shape, (offset, count) => {
        const out = arena.allocate(count * size);
        const at = arena.put(itemsOf(bytes, encodedSize, offset, count));
        const encodings = arena.bytes.subarray(at, at + count * encodedSize);
        const read = (check: boolean): number =>
          format === 'zkey'
            ? core.point_list_decode_zkey(group.id, out, at, count, failed)
            : core.point_list_decode(group.id, out, at, count, FORMAT_ID[format], +check, failed);
        const isJoint =
          checkSubgroup && core.point_list_joint_test_workspace_size(group.id, count) > 0;
        if (
          isJoint &&
          read(false) === STATUS.ok &&
          this.#passesJointTest(core, arena, out, encodings, count)
        )
          return out;
        const status = read(checkSubgroup);
        if (status === STATUS.ok) return out;
        const [code, reason] = FAILURES[status];
        const index = offset + arena.view.getUint32(failed, true);
        throw new PairkitError(code, `${group.title}: ${reason}`, { index });
      });
    });
  }

  /** The fastest table within `maxBytes`, if any pays. */
  makeTable(list: Packed, maxBytes: number): Table | undefined {
    const { id } = this.group;
    const length = list.length / this.size;
    if (length === 0) return undefined;
    return this.engine.runAndWipe((core, arena) => {
      const mostEntries = Math.min(Math.floor(maxBytes / list.length), 1024);
      const shifts = core.point_list_table_shifts(id, length, mostEntries);
      if (shifts === 0) return undefined;
      const size = this.size * core.point_list_table_entries(id, shifts);
      const workspace = arena.allocate(core.point_list_workspace_size());
      const entries = joinPieces(arena, { length, size }, (offset, count) => {
        const out = arena.allocate(count * size);
        const at = arena.put(itemsOf(list, this.size, offset, count));
        core.point_list_make_table(id, out, at, count, length, shifts, workspace);
        return out;
      });
      return { entries, shifts };
    });
  }

  /** Without scalars, the plain sum. */
  msm(list: Packed, scalars?: Packed, table?: Table): Stored {
    const { id } = this.group;
    const length = list.length / this.size;
    const { entries, shifts } = table ?? { entries: list, shifts: 0 };
    const size = table ? entries.length / length : this.size;
    const expected = table ? length : scalars ? weigh(scalars) : 0;
    return this.engine.runAndWipe((core, arena) => {
      const out = arena.allocate(this.#storedSize);
      const workspace = arena.allocate(core.point_list_msm_workspace_size(id, expected, shifts));
      const { top } = arena;
      core.point_list_msm_start(id, workspace, expected, shifts);
      // Small pieces leave the cache to the buckets.
      forEachRange(length, pieceLength(16 * size), (offset, count) => {
        const piece = arena.put(itemsOf(entries, size, offset, count));
        const weights = scalars ? arena.put(itemsOf(scalars, SCALAR_SIZE, offset, count)) : 0;
        core.point_list_msm_add(workspace, piece, weights, count, shifts);
        arena.top = top;
      });
      core.point_list_msm_finish(out, workspace);
      return arena.read(out, this.#storedSize);
    });
  }

  transform(list: Packed, how: Transform): Packed {
    return this.engine.runAndWipe((core, arena) => {
      const workspace = arena.allocate(core.point_list_workspace_size());
      const at = transformInArena(arena, list, how, (...rest) =>
        core.point_list_fft(this.group.id, ...rest, workspace),
      );
      return arena.read(at, list.length);
    });
  }
}
