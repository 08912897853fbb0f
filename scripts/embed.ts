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

/** The most common bytes get the shortest ranks. */
function writeRanked(bytes: readonly number[]): string {
  const counts = new Array<number>(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const ranks = new Array<string>(256);
  [...counts.keys()]
    .sort((a, b) => counts[b] - counts[a])
    .forEach(
      (byte, rank) => (ranks[byte] = PREFIXES[Math.floor(rank / BASE)] + DIGITS[rank % BASE]),
    );
  return ranks.join('') + bytes.map((byte) => ranks[byte]).join('');
}

export function writeModules(modules: readonly Uint8Array[]): EmbeddedModules {
  const bytes = Buffer.concat(modules);
  const differences: number[] = [];
  const literals: number[] = [];
  let [steps, lengths, highDigits, lowDigits] = ['', '', '', ''];
  let at = 0;
  for (const { kind, copyAt, end, distance } of findSteps(bytes)) {
    steps += DIGITS[STEP_KINDS * (copyAt - at) + kind];
    lengths += DIGITS[end - copyAt];
    for (; at < copyAt; at++) {
      if (kind > 1) literals.push(bytes[at]);
      else differences.push((bytes[at] - bytes[at - distance]) & 255);
    }
    if (kind > 1) highDigits += DIGITS[Math.floor(distance / BASE ** (kind - 1))];
    for (let place = kind - 2; place >= 0; place--) {
      lowDigits += DIGITS[Math.floor(distance / BASE ** place) % BASE];
    }
    at = end;
  }
  let total = 0;
  return {
    ends: modules.map(({ length }) => (total += length)),
    steps,
    lengths,
    highDigits,
    differences: writeRanked(differences),
    literals: writeRanked(literals),
    lowDigits,
  };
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
