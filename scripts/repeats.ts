// Finds a cheap way to write bytes as the steps that src_ts/raw/embedded.ts reads: a shortest path
// over the positions, which keeps one way to reach each.

import { DIGITS, STEP_KINDS } from '../src_ts/raw/embedded.js';

/** A step, which also stands for all the steps before it. */
export interface Step {
  readonly previous?: Step;
  readonly kind: number;
  /** Its loose bytes lie between the previous step's end and here. */
  readonly copyAt: number;
  readonly end: number;
  /** The last two distances, once it is taken. */
  readonly distance: number;
  readonly earlier: number;
}

const BASE = DIGITS.length;
const MAX_LENGTH = BASE - 1;
const MAX_LOOSE = Math.floor(BASE / STEP_KINDS) - 1;
/** How many earlier places that start with the same three bytes are tried. */
const CANDIDATES = 64;
/** No copy starts where a way this much further costs hardly more. */
const FAR_AHEAD = 4;
const SEQUELS = 3;
const LOOSE_BEFORE_SEQUEL = 3;

/** Roughly in bits after gzip. Fitted to BLS12-381, with a bias to fewer steps, which read faster. */
const PRICES = {
  literal: 5,
  /** A difference of 0, one of the first two in a step, and a later one. */
  differences: [5, 6, 7.5],
  kinds: [4, 10, 8, 7],
};
const LENGTH_PRICES = Array.from(DIGITS, (_, length) => Math.log2(length + 1));

/** What a step costs, apart from its length and the price of its loose bytes as literals. */
function priceOf(bytes: Uint8Array, { previous, kind, copyAt, distance }: Step): number {
  const start = previous!.end;
  let price = PRICES.kinds[kind];
  if (kind > 1) return price + Math.log2(distance);
  for (let at = start; at < copyAt; at++) {
    const isSame = bytes[at] === bytes[at - distance];
    price += PRICES.differences[isSame ? 0 : at < start + 2 ? 1 : 2] - PRICES.literal;
  }
  return price;
}

/** A copy never overlaps its source. */
function matchLength(bytes: Uint8Array, at: number, distance: number): number {
  const limit = Math.min(MAX_LENGTH, distance, bytes.length - at);
  let length = 0;
  while (length < limit && bytes[at + length] === bytes[at + length - distance]) length++;
  return length;
}

/** For each position, the last one before it whose next three bytes have the same hash, or -1. */
function linkRepeats(bytes: Uint8Array): Int32Array {
  const latest = new Int32Array(1 << 16).fill(-1);
  return new Int32Array(bytes.length).map((_, at) => {
    const three = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
    const hash = Math.imul(three, 0x9e3779b1) >>> 16;
    const before = latest[hash];
    latest[hash] = at;
    return before;
  });
}

/** Ends a run of literals with a step that copies nothing. */
function cut(previous: Step, end: number): Step {
  return { previous, kind: 2, copyAt: end, end, distance: 0, earlier: previous.distance };
}

/** The step that goes on at the same distance after a few loose bytes, if there is one. */
function sequelOf(bytes: Uint8Array, previous: Step): Step | undefined {
  const { end, distance, earlier } = previous;
  for (let copyAt = end + 1; copyAt <= end + LOOSE_BEFORE_SEQUEL; copyAt++) {
    const length = matchLength(bytes, copyAt, distance);
    if (length > 0) return { previous, kind: 0, copyAt, end: copyAt + length, distance, earlier };
  }
  return undefined;
}

export function findSteps(bytes: Uint8Array): Step[] {
  const links = linkRepeats(bytes);
  const prices = new Float64Array(bytes.length + 1).fill(Infinity, 1);
  /** The last whole step on the cheapest way to each position. Loose bytes fill the rest. */
  const ways = new Array<Step>(bytes.length + 1);
  ways[0] = { kind: 0, copyAt: 0, end: 0, distance: 0, earlier: 0 };

  /**
   * Tries a step with each length from `least` up to its own, and then its sequels: another way may
   * be cheaper up to its end, and yet lack the distance to go on with.
   */
  function offer(step: Step, paid: number, least: number, sequels: number): void {
    const price = paid + priceOf(bytes, step);
    for (let end = step.copyAt + least; end <= step.end; end++) {
      const total = price + LENGTH_PRICES[end - step.copyAt];
      if (total >= prices[end]) continue;
      prices[end] = total;
      ways[end] = end === step.end ? step : { ...step, end };
    }
    const next = sequels > 0 && sequelOf(bytes, step);
    if (!next) return;
    const between =
      LENGTH_PRICES[step.end - step.copyAt] + (next.copyAt - step.end) * PRICES.literal;
    offer(next, price + between, next.end - next.copyAt, sequels - 1);
  }

  /** Offers the copy from this distance if it is at least that long. Returns the greater length. */
  function tryCopy(copyAt: number, kind: number, distance: number, least: number): number {
    const length = matchLength(bytes, copyAt, distance);
    if (length < least) return least;
    const previous = ways[copyAt];
    const earlier = kind === 0 ? previous.earlier : previous.distance;
    const step = { previous, kind, copyAt, end: copyAt + length, distance, earlier };
    offer(step, prices[copyAt], least, SEQUELS);
    return length;
  }

  for (let at = 0; at < bytes.length; at++) {
    if (at - ways[at].end === MAX_LOOSE) ways[at] = cut(ways[at], at);
    if (prices[at] + PRICES.literal < prices[at + 1]) {
      prices[at + 1] = prices[at] + PRICES.literal;
      ways[at + 1] = ways[at];
    }
    if (prices[at + FAR_AHEAD] < prices[at] + PRICES.literal) continue;
    const { distance, earlier } = ways[at];
    let longest = Math.max(3, tryCopy(at, 0, distance, 1), tryCopy(at, 1, earlier, 1));
    for (let from = links[at], i = 0; from >= 0 && i < CANDIDATES; from = links[from], i++) {
      if (longest === MAX_LENGTH || at - from >= BASE ** 3) break;
      if (bytes[from + longest - 1] !== bytes[at + longest - 1]) continue;
      longest = tryCopy(at, at - from < BASE ** 2 ? 2 : 3, at - from, longest);
    }
  }

  const steps: Step[] = [];
  const last = cut(ways[bytes.length], bytes.length);
  for (let step = last; step.previous; step = step.previous) steps.push(step);
  return steps.reverse();
}
