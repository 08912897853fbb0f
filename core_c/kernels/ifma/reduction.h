/* Montgomery's reduction, with R = 2^(52 LIMBS). */
#pragma once

#include "digits.h"

INLINE void table_digits(digits *r, const int64_t *table, int count) {
  UNROLLED(i, count) r[i] = digits_of(lanes_from_table(table, i));
}

/* Subtracts the multiple of p that the top limb shows. The quotient is raised by LEAST_QUOTIENT to
 * make it a digit, and `start` also says where it rounds. */
INLINE void subtract_multiple(lanes *a, int64_t start) {
  digits minus_p[LIMBS];
  const lanes top = a[LIMBS - 1] = lanes_summarised(a[LIMBS - 1]);
  const digits estimate =
      digits_of(add(lanes_shifted(top, QUOTIENT_SHIFT), lanes_of(start, start)));
  const lanes quotient = lanes_add_half(lanes_nothing(), estimate,
                                        digits_of(lanes_of(QUOTIENT_SCALE, QUOTIENT_SCALE)), true);
  UNROLLED(i, LIMBS) a[i] = add(a[i], lanes_from_table(QUOTIENT_BIAS, i));
  a[LIMBS - 1] = lanes_madd(sub(quotient, lanes_of(LEAST_QUOTIENT, LEAST_QUOTIENT)),
                            lanes_from_table(MINUS_P, LIMBS - 1), a[LIMBS - 1]);
  table_digits(minus_p, MINUS_P, LIMBS - 1);
  add_row(a, digits_of(quotient), minus_p, LIMBS - 1);
}

/* Leaves a value below 3p/4 in magnitude. */
INLINE void settle_limbs(lanes *r, operand a) {
  lanes w[LIMBS];
  UNROLLED(i, LIMBS) w[i] = a[i];
  subtract_multiple(w, SETTLING_START);
  carry_in_order(r, w, LIMBS);
  lanes_are_within(r[LIMBS - 1], PLUS_P[LIMBS - 1] / 4 * 3);
}

/* Sums of products can be far above p R, so a multiple of p R goes first. Each low digit but the
 * last then moves up by a product with 2^-52 mod p, which waits for no quotient (Orup, 1995). */
INLINE void reduce_columns(lanes *r, const lanes *columns) {
  lanes w[COLUMNS];
  digits row[LIMBS];
  UNROLLED(k, COLUMNS) w[k] = columns[place_of_column(k)];
  subtract_multiple(w + LIMBS, REDUCING_START);
  table_digits(row, RADIX_INVERSE, LIMBS);
  UNROLLED(i, LIMBS - 1) {
    add_row(w + i + 1, digits_below(w[i]), row, LIMBS);
    w[i + 1] = add(w[i + 1], carry_of(w[i]));
  }
  const digits inverse = digits_of(lanes_of(MINUS_P_INVERSE, MINUS_P_INVERSE));
  const lanes multiple =
      lanes_add_half(lanes_nothing(), digits_below(w[LIMBS - 1]), inverse, false);
  table_digits(row, PLUS_P, LIMBS);
  add_row(w + LIMBS - 1, digits_below(multiple), row, LIMBS);
  w[LIMBS] = add(w[LIMBS], carry_of(w[LIMBS - 1]));
  carry_in_order(r, w + LIMBS, LIMBS);
}

/* A product carries its operands itself, so a sum can only be too large as a whole. */
INLINE void carry_once(lanes *slices, int count) {
  if (count == LIMBS) return settle_limbs(slices, slices);
  lanes w[COLUMNS];
  UNROLLED(k, COLUMNS) w[k] = slices[place_of_column(k)];
  carry_in_order(w, w, COLUMNS);
  UNROLLED(k, COLUMNS) slices[place_of_column(k)] = w[k];
}
