// A unit's two modules as text, made to be gzipped. The second is much like the first, but has
// other offsets and addresses every few bytes, and gzip gains little from such short repeats. So the
// text lists the repeats itself, and leaves gzip only the coding of each character.
//
// Each step writes a few loose bytes, and then copies from some distance back. If it takes up one of
// the last two distances again, its loose bytes are differences from what lies that far back.

import type { Bytes } from '../types.js';

/** Like characters stand together, since gzip fits its codes to each stretch of a file. */
export interface EmbeddedModules {
  /** Where each module ends, in the order of BACKENDS. */
  readonly ends: readonly number[];
  /** A digit for each step: STEP_KINDS times the number of loose bytes, plus the kind. */
  readonly steps: string;
  /** A digit for each step: the length of the copy. */
  readonly lengths: string;
  /** The first digit of each new distance. */
  readonly highDigits: string;
  /** Each of these two starts with the rank of every byte, and goes on in ranks. */
  readonly differences: string;
  readonly literals: string;
  readonly lowDigits: string;
}

/**
 * None of these means anything in a string, a template or a page's script. They stand in the order
 * of their frequency in minified code, with which they share some of gzip's codes.
 */
export const DIGITS =
  'tenr,i()so.=auhlcf{};dpyg:>mw0Fb[]+1A#&v?k2I_xL|GOUES8NTzHDVM-6*RBCj34W5PK^Xq/Y79ZJQ%@~';

/** A rank is a digit after one of these, for each run of 87 ranks. Their codes are 32 and 33. */
export const PREFIXES = ['', ' ', '!'];

/** Kind 0 keeps the distance, and 1 takes the one before. 2 and 3 read one of that many digits. */
export const STEP_KINDS = 4;

/** The table's index is the code of a rank's digit, plus 128 for each run before the rank's own. */
function readRanking(text: string): [byteOf: Uint8Array, end: number] {
  const byteOf = new Uint8Array(128 * PREFIXES.length);
  let at = 0;
  for (let byte = 0; byte < 256; byte++) {
    const first = text.charCodeAt(at++);
    byteOf[first > 33 ? first : 128 * (first - 31) + text.charCodeAt(at++)] = byte;
  }
  return [byteOf, at];
}

/** It runs once, mostly in the interpreter, where helper functions made it half as slow again. */
export function extractModule(modules: EmbeddedModules, index: number): Bytes {
  const { ends, steps, lengths, highDigits, differences, literals, lowDigits } = modules;
  const base = DIGITS.length;
  const kinds = STEP_KINDS;
  const values = new Uint8Array(128);
  for (let value = 0; value < base; value++) values[DIGITS.charCodeAt(value)] = value;
  const [literalOf, firstLiteral] = readRanking(literals);
  const [differenceOf, firstDifference] = readRanking(differences);
  const end = ends[index];
  const bytes = new Uint8Array(end);
  let [literal, difference, distance, earlier] = [firstLiteral, firstDifference, 0, 0];
  for (let at = 0, step = 0, high = 0, low = 0; at < end; step++) {
    const code = values[steps.charCodeAt(step)];
    const kind = code % kinds;
    const copyAt = at + (code - kind) / kinds;
    if (kind > 0) {
      const last = distance;
      distance = earlier;
      earlier = last;
    }
    if (kind > 1) {
      distance = values[highDigits.charCodeAt(high++)];
      for (let i = 1; i < kind; i++)
        distance = distance * base + values[lowDigits.charCodeAt(low++)];
      while (at < copyAt) {
        const first = literals.charCodeAt(literal++);
        bytes[at++] =
          literalOf[first > 33 ? first : 128 * (first - 31) + literals.charCodeAt(literal++)];
      }
    }
    for (; at < copyAt; at++) {
      const first = differences.charCodeAt(difference++);
      const place = first > 33 ? first : 128 * (first - 31) + differences.charCodeAt(difference++);
      bytes[at] = bytes[at - distance] + differenceOf[place];
    }
    at += values[lengths.charCodeAt(step)];
    bytes.copyWithin(copyAt, copyAt - distance, at - distance);
  }
  return bytes.subarray(ends[index - 1]);
}
