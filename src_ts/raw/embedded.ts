// Modules as text. The 87 most common bytes take one character, and the rest two. That gzips almost
// as well as the bytes do, whereas hex costs a tenth more, and base64 hides most repeats.

import { hexToBytes } from '@noble/hashes/utils.js';
import type { Bytes } from '../types.js';

export interface EmbeddedModules {
  /** In hex, the 256 bytes from the most common to the least. */
  readonly ranking: string;
  /** A row holds one piece of each module, in the order of BACKENDS. */
  readonly rows: readonly (readonly string[])[];
}

/** None of these means anything in a string, a template or a page's script. */
export const DIGITS =
  '#%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|}~';

/** What comes before the digit, for each run of 87 ranks. Their codes are 32 and 33. */
export const PREFIXES = ['', ' ', '!'];

export function extractModule({ ranking, rows }: EmbeddedModules, column: number): Bytes {
  const table = new Uint8Array(128 * PREFIXES.length);
  hexToBytes(ranking).forEach((byte, rank) => {
    const run = Math.floor(rank / DIGITS.length);
    table[128 * run + DIGITS.charCodeAt(rank % DIGITS.length)] = byte;
  });
  const text = rows.map((row) => row[column]).join('');
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at++);
    bytes[length++] = table[code > 33 ? code : 128 * (code - 31) + text.charCodeAt(at++)];
  }
  return bytes.subarray(0, length);
}
