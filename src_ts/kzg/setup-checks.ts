// Decodes a setup's points, and tests that they all come from one secret tau. Each test commits to
// a random polynomial in two ways.

import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { batchWeights } from '../batch-weights.js';
import { G1, G2, pairingCheck, params } from '../entries/bls12-381.js';
import { FrList, G1List, G2List } from '../entries/bls12-381/lists.js';
import { PairkitError } from '../errors.js';
import { naming } from './encoding.js';
import { isMultiple } from './openings.js';
import type { SetupBytes } from './setup-file.js';
import type { G2Power } from './setup.js';
import { FIELD_ELEMENTS_PER_BLOB as COUNT } from './sizes.js';

export interface SetupPoints {
  readonly lagrange: G1List;
  readonly g2: G2List;
  readonly monomials?: G1List;
}

/** Commits to the polynomial with these 4096 coefficients. */
type Committer = (coefficients: FrList) => G1;

const byValues =
  (points: G1List): Committer =>
  (coefficients) =>
    points.msm(coefficients.fft());
const byCoefficients =
  (points: G1List): Committer =>
  (coefficients) =>
    points.msm(coefficients);

/** The coefficients of X^shift f(X). */
const padded = (f: FrList, shift = 0): FrList =>
  FrList.concat([FrList.zeros(shift), f, FrList.zeros(COUNT - shift - f.length)]);

/** Does 1 commit to the generator, and X f(X) to tau times what f does? */
function followsTau(commit: Committer, tau: G2Power, x: bigint): boolean {
  if (!commit(padded(FrList.from([1n]))).equals(G1.BASE)) return false;
  const f = FrList.powers(x, COUNT - 1);
  return isMultiple(commit(padded(f, 1)), commit(padded(f)), tau);
}

function areSame(first: Committer, second: Committer, x: bigint): boolean {
  const f = FrList.powers(x, COUNT);
  return first(f).equals(second(f));
}

/** For Lagrange points that do not follow the tau of G2. */
function explainLagrange({ lagrange, monomials }: SetupPoints, tau: G2Power, x: bigint): string {
  if (followsTau(byCoefficients(lagrange), tau, x)) {
    return 'g1_lagrange: these are the monomial points, not the Lagrange points';
  }
  if (followsTau(byValues(lagrange.bitReverse()), tau, x)) {
    return 'g1_lagrange: the points are in bit-reversed order, but a setup has them in natural order';
  }
  if (monomials && areSame(byValues(lagrange), byCoefficients(monomials), x)) {
    return 'g2_monomial: the points belong to another setup than those of G1, or are in another order';
  }
  // The Lagrange polynomials add up to 1.
  return lagrange.sum().equals(G1.BASE)
    ? 'g1_lagrange: the points are in another order, or belong to another setup than g2_monomial'
    : 'g1_lagrange: the points do not add up to the generator, so at least one is wrong';
}

function findFault(points: SetupPoints, x: bigint): string | undefined {
  const { lagrange, g2, monomials } = points;
  if (!g2.at(0).equals(G2.BASE)) return 'g2_monomial: the first point is not the generator';
  if (g2.at(1).is0()) return 'g2_monomial: the second point is infinity, so the secret is 0';
  if (g2.at(1).equals(G2.BASE)) {
    return 'g2_monomial: the secret is 1, as before any contribution, so anyone can forge a proof';
  }
  const prepared = g2.at(1).prepare();
  const commit = byValues(lagrange);
  if (!followsTau(commit, () => prepared, x)) return explainLagrange(points, () => prepared, x);
  if (monomials && !areSame(commit, byCoefficients(monomials), x)) {
    return 'g1_monomial: the points belong to another setup than g1_lagrange, or are in another order';
  }
  const f = FrList.powers(x, g2.length);
  const agree = pairingCheck([
    { g1: commit(padded(f)), g2: G2.BASE },
    { g1: G1.BASE.negate(), g2: g2.msm(f) },
  ]);
  return agree ? undefined : 'g2_monomial: the points are not the powers of one secret';
}

export function checkSetup({ lagrange, g2, monomials }: SetupBytes): SetupPoints {
  const points = {
    lagrange: naming('g1_lagrange', () => G1List.fromBytes(lagrange)),
    g2: naming('g2_monomial', () => G2List.fromBytes(g2)),
    monomials: monomials && naming('g1_monomial', () => G1List.fromBytes(monomials)),
  };
  const digest = sha256(concatBytes(lagrange, g2, monomials ?? new Uint8Array()));
  const fault = findFault(points, batchWeights(params, digest)(0));
  if (fault) throw new PairkitError('INVALID_ARGUMENT', fault);
  return points;
}
