// Chooses one of a curve's two modules, compiles it and instantiates it.

import { hexToBytes } from '@noble/hashes/utils.js';
import { PairkitError } from '../errors.js';
import type { Backend } from '../types.js';
import type { Core } from './abi.js';

/**
 * A curve's two modules, either compiled by the platform or as rows of hex text. A row holds one
 * piece of each module, in the order of BACKENDS.
 */
export type ModuleSources =
  { readonly compiled: Readonly<Record<Backend, WebAssembly.Module>> } | { readonly rows: HexRows };
type HexRows = readonly (readonly string[])[];

export interface Loaded {
  readonly backend: Backend;
  readonly module: WebAssembly.Module;
  readonly core: Core;
}

/** The faster one first. */
export const BACKENDS: readonly Backend[] = ['relaxed-simd', 'simd128'];

/** A module with one function: f64x2.relaxed_madd of three splats of zero. */
const RELAXED_SIMD_SAMPLE =
  '0061736d01000000' + '0105016000017b' + '03020100' + '0a130111004100fd0f4100fd0f4100fd0ffd87020b';

function unavailable(message: string, cause?: unknown): PairkitError {
  return new PairkitError('WASM_UNAVAILABLE', message, { cause });
}

function explain(cause: unknown): PairkitError {
  if (cause instanceof PairkitError) return cause;
  // By name, since the error may come from another realm.
  if ((cause as Error | undefined)?.name === 'RangeError') {
    return new PairkitError('OUT_OF_MEMORY', 'no memory for a WebAssembly instance', { cause });
  }
  const message =
    'WebAssembly with SIMD cannot run here. Use a current browser or runtime with WebAssembly ' +
    "turned on; under a Content Security Policy, add 'wasm-unsafe-eval' to script-src";
  return unavailable(message, cause);
}

/** Asks about relaxed SIMD first, so that engines without it do not decode a module in vain. */
function decode(backend: Backend, rows: HexRows): Uint8Array<ArrayBuffer> {
  if (backend === 'relaxed-simd' && !WebAssembly.validate(hexToBytes(RELAXED_SIMD_SAMPLE))) {
    throw unavailable("this engine has no relaxed SIMD; use the backend 'simd128'");
  }
  const column = BACKENDS.indexOf(backend);
  return hexToBytes(rows.map((row) => row[column]).join(''));
}

export function instantiate(backend: Backend, module: WebAssembly.Module): Loaded {
  let core: Core;
  try {
    core = new WebAssembly.Instance(module).exports as unknown as Core;
  } catch (cause) {
    throw explain(cause);
  }
  // Relaxed madd may round twice, and the fused kernel is then silently wrong. The exact value of
  // (1 + e)(1 - e) - 1 is -e^2, whereas a rounded product makes it 0.
  const e = 2 ** -30;
  if (backend === 'relaxed-simd' && core.multiply_add(1 + e, 1 - e, -1) !== -e * e) {
    throw unavailable("this engine does not fuse multiply-add; use the backend 'simd128'");
  }
  return { backend, module, core };
}

/** Loads the first backend that works. */
export function loadNow(sources: ModuleSources): Loaded {
  let failure: unknown;
  for (const backend of BACKENDS) {
    try {
      if ('compiled' in sources) return instantiate(backend, sources.compiled[backend]);
      return instantiate(backend, new WebAssembly.Module(decode(backend, sources.rows)));
    } catch (error) {
      failure = error;
    }
  }
  throw explain(failure);
}

/** As `loadNow`, but compiles without blocking. */
export async function loadInBackground(
  sources: ModuleSources,
  backends: readonly Backend[],
): Promise<Loaded> {
  let failure: unknown;
  for (const backend of backends) {
    try {
      if ('compiled' in sources) return instantiate(backend, sources.compiled[backend]);
      return instantiate(backend, await WebAssembly.compile(decode(backend, sources.rows)));
    } catch (error) {
      failure = error;
    }
  }
  throw explain(failure);
}
