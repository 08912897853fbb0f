/* Products by a factor that is given with its multiples by each limb's weight, reduced. The sum of
 * a[i] rows[i] is only one limb longer than p, so nothing has to be folded. */
#pragma once

#include "../limbs/arithmetic.h"

/* Row i starts at rows + i LIMBS. */
#ifdef KERNEL_FUSED
/* All columns take in one row at a time: the steps of a single column would wait for each other. */
INLINE void sum_rows(lanes *w, operand a, const lanes *rows) {
  tally t[LIMBS];
  UNROLLED(j, LIMBS) t[j] = tally_start(lanes_nothing());
  ROLLED(i, LIMBS) {
    const lanes digit = a[i];
    UNROLLED(j, LIMBS) {
      tally_add(t + j, digit, rows[i * LIMBS + j]);
      t[j].low = lanes_pinned(t[j].low);
    }
    FENCE;
  }
  UNROLLED(j, LIMBS) w[j] = tally_finish(t[j], j ? t + j - 1 : NULL);
  w[LIMBS] = tally_finish(tally_start(lanes_nothing()), t + LIMBS - 1);
}
#else
/* a stays in registers, and the columns follow each other. */
INLINE void sum_rows(lanes *w, operand a, const lanes *rows) {
  lanes digits[LIMBS];
  UNROLLED(i, LIMBS) digits[i] = a[i];
  UNROLLED(j, LIMBS) {
    lanes sum = lanes_nothing();
    UNROLLED(i, LIMBS) sum = lanes_madd(digits[i], rows[i * LIMBS + j], sum);
    w[j] = sum;
    FENCE;
  }
}
#endif

/* The reductions come after all sums, so that those of several values overlap. */
OUTLINE void multiply_by_rows(lanes *r, const operand *list, const lanes *rows, int count) {
  lanes room[FULL_LIST][LIMBS + 1];
  ROLLED(k, count) sum_rows((lanes *)opaque_address(room[k]), list[k], opaque_address(rows));
  ROLLED(k, count) reduce_short_columns(r + k * LIMBS, opaque_address(room[k]));
}
