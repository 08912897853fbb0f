// Copies of the witness, and what is computed from it, are zeroed as soon as they have served.

import { ScalarList } from '../lists/fr-list.js';
import { rawCurveOf } from '../typed/curve.js';
import type { Curve } from '../typed/curve.js';
import type { Point } from '../typed/point.js';
import { tryUnwrap, unwrap } from '../typed/value.js';

/** Marks a value to be wiped, and returns it. */
export type Secret = <T extends ScalarList | Uint8Array>(value: T) => T;

export function withSecrets<T>(work: (secret: Secret) => T): T {
  const values: (ScalarList | Uint8Array)[] = [];
  try {
    return work((value) => {
      values.push(value);
      return value;
    });
  } finally {
    for (const value of values) {
      if (value instanceof Uint8Array) value.fill(0);
      else ScalarList.wipe(value);
    }
  }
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
