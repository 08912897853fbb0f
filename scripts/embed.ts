// Writes modules as the text that src_ts/raw/embedded.ts reads.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIGITS, PREFIXES } from '../src_ts/raw/embedded.js';
import type { EmbeddedModules } from '../src_ts/raw/embedded.js';
import { BACKENDS } from '../src_ts/backends.js';
import type { Backend } from '../src_ts/types.js';
import { ROOT } from './entry-points.js';

/**
 * The two modules have much code in common. Taking pieces of them in turn brings it within gzip's
 * 32 KiB window, which saves a quarter.
 */
const PIECE_BYTES = 6144;

/** The files that `wasm:<name>` stands for. `insecure/<setting>` has only a simd128 module. */
export function modulePaths(name: string): Partial<Record<Backend, string>> {
  if (name.startsWith('insecure/')) return { simd128: join(ROOT, `wasm/${name}.wasm`) };
  return Object.fromEntries(
    BACKENDS.map((backend) => [backend, join(ROOT, `wasm/modules/${name}.${backend}.wasm`)]),
  );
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

  const counts = new Array<number>(256).fill(0);
  for (const bytes of modules) for (const byte of bytes) counts[byte]++;
  const ranking = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codes = new Array<string>(256);
  ranking.forEach((byte, rank) => {
    codes[byte] = PREFIXES[Math.floor(rank / DIGITS.length)] + DIGITS[rank % DIGITS.length];
  });

  const length = Math.ceil(Math.max(...modules.map((bytes) => bytes.length)) / PIECE_BYTES);
  const rows = Array.from({ length }, (_, row) =>
    modules.map((bytes) => {
      const [start, end] = [row, row + 1].map((cut) => Math.floor((bytes.length * cut) / length));
      return Array.from(bytes.subarray(start, end), (byte) => codes[byte]).join('');
    }),
  );
  return { ranking: Buffer.from(ranking).toString('hex'), rows };
}
