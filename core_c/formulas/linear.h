/* Linear operations on stored values. Here and in all formulas, an output may be an input. */
#pragma once

OUTLINE void fp2_copy(fp2 *r, const fp2 *a) {
  UNROLLED(i, LIMB_SLICES) r->limb[i] = a->limb[i];
}

OUTLINE void fp2_negate(fp2 *r, const fp2 *a) {
  FOR_LIMBS(i) r->limb[i] = times(a->limb[i], -1, 0);
}

OUTLINE void fp2_conjugate(fp2 *r, const fp2 *a) {
  FOR_LIMBS(i) r->limb[i] = times_each(a->limb[i], 1, -1);
}

/* The first lanes of a and b, or their second lanes. */
OUTLINE void fp2_firsts(fp2 *r, const fp2 *a, const fp2 *b) {
  FOR_LIMBS(i) r->limb[i] = firsts(a->limb[i], b->limb[i]);
}

OUTLINE void fp2_seconds(fp2 *r, const fp2 *a, const fp2 *b) {
  FOR_LIMBS(i) r->limb[i] = seconds(a->limb[i], b->limb[i]);
}

/* Both of the above. */
OUTLINE void fp2_transpose(fp2 *of_firsts, fp2 *of_seconds, const fp2 *a, const fp2 *b) {
  UNROLLED(i, LIMB_SLICES) {
    const limb x = a->limb[i], y = b->limb[i];
    of_firsts->limb[i] = firsts(x, y);
    of_seconds->limb[i] = seconds(x, y);
  }
}

OUTLINE void fp2_swap_lanes(fp2 *r, const fp2 *a) {
  FOR_LIMBS(i) r->limb[i] = swap(a->limb[i]);
}

#if SIDES > 1
/* Each side takes the value of the next one. */
OUTLINE void fp2_rotate_sides(fp2 *r, const fp2 *a) {
  FOR_LIMBS(i) r->limb[i] = lanes_rotate(a->limb[i]);
}
#else
INLINE void fp2_rotate_sides(fp2 *r, const fp2 *a) { fp2_copy(r, a); }
#endif

/* Lazy sums, for formulas. */
OUTLINE void sum_of(fp2_sum *r, operand a, operand b) {
  UNROLLED(i, LIMB_SLICES) r->limb[i] = add(a[i], b[i]);
}

OUTLINE void difference_of(fp2_sum *r, operand a, operand b) {
  UNROLLED(i, LIMB_SLICES) r->limb[i] = sub(a[i], b[i]);
}

OUTLINE void wide_subtract(fp2_wide *r, const fp2_wide *a) {
  FOR_COLUMNS(i) r->column[i] = sub(r->column[i], a->column[i]);
}

OUTLINE void fp2_add(fp2 *r, const fp2 *a, const fp2 *b) {
  fp2_sum sum;
  sum_of(&sum, a->limb, b->limb);
  fp2_settle(r, &sum);
}

OUTLINE void fp2_sub(fp2 *r, const fp2 *a, const fp2 *b) {
  fp2_sum difference;
  difference_of(&difference, a->limb, b->limb);
  fp2_settle(r, &difference);
}

OUTLINE void fp2_times_xi(fp2 *r, const fp2 *a) {
  fp2_sum product;
  FOR_LIMBS(i) product.limb[i] = times(a->limb[i], XI);
  fp2_settle(r, &product);
}
