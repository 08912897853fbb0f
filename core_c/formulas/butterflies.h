/* The steps of polynomial arithmetic on scalars, in each lane of 1 to FULL_LIST values in a row. */
#pragma once

#include "field.h"

/* r[k] = r[k] factor + a[k], a step of Horner's rule. */
OUTLINE void twins_horner_rows(duo *r, const duo *factor, const duo *a, int count) {
  factors list[FULL_LIST];
  duo_wide products[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) list[k] = (factors){r[k].limb, factor->limb};
  lane_products(products, list, count);
  ROLLED(k, count) duo_wide_add(products + k, a + k, 1);
  duo_reduce(r, products, count);
}

/* (a, b) = (a + b, (a - b) root): Gentleman and Sande's butterfly. A null root stands for 1. */
OUTLINE void twins_butterfly_rows(duo *a, duo *b, const duo *root, int count) {
  factors list[FULL_LIST];
  duo_sum sum, differences[FULL_LIST];
  duo_wide products[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) {
    UNROLLED(i, LIMB_SLICES) {
      const limb x = a[k].limb[i], y = b[k].limb[i];
      sum.limb[i] = add(x, y);
      differences[k].limb[i] = sub(x, y);
    }
    duo_settle(a + k, &sum);
    if (root) list[k] = (factors){differences[k].limb, root->limb};
    else duo_settle(b + k, differences + k);
  }
  if (!root) return;
  lane_products(products, list, count);
  duo_reduce(b, products, count);
}
