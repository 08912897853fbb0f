/* Products in a field that is chosen at run time, so that G1 and G2 share their code. */
#pragma once

#include "linear.h"

typedef enum {
  FP,      /* one element in the first lane; the second lane holds any reduced value */
  FP2,     /* real and imaginary part */
  FP_TWINS /* two unrelated elements of Fp */
} field;

static void field_products(field f, duo_wide *r, const factors *list, int count) {
  if (f == FP2) fp2_products(r, list, count);
  else lane_products(r, list, count);
}

static void field_squares(field f, duo_wide *r, const operand *list, int count) {
  if (f == FP2) fp2_squares(r, list, count);
  else lane_squares(r, list, count);
}

OUTLINE void field_mul(field f, duo *r, const duo *a, const duo *b) {
  duo_wide product;
  field_products(f, &product, &(factors){a->limb, b->limb}, 1);
  duo_reduce(r, &product, 1);
}

OUTLINE void field_sqr(field f, duo *r, const duo *a) {
  duo_wide square;
  field_squares(f, &square, &(operand){a->limb}, 1);
  duo_reduce(r, &square, 1);
}

/* r[0] = a0 b0 and r[1] = a1 b1, for less than two calls of field_mul. */
OUTLINE void field_mul_two(field f, duo r[2], const duo *a0, const duo *b0, const duo *a1,
                           const duo *b1) {
  duo_wide products[2];
  if (f == FP) {
    duo a, b;
    duo_firsts(&a, a0, a1);
    duo_firsts(&b, b0, b1);
    field_mul(f, r, &a, &b);
    return duo_swap_lanes(r + 1, r);
  }
  field_products(f, products, (factors[]){{a0->limb, b0->limb}, {a1->limb, b1->limb}}, 2);
  duo_reduce(r, products, 2);
}

/* r[k] = a[k] b[k], for 1 to FULL_LIST values in a row. */
OUTLINE void field_mul_rows(field f, duo *r, const duo *a, const duo *b, int count) {
  factors list[FULL_LIST];
  duo_wide products[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) list[k] = (factors){a[k].limb, b[k].limb};
  field_products(f, products, list, count);
  duo_reduce(r, products, count);
}

/* r[k] = a[k]^2 in each lane, for one or two values. */
OUTLINE void twins_sqr_rows(duo *r, const duo *a, int count) {
  duo_wide squares[2];
  ASSUME(count == 1 || count == 2);
  lane_squares(squares, (operand[]){a[0].limb, a[count - 1].limb}, count);
  duo_reduce(r, squares, count);
}

/* The norms of two elements of Fp2, as twins. */
OUTLINE void fp2_norms(duo *r, const duo *a, const duo *b) {
  duo_wide squares[2];
  lane_squares(squares, (operand[]){a->limb, b->limb}, 2);
  FOR_COLUMNS(i) {
    const column x = squares[0].column[i], y = squares[1].column[i];
    squares[0].column[i] = add(firsts(x, y), seconds(x, y));
  }
  duo_reduce(r, squares, 1);
}
