// From the checked points of a setup to its parts.

import type { G2 } from '../entries/bls12-381.js';
import type { G1List } from '../entries/bls12-381/lists.js';
import { lagrangePointsOf } from './blob-proving.js';
import { fk20PointsOf, transformMonomials } from './fk20.js';
import { lazy } from './setup.js';
import type { CellKey, Fk20Points, G2Power, LagrangePoints, Lazy } from './setup.js';
import { FIELD_ELEMENTS_PER_CELL } from './sizes.js';

export interface SetupParts {
  readonly tau: G2Power;
  readonly lagrange: LagrangePoints;
  readonly fk20: Fk20Points;
  readonly cellKey: CellKey;
}

interface Points {
  readonly tau: Lazy<G2>;
  readonly tauTo64: Lazy<G2>;
  readonly lagrange: Lazy<G1List>;
  /** These two follow from `lagrange`, if they give nothing. */
  readonly monomials: Lazy<G1List | undefined>;
  readonly fk20?: Lazy<G1List | undefined>;
}

export function deriveParts(points: Points): SetupParts {
  const monomials = lazy(() => points.monomials() ?? points.lagrange().fft());
  return {
    tau: lazy(() => points.tau().prepare()),
    lagrange: lagrangePointsOf(points.lagrange),
    fk20: fk20PointsOf(() => points.fk20?.() ?? transformMonomials(monomials())),
    cellKey: {
      monomials: lazy(() => monomials().slice(0, FIELD_ELEMENTS_PER_CELL)),
      tauTo64: lazy(() => points.tauTo64().prepare()),
    },
  };
}
