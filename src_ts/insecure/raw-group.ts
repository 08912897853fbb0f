// A setting's groups on stored values. Nothing here wipes memory: these settings keep no secrets.

import { concatBytes } from '@noble/hashes/utils.js';
import { checkBytes, checkMessage } from '../checks.js';
import { PairkitError } from '../errors.js';
import type { Expander } from '../expand-message.js';
import { bitLength, integersToBytes, modulo } from '../integers.js';
import { STATUS } from '../raw/abi.js';
import type { Address } from '../raw/abi.js';
import type { Arena } from '../raw/arena.js';
import { FAILURES } from '../raw/codec.js';
import { Kind } from '../raw/group.js';
import type { Stored } from '../raw/group.js';
import { checkScalar } from '../raw/scalars.js';
import type { Bytes } from '../types.js';
import { GROUP_ID, PREFIX_BYTES, PROGRESS } from './abi.js';
import type { InsecureCore, InsecureEngine } from './abi.js';

export type Format = 'compressed' | 'uncompressed';

/** The curve's group or the pairing's values, written additively. Stored values are trusted. */
export class InsecureGroup extends Kind<InsecureEngine> {
  readonly #id: number;
  /** r, or the order of the whole Jacobian. */
  readonly order: bigint;

  constructor(engine: InsecureEngine, group: keyof typeof GROUP_ID, name: string, order: bigint) {
    super(engine, name);
    this.#id = GROUP_ID[group];
    this.order = order;
  }

  /** The value of this group that a call writes to `out`. */
  compute(write: (core: InsecureCore, arena: Arena, out: Address) => void): Stored {
    return this.engine.run((core, arena) => {
      const size = core.value_size(this.#id);
      const out = arena.allocate(size);
      write(core, arena, out);
      return arena.read(out, size);
    });
  }

  identity(): Stored {
    return this.compute((core, _, out) => core.identity(this.#id, out));
  }

  equals(a: Stored, b: Stored): boolean {
    return this.engine.run(
      (core, arena) => core.equals(this.#id, arena.put(a), arena.put(b)) !== 0,
    );
  }

  add(a: Stored, b: Stored): Stored {
    return this.compute((core, arena, out) => core.add(this.#id, out, arena.put(a), arena.put(b)));
  }

  negate(a: Stored): Stored {
    return this.compute((core, arena, out) => core.negate(this.#id, out, arena.put(a)));
  }

  multiply(a: Stored, scalar: unknown, name: string): Stored {
    const checked = checkScalar(this.engine, scalar, name);
    const bytes =
      typeof checked === 'bigint'
        ? integersToBytes([modulo(checked, this.order)], Math.ceil(bitLength(this.order) / 8))
        : checked;
    return this.compute((core, arena, out) =>
      core.multiply(this.#id, out, arena.put(a), arena.put(bytes), bytes.length),
    );
  }

  encode(a: Stored, format: Format): Bytes {
    const compressed = Number(format === 'compressed');
    return this.engine.run((core, arena) => {
      const size = core.encoded_size(this.#id, compressed);
      const out = arena.allocate(size);
      core.encode(this.#id, out, arena.put(a), compressed);
      return arena.read(out, size);
    });
  }

  /** The length picks among the formats. */
  decode(input: unknown, formats: readonly Format[]): Stored {
    const bytes = checkBytes(input, 'bytes');
    const wholeGroup = Number(this.order !== this.engine.params.r);
    return this.compute((core, arena, out) => {
      const flags = formats.map((format) => Number(format === 'compressed'));
      const sizes = flags.map((compressed) => core.encoded_size(this.#id, compressed));
      if (!sizes.includes(bytes.length)) {
        const reason = `expected ${sizes.join(' or ')} bytes, got ${bytes.length}`;
        throw new PairkitError('INVALID_ENCODING', `${this.title}: ${reason}`);
      }
      const compressed = flags[sizes.indexOf(bytes.length)];
      const status = core.decode(this.#id, out, arena.put(bytes), compressed, wholeGroup);
      if (status === STATUS.ok) return;
      const [code, usualReason] = FAILURES[status];
      const reason = status === STATUS.outOfRange ? 'a coordinate is out of range' : usualReason;
      throw new PairkitError(code, `${this.title}: ${reason}`);
    });
  }

  /** The core tries one candidate after another. The message never enters its memory. */
  hash(
    message: unknown,
    expand: Expander,
    start: (core: InsecureCore, state: Address) => void,
  ): Stored {
    const input = concatBytes(new Uint8Array(PREFIX_BYTES), checkMessage(message));
    const uniform = new Uint8Array(this.engine.core.uniform_size());
    const stateSize = this.engine.core.hash_state_size();
    // The state waits outside the module while the hash function runs, which may be a user's.
    let state = this.engine.run((core, arena) => {
      const at = arena.allocate(stateSize);
      start(core, at);
      return arena.read(at, stateSize);
    });
    for (;;) {
      input.set(state.subarray(0, PREFIX_BYTES));
      expand(input, uniform);
      let progress!: number;
      const point = this.compute((core, arena, out) => {
        const at = arena.put(state);
        progress = core.hash_step(out, at, arena.put(uniform));
        state = arena.read(at, stateSize);
      });
      if (progress === PROGRESS.done) return point;
      if (progress === PROGRESS.hitIdentity) {
        throw new PairkitError('INVALID_ARGUMENT', 'message: hashes to the identity');
      }
    }
  }
}
