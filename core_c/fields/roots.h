/* Square roots, for p = 3 mod 4. Constant time. */
#pragma once

#include "../api.h"
#include "bundles.h"

#if WAYS > 1
/* A root's steps wait for each other, so they cannot fill a wide vector. side_by_side.c takes them
 * for one value at a time, without the transposing of kernels/doubles/spread.h. */
void PAIRKIT_API(inverse_root)(integer_pair *a);
#endif

/* a^((p - 3)/4) in each lane of one or two values, by a sliding window over the bits of p. */
OUTLINE void twins_inverse_root(duo *r, const duo *a, int count) {
#if WAYS > SIDES
  ROLLED(k, count) {
    integer_pair pair;
    duo_to_integers(&pair, a + k);
    PAIRKIT_API(inverse_root)(&pair);
    duo_from_integers(r + k, &pair);
  }
  return;
#endif
  enum { WINDOW = 5, LOWEST = 2 };
  duo odd_powers[1 << (WINDOW - 1)][2];
  duo_copy_all(odd_powers[0], a, count);
  twins_sqr_rows(r, a, count);
  for (int k = 1; k < COUNT(odd_powers); k++) {
    field_mul_rows(FP_TWINS, odd_powers[k], odd_powers[k - 1], r, count);
  }
  for (int end = FIELD_BITS; end > LOWEST;) {
    int width = min_int(WINDOW, end - LOWEST);
    uint32_t bits = words_bits(MODULUS.word, FIELD_WORDS, end - width) & ((1u << width) - 1);
    if (!(bits >> (width - 1))) width = 1, bits = 0;
    for (; bits && !(bits & 1); bits >>= 1) width--;
    if (end == FIELD_BITS) {
      duo_copy_all(r, odd_powers[bits / 2], count);
    } else {
      ROLLED(k, width) twins_sqr_rows(r, r, count);
      if (bits) field_mul_rows(FP_TWINS, r, r, odd_powers[bits / 2], count);
    }
    end -= width;
  }
}

/* For one or two values: a root of a, or else of -a, and its inverse up to that sign. Returns the
 * lanes with a square, two bits for each value. */
OUTLINE item_set twins_root(duo *root, duo *inverse, const duo *a, int count) {
  item_set is_square = 0;
  twins_inverse_root(inverse, a, count);
  ROLLED(k, count) {
    duo square;
    field_mul(FP_TWINS, root + k, a + k, inverse + k);
    field_sqr(FP_TWINS, &square, root + k);
    is_square |= field_equal(FP_TWINS, &square, a + k) << 2 * k;
  }
  return is_square;
}

/* An element is a square if its norm to Fp is. Leaves twins_root of the norms. */
OUTLINE item_set bundle_norm_roots(bundle b, duo *roots, const duo *a) {
  duo norms, inverses[2];
  if (b.f != FP2) return twins_root(roots, inverses, a, b.values);
  fp2_norms(&norms, a, a + b.values - 1);
  return twins_root(roots, inverses, &norms, 1);
}

/* Returns the items that are squares. For the others, r is a root of -a in Fp, or of xi a in Fp2.
 * In Fp2, x + y i has the root c + (y / 2c) i, with c^2 = (x + sqrt(x^2 + y^2))/2. r is not a. */
OUTLINE item_set bundle_sqrt(bundle b, duo *r, const duo *a) {
  if (b.f != FP2) return bundle_norm_roots(b, r, a);
  const int last = b.values - 1;
  duo norm_roots, squares[2], x, y, t, c, inverse;
  const item_set is_square = bundle_norm_roots(b, &norm_roots, a);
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
  const lane_set c_is_real = twins_root(&c, &inverse, &t, 1);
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
