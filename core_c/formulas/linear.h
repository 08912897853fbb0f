/* Linear operations on reduced values. Here and in all formulas, an output may be an input. */
#pragma once

#include "../kernels/kernel.h"

OUTLINE void duo_copy(duo *r, const duo *a) {
  UNROLLED(i, LIMB_SLICES) r->limb[i] = a->limb[i];
}

OUTLINE void duo_negate(duo *r, const duo *a) {
  FOR_LIMBS(i) put(r->limb[i], times(a->limb[i], -1, 0));
}

OUTLINE void fp2_conjugate(duo *r, const duo *a) {
  FOR_LIMBS(i) r->limb[i] = times_each(a->limb[i], 1, -1);
}

/* The first lanes of a and b, or their second lanes. */
OUTLINE void duo_firsts(duo *r, const duo *a, const duo *b) {
  FOR_LIMBS(i) r->limb[i] = firsts(a->limb[i], b->limb[i]);
}

OUTLINE void duo_seconds(duo *r, const duo *a, const duo *b) {
  FOR_LIMBS(i) r->limb[i] = seconds(a->limb[i], b->limb[i]);
}

/* Both of the above. */
OUTLINE void duo_transpose(duo *of_firsts, duo *of_seconds, const duo *a, const duo *b) {
  UNROLLED(i, LIMB_SLICES) {
    const limb x = a->limb[i], y = b->limb[i];
    of_firsts->limb[i] = firsts(x, y);
    of_seconds->limb[i] = seconds(x, y);
  }
}

OUTLINE void duo_swap_lanes(duo *r, const duo *a) {
  FOR_LIMBS(i) r->limb[i] = swap(a->limb[i]);
}

/* Lazy sums, for formulas. */
OUTLINE void sum_of(duo_sum *r, operand a, operand b) {
  UNROLLED(i, LIMB_SLICES) put(r->limb[i], add(a[i], b[i]));
}

OUTLINE void difference_of(duo_sum *r, operand a, operand b) {
  UNROLLED(i, LIMB_SLICES) put(r->limb[i], sub(a[i], b[i]));
}

OUTLINE void duo_add(duo *r, const duo *a, const duo *b) {
  duo_sum sum;
  sum_of(&sum, a->limb, b->limb);
  duo_settle(r, &sum);
}

OUTLINE void duo_sub(duo *r, const duo *a, const duo *b) {
  duo_sum difference;
  difference_of(&difference, a->limb, b->limb);
  duo_settle(r, &difference);
}
