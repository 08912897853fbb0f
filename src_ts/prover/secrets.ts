// Copies of the witness, and what is computed from it, are zeroed as soon as they have served.

import { ScalarList } from '../lists/fr-list.js';
import { withSecrets } from '../raw/secrets.js';
import { rawCurveOf } from '../typed/curve.js';
import type { Curve } from '../typed/curve.js';
import type { Point } from '../typed/point.js';
import { tryUnwrap, unwrap } from '../typed/value.js';

/** Marks a value to be wiped, and returns it. */
export type Secret = <T extends ScalarList | Uint8Array>(value: T) => T;

/** `withSecrets` that also marks lists of scalars. */
export function withSecretLists<T>(work: (secret: Secret) => T): T {
  return withSecrets((mark) =>
    work((value) => {
      mark(value instanceof Uint8Array ? value : ScalarList.packedOf(value));
      return value;
    }),
  );
}

/**
 * `secret` for points that were just computed, and that no user has seen. One from before the
 * blinding would confirm a guess at the witness.
 */
export function secretPoints(curve: Curve, secret: Secret): <P extends Point>(point: P) => P {
  const { G1, G2 } = rawCurveOf(curve);
  return (point) => {
    secret(tryUnwrap(G1, point) ?? unwrap(G2, point, 'point'));
    return point;
  };
}
