// Writes modules as the text that src_ts/raw/embedded.ts reads.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIGITS, PREFIXES, STEP_KINDS } from '../src_ts/raw/embedded.js';
import type { EmbeddedModules } from '../src_ts/raw/embedded.js';
import { BACKENDS } from '../src_ts/backends.js';
import type { Backend } from '../src_ts/types.js';
import { ROOT } from './entry-points.js';
import { findSteps } from './repeats.js';

/** The files that `wasm:<name>` stands for. `insecure/<setting>` has only a simd128 module. */
export function modulePaths(name: string): Partial<Record<Backend, string>> {
  if (name.startsWith('insecure/')) return { simd128: join(ROOT, `wasm/${name}.wasm`) };
  return Object.fromEntries(
    BACKENDS.map((backend) => [backend, join(ROOT, `wasm/modules/${name}.${backend}.wasm`)]),
  );
}

const BASE = DIGITS.length;

const writeByte = (byte: number): string => PREFIXES[Math.floor(byte / BASE)] + DIGITS[byte % BASE];

export function writeModules(modules: readonly Uint8Array[]): EmbeddedModules {
  const bytes = Buffer.concat(modules);
  let total = 0;
  const ends = modules.map(({ length }) => (total += length));
  const text = {
    steps: '',
    lengths: '',
    highDigits: '',
    differences: '',
    literals: '',
    lowDigits: '',
  };
  let at = 0;
  for (const { kind, copyAt, end, distance } of findSteps(bytes)) {
    text.steps += DIGITS[STEP_KINDS * (copyAt - at) + kind];
    text.lengths += DIGITS[end - copyAt];
    for (; at < copyAt; at++) {
      if (kind > 1) text.literals += writeByte(bytes[at]);
      else text.differences += writeByte((bytes[at] - bytes[at - distance]) & 255);
    }
    if (kind > 1) text.highDigits += DIGITS[Math.floor(distance / BASE ** (kind - 1))];
    for (let place = kind - 2; place >= 0; place--) {
      text.lowDigits += DIGITS[Math.floor(distance / BASE ** place) % BASE];
    }
    at = end;
  }
  return { ends, ...text };
}

/** A test may `alter` each module first. */
export function embed(
  name: string,
  alter: (bytes: Buffer, backend: Backend) => Uint8Array = (bytes) => bytes,
): EmbeddedModules {
  const modules = BACKENDS.map((backend) => {
    const path = modulePaths(name)[backend];
    return path ? alter(readFileSync(path), backend) : new Uint8Array();
  });
  return writeModules(modules);
}
