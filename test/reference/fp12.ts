// Fp12 as polynomials in w over Fp2, with w^6 = xi. Arguments are 12 bigints in tower order.

import { byteLength, concat, range, toBigEndian } from '../helpers/data.js';
import { createField, power } from './field.js';
import { referenceXi } from './group.js';

const EXPONENT_OF_W = [0, 2, 4, 1, 3, 5];

export function referenceFp12(curve) {
  const { p, r } = curve.params;
  const F = createField(p, 2);
  const xi = referenceXi(curve);
  const scalar = (value) => range(12).map((i) => (i === 0 ? value : 0n));

  function mul(a, b) {
    const sums = range(12).map(() => F.of(0n));
    EXPONENT_OF_W.forEach((m, i) =>
      EXPONENT_OF_W.forEach((n, j) => {
        const term = F.mul([a[2 * i], a[2 * i + 1]], [b[2 * j], b[2 * j + 1]]);
        sums[m + n] = F.add(sums[m + n], term);
      }),
    );
    return EXPONENT_OF_W.flatMap((m) => F.add(sums[m], F.mul(xi, sums[m + 6])));
  }

  return {
    scalar,
    mul,
    /** For an element of GT. */
    pow: (a, exponent) => power(mul, scalar(1n), a, ((exponent % r) + r) % r),
    toBytes: (a) => concat(...a.map((value) => toBigEndian(value, byteLength(p)))),
  };
}
