// Finds a short addition chain for (p - 3)/4, the power from which square roots follow.
import { range } from './algebra.ts';
import { type Step, additionChain } from './chain.ts';
import type { Curve } from './curve.ts';

/** to = 2^doublings from + other, in exponents. An `other` of 0 adds nothing. */
interface Link {
  to: bigint;
  from: bigint;
  doublings: number;
  other: bigint;
}

// About the ratio of a square to a product in Fp, with their reductions.
const SQUARE_COST = 6;
const PRODUCT_COST = 7;

const cost = (links: readonly Link[]): number =>
  links.reduce((sum, l) => sum + l.doublings * SQUARE_COST + (l.other ? PRODUCT_COST : 0), 0);

function link(links: Link[], from: bigint, doublings: number, other: bigint): bigint {
  const to = (from << BigInt(doublings)) + other;
  links.push({ to, from, doublings, other });
  return to;
}

function slidingWindows(n: bigint, width: number): Link[] {
  const pattern = new RegExp(`0*1(?:.{0,${width - 2}}1)?|0+`, 'g');
  const [first, ...windows] = n.toString(2).match(pattern)!;
  const digitOf = (window: string): bigint => BigInt(`0b${window}`);
  const links: Link[] = [];
  const twice = link(links, 1n, 1, 0n);
  for (let odd = 1n; [first, ...windows].some((window) => digitOf(window) > odd);) {
    odd = link(links, odd, 0, twice);
  }
  windows.reduce((sum, window) => link(links, sum, window.length, digitOf(window)), digitOf(first));
  return links;
}

function multiply(links: Link[], base: bigint, factor: bigint): bigint {
  const registers = [base];
  for (const { to, from, doublings, other, sign } of additionChain(factor, [1])) {
    registers[to] = link(links, registers[from]!, doublings, sign ? registers[other]! : 0n);
  }
  return base * factor;
}

/**
 * On a BLS12 curve p = c (z^4 - z^2 + 1) - z, with z = -u and c = (z + 1)^2 / 3. If z = 12 t + 8,
 * then e = (c - z - 3)/4 is (2 t + 1) z/2 + t, and the power is c (z/2)^2 (z - 1)(z + 1) + e.
 * All those factors but t are as sparse as z.
 */
function byTheSeed(z: bigint): Link[] {
  const links: Link[] = [];
  const t = multiply(links, 1n, z / 12n);
  const n = link(links, t, 1, 1n);
  const e = link(links, multiply(links, n, z / 2n), 0, t);
  const zPlusThree = link(links, link(links, link(links, n, 0, 1n), 1, n), 1, 1n);
  const c = link(links, e, 2, zPlusThree);
  const factors = [z - 1n, z + 1n, z / 2n, z / 2n];
  link(
    links,
    factors.reduce((base, factor) => multiply(links, base, factor), c),
    0,
    e,
  );
  return links;
}

/** Gives each exponent a register, until it is last read. A step does not write one that it reads. */
function inRegisters(links: readonly Link[]): Step[] {
  const held = [1n];
  const registerOf = (exponent: bigint): number => {
    if (!held.includes(exponent)) throw new Error(`the chain lacks the exponent ${exponent}`);
    return held.indexOf(exponent);
  };
  return links.map(({ to, from, doublings, other }, i) => {
    const read = links.slice(i).flatMap((later) => [later.from, later.other]);
    const free = range(held.length + 1).find((register) => !read.includes(held[register]!))!;
    const step = { to: free, from: registerOf(from), doublings, sign: Number(other > 0n) };
    held[free] = to;
    return { ...step, other: other ? registerOf(other) : 0 };
  });
}

/** The result is in the register that the last step writes. */
export function rootChain({ p, u, family }: Curve): Step[] {
  const candidates = [3, 4, 5].map((width) => slidingWindows((p - 3n) / 4n, width));
  if (family !== 'bn' && -u % 12n === 8n) candidates.push(byTheSeed(-u));
  const links = candidates.reduce((best, chain) => (cost(chain) < cost(best) ? chain : best));
  if (4n * links.at(-1)!.to + 3n !== p) throw new Error('the chain misses (p - 3)/4');
  return inRegisters(links);
}
