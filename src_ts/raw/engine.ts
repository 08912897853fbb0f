import { PairkitError } from '../errors.js';
import { bitLength } from '../integers.js';
import type { Backend, CurveParams } from '../types.js';
import type { Core } from './abi.js';
import { Arena } from './arena.js';
import { BACKENDS, instantiate, loadInBackground, loadNow } from './load.js';
import type { Loaded, ModuleSources } from './load.js';

/** WebAssembly memory never shrinks, so an instance that has outgrown this is let go. */
const MAX_IDLE_BYTES = 16 << 20;

type Call<T> = (core: Core, arena: Arena) => T;

/** One curve's module, loaded on first use. Every call into the core goes through here. */
export class Engine {
  readonly params: CurveParams;
  /** The length in bytes of a scalar. */
  readonly scalarSize: number;
  /** The length in bytes of an element of Fp. */
  readonly fieldSize: number;
  /** RFC 9380's L: the uniform bytes that make one element of Fp. */
  readonly uniformSize: number;

  readonly #sources: ModuleSources;
  #compiled?: Pick<Loaded, 'backend' | 'module'>;
  #instance?: { readonly core: Core; readonly arena: Arena };

  constructor(params: CurveParams, sources: ModuleSources) {
    this.params = params;
    this.scalarSize = Math.ceil(bitLength(params.r) / 8);
    this.fieldSize = Math.ceil(bitLength(params.p) / 8);
    this.uniformSize = this.fieldSize + 16;
    this.#sources = sources;
  }

  #adopt({ backend, module, core }: Loaded): { core: Core; arena: Arena } {
    this.#compiled = { backend, module };
    return (this.#instance = { core, arena: new Arena(core) });
  }

  #start(): { core: Core; arena: Arena } {
    const compiled = this.#compiled;
    return this.#adopt(
      compiled ? instantiate(compiled.backend, compiled.module) : loadNow(this.#sources),
    );
  }

  /** For the functions that only report sizes. */
  get core(): Core {
    return (this.#instance ?? this.#start()).core;
  }

  get backend(): Backend {
    if (!this.#compiled) this.#start();
    return this.#compiled!.backend;
  }

  async ready(wanted?: Backend): Promise<void> {
    if (!this.#compiled) {
      const loaded = await loadInBackground(this.#sources, wanted ? [wanted] : BACKENDS);
      // A call made meanwhile has fixed the backend, and prepared points depend on it.
      if (!this.#compiled) this.#adopt(loaded);
    }
    if (wanted && wanted !== this.backend) {
      const message = `${this.params.name} already runs on '${this.backend}': choose a backend before first use`;
      throw new PairkitError('INVALID_ARGUMENT', message);
    }
  }

  /** Runs `call` and frees what it allocated. */
  run<T>(call: Call<T>): T {
    return this.#run(call, false);
  }

  /** As `run`, and leaves no trace of the call in the module's memory, even if it throws. */
  runAndWipe<T>(call: Call<T>): T {
    return this.#run(call, true);
  }

  #run<T>(call: Call<T>, wipe: boolean): T {
    const { core, arena } = this.#instance ?? this.#start();
    const top = arena.top;
    try {
      return call(core, arena);
    } catch (error) {
      // A call cut short, as by a JavaScript stack overflow, does not restore the C stack pointer.
      if (!(error instanceof PairkitError)) this.#instance = undefined;
      throw error;
    } finally {
      arena.top = top;
      if (wipe) arena.wipe();
      if (arena.bytes.length > MAX_IDLE_BYTES) this.#instance = undefined;
    }
  }
}
