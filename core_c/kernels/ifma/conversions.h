/* Into Montgomery form and out of it, and the test for zero. */
#pragma once

#include "products.h"
#include "reduction.h"

INLINE void limbs_from_binary(lanes *r, operand a) {
  lanes factor[LIMBS], w[COLUMNS];
  UNROLLED(i, LIMBS) factor[i] = lanes_from_table(R_SQUARED, i);
  multiply_limbs(w, a, factor, LANEWISE, NULL, 0);
  reduce_columns(r, w);
}

/* The value itself, between -p and p. */
INLINE operand limbs_as_binary(lanes *room, operand a) {
  lanes w[COLUMNS];
  UNROLLED(k, COLUMNS) w[place_of_column(k)] = k < LIMBS ? a[k] : lanes_nothing();
  reduce_columns(room, w);
  settle_limbs(room, room);
  return room;
}

/* Between -p and p, and carried all the way, 0 has only one form. */
static lane_set zero_lanes_of_limbs(operand a) {
  lanes w[LIMBS];
  lane_set zero = ALL_LANES;
  settle_limbs(w, a);
  UNROLLED(i, LIMBS - 1) {
    zero &= lanes_zero_set(lanes_low_bits(w[i]));
    w[i + 1] = add(w[i + 1], carry_of(w[i]));
  }
  return zero & lanes_zero_set(w[LIMBS - 1]);
}
