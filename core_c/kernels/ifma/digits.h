/* The IFMA kernel holds residues in Montgomery form, as signed 64-bit limbs in radix 2^52. A
 * reduced value may be up to 1.6 p in magnitude. Here are its carries, and the digits that its
 * products take. */
#pragma once

#include "../interface.h"

/* A row of columns has its upper half first. There it meets the limbs of a reduced value, which in
 * Montgomery form are worth R times as much as a product's. */
INLINE int place_of_column(int k) { return (k + LIMBS) % COLUMNS; }

INLINE lanes carry_of(lanes a) { return lanes_shifted(a, LIMB_BITS); }

/* Moves each carry up by one place. The steps do not wait for each other. */
INLINE void carry_in_order(lanes *r, const lanes *a, int count) {
  lanes previous = lanes_nothing();
  UNROLLED(i, count) {
    const lanes value = a[i];
    r[i] = lanes_summarised(add(i < count - 1 ? lanes_low_bits(value) : value, previous));
    previous = carry_of(value);
  }
}

/* Products take no sign, so this adds a multiple of p. Then it carries all the way. */
INLINE void digits_of_limbs(digits *r, operand a) {
  lanes carry = lanes_nothing();
  UNROLLED(i, LIMBS) {
    const lanes value = add(add(a[i], lanes_from_table(OPERAND_BIAS, i)), carry);
    r[i] = i < LIMBS - 1 ? digits_below(value) : digits_of(value);
    carry = carry_of(value);
  }
}

/* w += x y, for one digit x. */
INLINE void add_row(lanes *w, digits x, const digits *y, int count) {
  UNROLLED(j, count) w[j] = lanes_add_half(w[j], x, y[j], false);
  UNROLLED(j, count) w[j + 1] = lanes_add_half(w[j + 1], x, y[j], true);
}
