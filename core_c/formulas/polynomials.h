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

/* top[k] / bottom[k] gains a[k] / b[k], with no division. */
OUTLINE void twins_add_fraction_rows(duo *top, duo *bottom, const duo *a, const duo *b, int count) {
  factors list[3 * FULL_LIST];
  duo_wide products[3 * FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) {
    list[k] = (factors){top[k].limb, b[k].limb};
    list[count + k] = (factors){bottom[k].limb, b[k].limb};
    list[2 * count + k] = (factors){bottom[k].limb, a[k].limb};
  }
  lane_products(products, list, 3 * count);
  ROLLED(k, count) {
    const duo_wide *other = products + 2 * count + k;
    UNROLLED(i, COLUMN_SLICES) products[k].column[i] = add(products[k].column[i], other->column[i]);
  }
  duo_reduce(top, products, count);
  duo_reduce(bottom, products + count, count);
}

/* (a, b) = (a + b, a - b) */
OUTLINE void twins_butterfly(duo *a, duo *b) {
  duo_sum sum, difference;
  sum_of(&sum, a->limb, b->limb);
  difference_of(&difference, a->limb, b->limb);
  duo_settle(a, &sum);
  duo_settle(b, &difference);
}

/* Two levels of Gentleman and Sande's butterflies, on the values a, b, c and d that stand `gap`
 * apart. With i for the fourth root, and t = (b - d) i, they become
 *
 *   (a + c) + (b + d),  ((a + c) - (b + d)) roots[0],  (a - c + t) roots[1],  (a - c - t) roots[2].
 *
 * Null roots stand for 1. A product reduces its sum, so only the first needs settling. */
OUTLINE void twins_butterflies_of_four(duo *a, int gap, const shared_factor *i,
                                       const shared_factor *const roots[3], int count) {
  duo_sum total, sums[3][FULL_LIST];
  operand list[3][FULL_LIST];
  duo turned[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) {
    UNROLLED(j, 3) list[j][k] = sums[j][k].limb;
    difference_of(sums[0] + k, a[k + gap].limb, a[k + 3 * gap].limb);
  }
  lane_products_by_shared(turned, list[0], i, count);
  ROLLED(k, count) {
    const duo *b = a + k + gap, *c = b + gap, *d = c + gap;
    UNROLLED(j, LIMB_SLICES) {
      const limb even = add(a[k].limb[j], c->limb[j]), odd = add(b->limb[j], d->limb[j]);
      const limb difference = sub(a[k].limb[j], c->limb[j]), t = turned[k].limb[j];
      total.limb[j] = add(even, odd);
      sums[0][k].limb[j] = sub(even, odd);
      sums[1][k].limb[j] = add(difference, t);
      sums[2][k].limb[j] = sub(difference, t);
    }
    duo_settle(a + k, &total);
  }
  ROLLED(j, 3) {
    duo *r = a + (j + 1) * gap;
    if (roots) lane_products_by_shared(r, list[j], roots[j], count);
    else
      ROLLED(k, count) duo_settle(r + k, sums[j] + k);
  }
}
