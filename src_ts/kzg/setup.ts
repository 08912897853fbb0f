// The parts of a trusted setup with the secret tau. Each is made when a call first needs it, and a
// call takes only its own parts, so that a bundler can drop the others.

import type { G1List } from '../entries/bls12-381/lists.js';
import type { PreparedG2 } from '../typed/point.js';

export type Lazy<T> = () => T;

/** A power of tau in G2. */
export type G2Power = Lazy<PreparedG2<'bls12-381'>>;

/** The Lagrange polynomials at tau, in the order of a blob's elements. Call it once for each MSM. */
export type LagrangePoints = Lazy<G1List>;

/** The 128 lists of 64 points that fk20.ts describes. Call it once for each blob. */
export type Fk20Points = Lazy<readonly G1List[]>;

/** What verifies cells. */
export interface CellKey {
  /** The powers of tau in G1, below the 64th. */
  readonly monomials: Lazy<G1List>;
  readonly tauTo64: G2Power;
}

export function lazy<T>(make: () => T): Lazy<T> {
  let value: T | undefined;
  return () => (value ??= make());
}

/**
 * Gives the plain value for some calls, and the improved one from then on. If those calls lose as
 * much time as improving takes, no program takes over twice the time of its best choice.
 */
export function improvedAfter<T>(calls: number, make: () => T, improve: (plain: T) => T): Lazy<T> {
  const plain = lazy(make);
  const improved = lazy(() => improve(plain()));
  let count = 0;
  return () => (count++ < calls ? plain() : improved());
}
