/* Square roots, for p = 3 mod 4. Constant time. */
#pragma once

#include "bundles.h"
#include "inverse_root.h"

/* For one or two values: a root of a, or else of -a, and its inverse up to that sign. Returns the
 * lanes with a square, two bits for each value. */
OUTLINE item_set twins_root(field f, duo *root, duo *inverse, const duo *a, int count) {
  item_set is_square = 0;
  field_inverse_root(f, inverse, a, count);
  ROLLED(k, count) {
    duo square;
    field_mul(FP_TWINS, root + k, a + k, inverse + k);
    field_sqr(FP_TWINS, &square, root + k);
    is_square |= field_equal(FP_TWINS, &square, a + k) << 2 * k;
  }
  return is_square;
}

INLINE field field_of_norms(bundle b) { return b.values == 1 ? FP : FP_TWINS; }

/* An element is a square if its norm to Fp is. Leaves twins_root of the norms. */
OUTLINE item_set bundle_norm_roots(bundle b, duo *roots, duo inverses[2], const duo *a) {
  duo norms;
  if (b.f != FP2) return twins_root(b.f, roots, inverses, a, b.values);
  fp2_norms(&norms, a, a + b.values - 1);
  return twins_root(field_of_norms(b), roots, inverses, &norms, 1);
}

/* Returns the items that are squares. For the others, r is a root of -a in Fp, or of xi a in Fp2.
 * In Fp2, x + y i has the root c + (y / 2c) i, with c^2 = (x + sqrt(x^2 + y^2))/2. r is not a.
 * `norm_powers` gets the items' norms to the power (p - 3)/4, as twins. */
OUTLINE item_set bundle_sqrt_and_powers(bundle b, duo *r, duo norm_powers[2], const duo *a) {
  if (b.f != FP2) return bundle_norm_roots(b, r, norm_powers, a);
  const int last = b.values - 1;
  duo norm_roots, squares[2], x, y, t, c, inverse;
  const item_set is_square = bundle_norm_roots(b, &norm_roots, norm_powers, a);
  field_mul_constant(FP_TWINS, &t, &norm_roots, &XI_NORM_ROOT);
  duo_select(&norm_roots, is_square, &norm_roots, &t);
  ROLLED(e, b.values) {
    fp2_times_xi(&t, a + e);
    duo_select(squares + e, lanes_of_items(b, is_square, e), a + e, &t);
  }
  duo_firsts(&x, squares, squares + last);
  duo_seconds(&y, squares, squares + last);

  duo_add(&t, &x, &norm_roots);
  field_mul_constant(FP_TWINS, &t, &t, &HALF);
  /* That is 0 if y = 0 and the norm's root came out as -x. The other root gives x. */
  duo_select(&t, duo_zero_lanes(&t), &x, &t);
  const lane_set c_is_real = twins_root(field_of_norms(b), &c, &inverse, &t, 1);
  field_mul(FP_TWINS, &y, &y, &inverse);
  field_mul_constant(FP_TWINS, &y, &y, &HALF);

  /* If c^2 came out negated, the root is i times the formula's. */
  duo_negate(&t, &y);
  duo_select(&x, c_is_real, &c, &t);
  duo_select(&y, c_is_real, &y, &c);
  duo_seconds(r + last, &x, &y);
  duo_firsts(r, &x, &y);
  return is_square;
}

INLINE item_set bundle_sqrt(bundle b, duo *r, const duo *a) {
  duo unused[2];
  return bundle_sqrt_and_powers(b, r, unused, a);
}
