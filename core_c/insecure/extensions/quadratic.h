/* F_q[u] in small characteristic, where u^2 is one of three things. */
#pragma once

#include "../fields/field.h"

typedef struct {
  fq c[2];
} fq2;

typedef enum {
  SPLIT,     /* u^2 = u: the ring of pairs (c0, c0 + c1) */
  CUBE_ROOT, /* u^2 = u + 1: the quadratic field in characteristic 2 */
  GAUSSIAN   /* u^2 = -1: the quadratic field in characteristic 3 */
} algebra;

static void fq2_add(fq2 *r, const fq2 *a, const fq2 *b) {
  UNROLLED(i, 2) fq_add(r->c + i, a->c + i, b->c + i);
}

/* Karatsuba's method, leaving out the products that are zero or not needed. */
OUTLINE void fq2_mul(fq2 *r, const fq2 *a, const fq2 *b, algebra kind) {
  const int in_base_field = fq_is_zero(a->c + 1) + fq_is_zero(b->c + 1);
  if (in_base_field == 2) {
    fq_mul(r->c, a->c, b->c);
    fq_set(r->c + 1, 0);
    return;
  }
  fq x, y;
  fq_wide low, high, cross;
  const bool has_high = kind != SPLIT && !in_base_field;
  fq_add(&x, a->c, a->c + 1);
  fq_add(&y, b->c, b->c + 1);
  fq_product(&low, a->c, b->c);
  fq_product(&cross, &x, &y);
  if (has_high) fq_product(&high, a->c + 1, b->c + 1);
  UNROLLED(i, 2 * SLICES) cross.slice[i] = slice_add_signed(cross.slice[i], low.slice[i], -1);
  if (has_high) {
    UNROLLED(i, 2 * SLICES) {
      low.slice[i] = slice_add_signed(low.slice[i], high.slice[i], -1);
      if (CHARACTERISTIC == 3) cross.slice[i] = slice_add_signed(cross.slice[i], high.slice[i], -1);
    }
  }
  fq_reduce(r->c, &low);
  fq_reduce(r->c + 1, &cross);
}
