// The constants of the fields of characteristic 2 and 3.
import { range } from '../../generator/algebra.ts';
import type { Term, Tower } from './definitions.ts';

/** The representative among -1, 0 and 1. */
function digit(value: number, p: number): number {
  const residue = ((value % p) + p) % p;
  return residue === 2 ? -1 : residue;
}

/** The p-th root of z^power modulo z^m - tail, which is its p^(m - 1)-th power. */
export function rootOfMonomial(power: number, p: number, m: number, tail: readonly Term[]): Term[] {
  let value = range(m).map((i) => Number(i === power));
  for (let step = 1; step < m; step++) {
    const spread = range(p * m).map((i) => (i % p ? 0 : value[i / p]));
    for (let i = p * m - 1; i >= m; i--) {
      for (const [exponent, sign] of tail) spread[i - m + exponent] += sign * digit(spread[i], p);
    }
    value = spread.slice(0, m).map((coefficient) => digit(coefficient, p));
  }
  return value.map((sign, exponent): Term => [exponent, sign]).filter(([, sign]) => sign);
}

/** The coordinates of t^i y^j. */
function monomial(i: number, j: number, { inner, outer }: Tower): number[] {
  const [width, height] = [inner.length, outer.length];
  if (i < width && j < height) return range(width * height).map((n) => Number(n === j * width + i));
  const terms =
    j >= height
      ? outer.flatMap((row, dj) => row.map((factor, di) => [factor, i + di, j - height + dj]))
      : inner.map((factor, di) => [factor, i - width + di, j]);
  const sum = range(width * height).fill(0);
  for (const [factor, ...exponents] of terms.filter(([factor]) => factor)) {
    monomial(exponents[0], exponents[1], { inner, outer }).forEach(
      (c, n) => (sum[n] += factor * c),
    );
  }
  return sum;
}

/** Row n is the p-th power of the basis's element n. */
export function basisPowers(p: number, tower: Tower): number[][] {
  const width = tower.inner.length;
  return range(width * tower.outer.length).map((n) =>
    monomial(p * (n % width), p * Math.floor(n / width), tower).map((c) => digit(c, p)),
  );
}
