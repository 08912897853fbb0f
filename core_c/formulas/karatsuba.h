/* Karatsuba's method on three coefficients, for the tower and the group law. */
#pragma once

#include "carries.h"
#include "field.h"

/* Karatsuba's operands for three coefficients: r[k] is the sum of the two other than a[k]. */
OUTLINE void cross_sums(duo_sum r[3], operand a0, operand a1, operand a2) {
  FOR_LIMBS(i) {
    const limb *x = held(a0[i]), *y = held(a1[i]), *z = held(a2[i]);
    put(r[0].limb[i], add(*y, *z));
    put(r[1].limb[i], add(*x, *z));
    put(r[2].limb[i], add(*x, *y));
  }
}

/* Lists the six products of Karatsuba's method: a[k] b[k], then those of the cross sums. */
INLINE void karatsuba_list(factors list[6], duo_sum sums[6], const operand a[3],
                           const operand b[3]) {
  cross_sums(sums, a[0], a[1], a[2]);
  cross_sums(sums + 3, b[0], b[1], b[2]);
  for (int k = 0; k < 3; k++) {
    list[k] = (factors){a[k], b[k]};
    list[3 + k] = (factors){sums[k].limb, sums[3 + k].limb};
  }
}

/* The operands of three values in a row. */
#define THREE(values)                                                                              \
  { (values)[0].limb, (values)[1].limb, (values)[2].limb }
