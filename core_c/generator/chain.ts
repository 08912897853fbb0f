// Finds a short addition-subtraction chain for a curve's parameter u.
import { range } from './algebra.ts';

/** register[to] = 2^doublings register[from] + sign register[other]. Register 0 is the input. */
export interface Step {
  to: number;
  from: number;
  doublings: number;
  other: number;
  sign: number;
}

// About the ratio of a cyclotomic squaring to a product in Fp12.
const DOUBLING_COST = 2;
const ADDITION_COST = 5;
const LARGEST_DIGIT = 31;
const EXTRA_DIGITS = 3;

const cost = (steps: readonly Step[]): number =>
  steps.reduce((sum, s) => sum + s.doublings * DOUBLING_COST + (s.sign ? ADDITION_COST : 0), 0);

const cheapest = (chains: Step[][]): Step[] =>
  chains.reduce((best, chain) => (cost(chain) < cost(best) ? chain : best));

function withoutTwos(n: bigint): [odd: bigint, doublings: number] {
  let doublings = 0;
  for (; n % 2n === 0n; n /= 2n) doublings++;
  return [n, doublings];
}

/** The cheapest way to an odd n that adds or subtracts only the given registers' multiples. */
function recode(target: bigint, digits: readonly bigint[], signs: readonly number[]): Step[] {
  const to = digits.length;
  const known = new Map<bigint, Step[]>(digits.map((digit) => [digit, []]));
  const search = (n: bigint): Step[] => {
    const steps =
      known.get(n) ??
      cheapest(
        digits.flatMap((digit, other) =>
          signs.flatMap((sign) => {
            const rest = n - BigInt(sign) * digit;
            if (rest <= 0n) return [];
            const [odd, doublings] = withoutTwos(rest);
            if (odd >= n) return [];
            const from = digits.includes(odd) ? digits.indexOf(odd) : to;
            return [[...search(odd), { to, from, doublings, other, sign }]];
          }),
        ),
      );
    known.set(n, steps);
    return steps;
  };
  return search(target);
}

/** Tries every small set of precomputed digits that starts with the given one. */
function withDigits(
  n: bigint,
  digits: readonly bigint[],
  setup: readonly Step[],
  signs: readonly number[],
): Step[] {
  const larger = range((LARGEST_DIGIT + 1) / 2)
    .map((i) => BigInt(2 * i + 1))
    .filter((digit) => digits.length <= EXTRA_DIGITS && digits.every((known) => digit > known));
  return cheapest([
    [...setup, ...recode(n, digits, signs)],
    ...larger.map((digit) =>
      withDigits(n, [...digits, digit], [...setup, ...recode(digit, digits, signs)], signs),
    ),
  ]);
}

/** A chain for n > 1. The result is in the register that the last step writes. */
export function additionChain(n: bigint, signs: readonly number[] = [1, -1]): Step[] {
  const [odd, doublings] = withoutTwos(n);
  const candidates = [withDigits(odd, [1n], [], signs)];
  // Naehrig, Niederhagen and Schwabe's Algorithm 2: if u = v^3, multiply by v three times.
  const root = BigInt(Math.round(Math.cbrt(Number(odd))));
  if (root ** 3n === odd) {
    const once = recode(root, [1n], signs);
    const shifted = (by: number): Step[] =>
      once.map((s) => ({ ...s, to: s.to + by, from: s.from + by, other: s.other + by }));
    candidates.push(range(3).flatMap(shifted));
  }
  const steps = cheapest(candidates);
  const to = Math.max(...steps.map((step) => step.to));
  return doublings ? [...steps, { to, from: to, doublings, other: 0, sign: 0 }] : steps;
}
