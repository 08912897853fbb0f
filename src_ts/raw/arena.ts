import { PairkitError } from '../errors.js';
import type { Bytes } from '../types.js';
import type { Address } from './abi.js';
import type { ModuleExports } from './load.js';

const PAGE_BYTES = 1 << 16;
const ALIGNMENT = 16;
/** Holds four of the largest values, and bounds what one kept value holds alive. */
const POOL_BYTES = 4096;

/** The part of a module's memory that holds arguments and results, used as a stack. */
export class Arena {
  readonly #core: ModuleExports;
  /** Growth replaces these two, so read them again after each allocation. */
  bytes!: Uint8Array;
  view!: DataView;
  /** The first free address. Setting it back frees all that was allocated since. */
  top: Address;
  /** Nothing at or above this address has been handed out since it was last zero. */
  #dirtyEnd: Address;
  #buffer!: ArrayBuffer;
  #pool = new ArrayBuffer(POOL_BYTES);
  #poolUsed = 0;
  /** What `readPooled` read last. The group law always leaves its result in the same place. */
  #window?: { readonly at: Address; readonly size: number; readonly bytes: Uint8Array };

  constructor(core: ModuleExports) {
    this.#core = core;
    this.top = this.#dirtyEnd = core.arena_start();
    this.#takeViews();
  }

  #takeViews(): void {
    this.#buffer = this.#core.memory.buffer;
    this.bytes = new Uint8Array(this.#buffer);
    this.view = new DataView(this.#buffer);
    this.#window = undefined;
  }

  #growTo(end: Address): void {
    try {
      this.#core.memory.grow(Math.ceil((end - this.bytes.length) / PAGE_BYTES));
    } catch (cause) {
      const message = `WebAssembly memory cannot grow to ${end} bytes`;
      throw new PairkitError('OUT_OF_MEMORY', message, { cause });
    }
    this.#takeViews();
  }

  /** Aligned to 16, with any content. */
  #reserve(size: number): Address {
    const at = this.top;
    const end = at + size + ((ALIGNMENT - size) & (ALIGNMENT - 1));
    if (end > this.#dirtyEnd) {
      if (end > this.bytes.length) this.#growTo(end);
      this.#dirtyEnd = end;
    }
    this.top = end;
    return at;
  }

  /** Aligned to 16 and all zero: what the core leaves unwritten must not show an earlier call. */
  allocate(size: number): Address {
    const dirtyEnd = this.#dirtyEnd;
    const at = this.#reserve(size);
    if (at < dirtyEnd) this.bytes.fill(0, at, Math.min(this.top, dirtyEnd));
    return at;
  }

  put(item: Uint8Array): Address {
    const at = this.#reserve(item.length);
    this.bytes.set(item, at);
    return at;
  }

  /** Copies in items of `size` bytes each, contiguously. */
  putList(items: readonly Uint8Array[], size: number): Address {
    const at = this.#reserve(items.length * size);
    const { bytes } = this;
    for (let i = 0; i < items.length; i++) bytes.set(items[i], at + i * size);
    return at;
  }

  /** A copy with a buffer of its own. */
  read(at: Address, size: number): Bytes {
    return this.bytes.slice(at, at + size);
  }

  /**
   * A copy that shares a buffer with others, since a buffer costs as much as the group law does.
   * It keeps them alive, so it is for no call that wipes, and no user may ever see it.
   */
  readPooled(at: Address, size: number): Uint8Array {
    if (this.#poolUsed + size > POOL_BYTES) {
      this.#pool = new ArrayBuffer(POOL_BYTES);
      this.#poolUsed = 0;
    }
    const value = new Uint8Array(this.#pool, this.#poolUsed, size);
    if (this.#window?.at !== at || this.#window.size !== size) {
      this.#window = { at, size, bytes: new Uint8Array(this.#buffer, at, size) };
    }
    value.set(this.#window.bytes);
    this.#poolUsed += size;
    return value;
  }

  /** Appends copies of `count` contiguous items to `list`. */
  readList(at: Address, size: number, count: number, list: Uint8Array[]): void {
    if (count === 1) return void list.push(this.read(at, size));
    // A buffer costs several times as much as a view, so items share one. Sharing it among only a
    // few bounds what a single kept item holds alive.
    const sharing = 16;
    for (let first = 0; first < count; first += sharing) {
      const { buffer } = this.read(at + first * size, Math.min(sharing, count - first) * size);
      for (let offset = 0; offset < buffer.byteLength; offset += size) {
        list.push(new Uint8Array(buffer, offset, size));
      }
    }
  }

  /** Zeroes all of the arena that is free, and this much of the C stack. */
  wipe(stackBytes = Infinity): void {
    this.bytes.fill(0, this.top, this.#dirtyEnd);
    this.#dirtyEnd = this.top;
    const stackTop = stackBytes < Infinity && this.#core.emscripten_stack_get_current?.();
    if (stackTop) this.bytes.fill(0, stackTop - stackBytes, stackTop);
    else this.#core.wipe_stack();
  }
}
