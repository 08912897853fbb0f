/* Elements of the curve's group, in either genus. An output may be the same object as an input. */
#pragma once

#include "../fields/field.h"

/* Degree 0 is the identity, and degree 1 the point (x[0], y[0]). Degree 2 is the divisor with
 * Mumford's polynomials a = X^2 + x[1] X + x[0] and b = y[1] X + y[0]. What is unused is zero. */
typedef struct {
  fq x[GENUS], y[GENUS];
  int degree;
} element;

static bool element_equal(const element *a, const element *b) {
  ROLLED(i, GENUS)
    if (!fq_equal(a->x + i, b->x + i) || !fq_equal(a->y + i, b->y + i)) return false;
  return a->degree == b->degree;
}

static void element_negate(element *r, const element *a) {
  *r = *a;
  if (r->degree) fq_other_solution(r->y, r->y);
}

/* The right side of the curve's equation. */
static void curve_polynomial(fq *r, const fq *x) {
  fq square, t;
  fq_square(&square, x);
  fq_add_integer(&t, &square, CURVE_A);
  if (GENUS == 2) fq_mul(&t, &t, &square);
  fq_mul(&t, &t, x);
  fq_add_integer(r, &t, CURVE_B);
}

#if FIELD_DEGREE > 1
/* Raises the coordinates to the power p^count. */
static void element_frobenius(element *a, int count) {
  ROLLED(step, count)
    ROLLED(i, a->degree) {
      fq_frobenius(a->x + i, a->x + i);
      fq_frobenius(a->y + i, a->y + i);
    }
}
#endif
