/* The reduction of the plain Eisenstein kernel: a long division of each coefficient by u, which is
 * U2 B^2 + U0. The quotient goes to the next coefficient, and from the last one down by the rule.
 */
#pragma once

#include "plain.h"

enum { BASE, BASE_INVERSE, U0, U2, U2_INVERSE };

static const lane_constant SEED_CONSTANTS[] = {
    [BASE] = TWICE(PLACE_RADIX), [BASE_INVERSE] = TWICE(1 / PLACE_RADIX), [U0] = TWICE(SEED_LOW),
    [U2] = TWICE(SEED_HIGH),     [U2_INVERSE] = TWICE(1 / SEED_HIGH),
};

INLINE lanes seed_constant(int name) { return entry(SEED_CONSTANTS, name); }

/* Where the second and the third of three places start. */
enum { MIDDLE_PLACE = PER_PLACE, TOP_PLACE = 2 * PER_PLACE };

/* One step of the long division of each coefficient by u, on three places. It empties the top one.
 */
INLINE void divide_top_place(lanes *w) {
  const lanes inverse = seed_constant(U2_INVERSE), high = seed_constant(U2);
  const lanes base = seed_constant(BASE);
  lanes q[PER_PLACE], sums[PER_PLACE];
  UNROLLED(i, PER_PLACE) {
    const lanes column = AT(w, TOP_PLACE + i);
    q[i] = lanes_nearest(lanes_mul_rounded(column, inverse));
    const lanes rest = lanes_msub(q[i], high, column);
    AT(w, MIDDLE_PLACE + i) = lanes_summarised(lanes_madd(rest, base, AT(w, MIDDLE_PLACE + i)));
    FENCE;
  }
  const lanes low = seed_constant(U0);
  UNROLLED(i, PER_PLACE) sums[i] = lanes_msub(q[i], low, AT(w, i));
  add_times_u(sums, q);
  UNROLLED(i, PER_PLACE) AT(w, i) = lanes_summarised(sums[i]);
  FENCE;
}

/* Leaves a digit of at most B/2, and returns the carry. */
INLINE lanes carry_place(lanes *digit, lanes value, lanes base, lanes inverse) {
  const lanes carry = lanes_nearest(lanes_mul_rounded(value, inverse));
  *digit = lanes_summarised(lanes_msub(carry, base, value));
  return carry;
}

/* The last step of the division, and the carries. Its quotient allows for what they will bring. */
OUTLINE void settle_limbs(lanes *r, operand a) {
  const lanes over_high = seed_constant(U2_INVERSE), high = seed_constant(U2);
  const lanes inverse = seed_constant(BASE_INVERSE);
  lanes q[PER_PLACE], sums[PER_PLACE];
  UNROLLED(i, PER_PLACE) {
    const lanes column = AT(a, TOP_PLACE + i);
    const lanes estimate = lanes_madd_rounded(AT(a, MIDDLE_PLACE + i), inverse, column);
    q[i] = lanes_nearest(lanes_mul_rounded(estimate, over_high));
    AT(r, TOP_PLACE + i) = lanes_msub(q[i], high, column);
    FENCE;
  }
  const lanes low = seed_constant(U0);
  UNROLLED(i, PER_PLACE) sums[i] = lanes_msub(q[i], low, a[i]);
  add_times_u(sums, q);
  const lanes base = seed_constant(BASE);
  UNROLLED(i, PER_PLACE) sums[i] = carry_place(r + i, lanes_summarised(sums[i]), base, inverse);
  FENCE;
  UNROLLED(i, PER_PLACE) {
    const lanes middle = add(sums[i], AT(a, MIDDLE_PLACE + i));
    sums[i] = carry_place(&AT(r, MIDDLE_PLACE + i), middle, base, inverse);
  }
  UNROLLED(i, PER_PLACE) {
    const lanes top = add(AT(r, TOP_PLACE + i), sums[i]);
    AT(r, TOP_PLACE + i) = lanes_summarised(top);
  }
}

/* The steps of one value wait for each other, so all values take one step before the next. */
OUTLINE void reduce_rows(lanes *r, lanes *w, int count) {
  ROLLED(i, count * COLUMNS) w[i] = lanes_summarised(w[i]);
  for (int lowest = 2; lowest; lowest--) {
    ROLLED(k, count)
      divide_top_place((lanes *)opaque_address(w + k * COLUMNS + lowest * PER_PLACE));
  }
  ROLLED(k, count) settle_limbs(r + k * LIMBS, w + k * COLUMNS);
}

/* For sums of products of a limb and a binary digit, which have no upper places. */
INLINE void reduce_tallies(lanes *r, tally t[LIMBS]) {
  lanes *const w = &t->low;
  UNROLLED(i, LIMBS) w[i] = lanes_summarised(w[i]);
  settle_limbs(r, w);
}

/* A reduction costs little more than carries would. */
INLINE void carry_columns(lanes *w) {
  reduce_rows(w, w, 1);
  UNROLLED(i, COLUMNS - LIMBS) AT(w, LIMBS + i) = named(ZERO);
}
