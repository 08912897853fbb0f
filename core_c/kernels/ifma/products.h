/* Schoolbook products on digits of 52 bits. */
#pragma once

#include "../limbs/product_kinds.h"
#include "digits.h"

INLINE void multiply_limbs(lanes *r, operand a, operand b, product_kind kind, const lanes *shared,
                           int half) {
  digits x[LIMBS], y[LIMBS];
  lanes held[LIMBS], w[COLUMNS];
  UNROLLED(i, LIMBS) held[i] = kind == IN_FP2 ? times(a[i], 1, 1) : a[i];
  digits_of_limbs(x, held);
  UNROLLED(k, COLUMNS) {
    w[k] = kind == IN_FP2 ? lanes_spread(shared + place_of_column(k), half) : lanes_nothing();
  }
  if (kind == SQUARE) {
    UNROLLED(i, LIMBS) add_row(w + 2 * i + 1, x[i], x + i + 1, LIMBS - 1 - i);
    UNROLLED(k, COLUMNS) w[k] = add(w[k], w[k]);
    UNROLLED(i, LIMBS) add_row(w + 2 * i, x[i], x + i, 1);
  } else {
    digits_of_limbs(y, b);
    UNROLLED(i, LIMBS) add_row(w + i, x[i], y, LIMBS);
  }
  UNROLLED(k, COLUMNS) r[place_of_column(k)] = lanes_summarised(w[k]);
}
