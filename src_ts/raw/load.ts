// Chooses one of a curve's two modules, compiles it and instantiates it.

import { hexToBytes } from '@noble/hashes/utils.js';
import { BACKENDS } from '../backends.js';
import { PairkitError } from '../errors.js';
import type { Backend, Bytes } from '../types.js';
import { extractModule } from './embedded.js';
import type { EmbeddedModules } from './embedded.js';

/** What every module exports. */
export interface ModuleExports {
  readonly memory: WebAssembly.Memory;
  arena_start(): number;
  wipe_stack(): void;
  /** Between calls, the top of the C stack, which grows down. */
  emscripten_stack_get_current?(): number;
  /** In a relaxed-simd module only. */
  multiply_add(a: number, b: number, c: number): number;
}

/** The modules for the two backends, either compiled by the platform or as text. */
export type ModuleSources =
  { readonly compiled: Partial<Record<Backend, WebAssembly.Module>> } | EmbeddedModules;

export interface Loaded {
  readonly backend: Backend;
  readonly module: WebAssembly.Module;
  readonly core: ModuleExports;
}

/** A module with one function: f64x2.relaxed_madd of three splats of zero. */
const RELAXED_SIMD_SAMPLE =
  '0061736d01000000' + '0105016000017b' + '03020100' + '0a130111004100fd0f4100fd0f4100fd0ffd87020b';

function unavailable(message: string, cause?: unknown): PairkitError {
  return new PairkitError('WASM_UNAVAILABLE', message, { cause });
}

function explain(cause: unknown): PairkitError {
  if (cause instanceof PairkitError) return cause;
  // By name, since the error may come from another realm.
  const { name, message: reason } = Object(cause) as Error;
  if (name === 'RangeError') {
    if (/main thread/.test(reason)) {
      return unavailable('this browser needs `await ready()` before first use', cause);
    }
    return new PairkitError('OUT_OF_MEMORY', 'no memory for a WebAssembly instance', { cause });
  }
  const message =
    'WebAssembly with SIMD cannot run here. Use a current browser or runtime with WebAssembly ' +
    "turned on; under a Content Security Policy, add 'wasm-unsafe-eval' to script-src";
  return unavailable(message, cause);
}

/** Asks about relaxed SIMD first, so that engines without it do not decode a module in vain. */
function decode(backend: Backend, modules: EmbeddedModules): Bytes {
  if (backend === 'relaxed-simd' && !WebAssembly.validate(hexToBytes(RELAXED_SIMD_SAMPLE))) {
    throw unavailable("this engine has no relaxed SIMD; use the backend 'simd128'");
  }
  return extractModule(modules, BACKENDS.indexOf(backend));
}

function checkInstance(
  backend: Backend,
  module: WebAssembly.Module,
  { exports }: WebAssembly.Instance,
): Loaded {
  const core = exports as unknown as ModuleExports;
  // Relaxed madd may round twice, and the fused kernel is then silently wrong. The exact value of
  // (1 + e)(1 - e) - 1 is -e^2, whereas a rounded product makes it 0.
  const e = 2 ** -30;
  if (backend === 'relaxed-simd' && core.multiply_add(1 + e, 1 - e, -1) !== -e * e) {
    throw unavailable("this engine does not fuse multiply-add; use the backend 'simd128'");
  }
  return { backend, module, core };
}

export function instantiate(backend: Backend, module: WebAssembly.Module): Loaded {
  try {
    return checkInstance(backend, module, new WebAssembly.Instance(module));
  } catch (cause) {
    throw explain(cause);
  }
}

/** Loads the first of these backends that works. */
export function loadNow(sources: ModuleSources, backends: readonly Backend[]): Loaded {
  let failure: unknown;
  for (const backend of backends) {
    try {
      if ('compiled' in sources) return instantiate(backend, sources.compiled[backend]!);
      return instantiate(backend, new WebAssembly.Module(decode(backend, sources)));
    } catch (error) {
      failure = error;
    }
  }
  throw explain(failure);
}

/** As `loadNow`, without blocking. Chrome before 115 allows its main thread no other way. */
export async function loadInBackground(
  sources: ModuleSources,
  backends: readonly Backend[],
): Promise<Loaded> {
  let failure: unknown;
  for (const backend of backends) {
    try {
      const module =
        'compiled' in sources
          ? sources.compiled[backend]!
          : await WebAssembly.compile(decode(backend, sources));
      return checkInstance(backend, module, await WebAssembly.instantiate(module));
    } catch (error) {
      failure = error;
    }
  }
  throw explain(failure);
}
