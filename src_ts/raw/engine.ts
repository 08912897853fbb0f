import { BACKENDS } from '../backends.js';
import { PairkitError } from '../errors.js';
import { bitLength } from '../integers.js';
import type { Backend, CurveParams } from '../types.js';
import type { Core } from './abi.js';
import { Arena } from './arena.js';
import { instantiate, loadInBackground, loadNow } from './load.js';
import type { Loaded, ModuleExports, ModuleSources } from './load.js';

/** WebAssembly memory never shrinks, so an instance that has outgrown this is replaced. */
const MAX_IDLE_BYTES = 16 << 20;

export type EngineParams = Pick<CurveParams, 'name' | 'p' | 'r'>;
export type AnyEngine = Engine<ModuleExports, EngineParams>;

type Call<Exports, T> = (core: Exports, arena: Arena) => T;

interface Instance {
  readonly core: ModuleExports;
  readonly arena: Arena;
  /** A call has begun and has not ended in good order, so the C stack pointer may be anywhere. */
  isBusy: boolean;
  /** The last call wiped. */
  isClean: boolean;
}

/** One module with these exports, loaded on first use. Every call into it goes through here. */
export class Engine<
  Exports extends ModuleExports = Core,
  Params extends EngineParams = CurveParams,
> {
  readonly params: Params;
  /** The length in bytes of a scalar. */
  readonly scalarSize: number;
  /** The length in bytes of an element of Fp. */
  readonly fieldSize: number;
  /** RFC 9380's L: the uniform bytes that make one element of Fp. */
  readonly uniformSize: number;
  readonly sources: ModuleSources;

  readonly #leader?: AnyEngine;
  #compiled?: Pick<Loaded, 'backend' | 'module'>;
  #instance?: Instance;

  /** If `leader` has a backend by the time that this engine loads, this one takes the same. */
  constructor(params: Params, sources: ModuleSources, leader?: AnyEngine) {
    this.params = params;
    this.scalarSize = Math.ceil(bitLength(params.r) / 8);
    this.fieldSize = Math.ceil(bitLength(params.p) / 8);
    this.uniformSize = this.fieldSize + 16;
    this.sources = sources;
    this.#leader = leader;
  }

  #candidates(wanted?: Backend): readonly Backend[] {
    const backend = wanted ?? (this.#leader && this.#leader.#compiled?.backend);
    return backend ? [backend] : BACKENDS;
  }

  #adopt({ backend, module, core }: Loaded): Instance {
    this.#compiled = { backend, module };
    return (this.#instance = { core, arena: new Arena(core), isBusy: false, isClean: true });
  }

  #start(): Instance {
    const compiled = this.#compiled;
    return this.#adopt(
      compiled
        ? instantiate(compiled.backend, compiled.module)
        : loadNow(this.sources, this.#candidates()),
    );
  }

  /** For the functions that only report sizes. */
  get core(): Exports {
    return (this.#instance ?? this.#start()).core as Exports;
  }

  get backend(): Backend {
    if (!this.#compiled) this.#start();
    return this.#compiled!.backend;
  }

  async ready(wanted?: Backend): Promise<void> {
    if (!this.#instance) {
      const known = this.#compiled;
      const sources = known ? { compiled: { [known.backend]: known.module } } : this.sources;
      const loaded = await loadInBackground(sources, this.#candidates(known?.backend ?? wanted));
      // A call made meanwhile has fixed the backend, and prepared points depend on it.
      if (this.#compiled === known) this.#adopt(loaded);
    }
    if (wanted && wanted !== this.backend) {
      const message = `${this.params.name} already runs on '${this.backend}': choose a backend before first use`;
      throw new PairkitError('INVALID_ARGUMENT', message);
    }
  }

  /**
   * Runs `call` and frees what it allocated. It must not run this engine again, and so no code of
   * a user's: that could not be told from a call after one that was cut off.
   */
  run<T>(call: Call<Exports, T>): T {
    return this.#run(call, 0);
  }

  /**
   * As `run`, and leaves no trace of this or any earlier call in the module's memory, even if it
   * throws. `stackBytes` is a bound on the C stack that it uses, for a very short call.
   */
  runAndWipe<T>(call: Call<Exports, T>, stackBytes = Infinity): T {
    return this.#run(call, stackBytes);
  }

  #discard({ core }: Instance): void {
    new Uint8Array(core.memory.buffer).fill(0);
    this.#instance = undefined;
  }

  #run<T>(call: Call<Exports, T>, bytesToWipe: number): T {
    // Ctrl-C in a REPL and the timeout of node:vm skip `catch` and `finally`.
    if (this.#instance?.isBusy) this.#discard(this.#instance);
    const instance = this.#instance ?? this.#start();
    const { top } = instance.arena;
    let result: T;
    instance.isBusy = true;
    try {
      result = call(instance.core as Exports, instance.arena);
    } catch (error) {
      if (error instanceof PairkitError) this.#finish(instance, top, bytesToWipe);
      else this.#discard(instance);
      throw error;
    }
    this.#finish(instance, top, bytesToWipe);
    return result;
  }

  #finish(instance: Instance, top: number, bytesToWipe: number): void {
    if (instance !== this.#instance) throw new TypeError('pairkit was called from its own call');
    const { arena } = instance;
    arena.top = top;
    if (bytesToWipe > 0) arena.wipe(instance.isClean ? bytesToWipe : Infinity);
    instance.isClean = bytesToWipe > 0;
    instance.isBusy = false;
    if (arena.bytes.length > MAX_IDLE_BYTES) {
      try {
        this.#start();
      } catch {
        // The large instance still works, and Chrome before 115 makes no other without `await`.
      }
    }
  }
}
