/* The group law of the three elliptic curves, in affine coordinates. */
#pragma once

#include "element.h"

/* For two finite points. Returns false if they are opposite, so that the line is vertical. */
static bool slope_between(fq *slope, const element *a, const element *b) {
  fq run;
  fq_sub(&run, a->x, b->x);
  fq_sub(slope, a->y, b->y);
  if (fq_is_zero(&run)) { /* the tangent's slope is (3 x^2 + A)/(2 y + H) */
    fq square;
    fq_add(&run, a->y, b->y);
    fq_add_integer(&run, &run, CURVE_H);
    if (fq_is_zero(&run)) return false;
    fq_square(&square, a->x);
    fq_set(slope, CURVE_A);
    ROLLED(i, 3) fq_add(slope, slope, &square);
  }
  fq_invert(&run, &run);
  fq_mul(slope, slope, &run);
  return true;
}

static void add_with_slope(element *r, const element *a, const element *b, const fq *slope) {
  element third = {.degree = 1};
  fq_square(third.x, slope);
  fq_sub(third.x, third.x, a->x);
  fq_sub(third.x, third.x, b->x);
  fq_sub(third.y, third.x, a->x);
  fq_mul(third.y, third.y, slope);
  fq_add(third.y, third.y, a->y);
  element_negate(r, &third);
}

static void element_add(element *r, const element *a, const element *b) {
  fq slope;
  if (!a->degree || !b->degree) *r = a->degree ? *a : *b;
  else if (slope_between(&slope, a, b)) add_with_slope(r, a, b, &slope);
  else *r = (element){0};
}

#if FIELD_DEGREE == 1
#include "projective.h"

enum { RADIX = 32, RADIX_LOG = 5 };

static void element_times_radix(element *a) {
  if (!a->degree) return;
  projective multiple;
  projective_from_affine(&multiple, a);
  ROLLED(i, RADIX_LOG) projective_double(&multiple, NULL);
  projective_to_affine(a, &multiple);
}
#else
enum { RADIX = CHARACTERISTIC == 2 ? 32 : 27, RADIX_LOG = CHARACTERISTIC == 2 ? 5 : 3 };

/* 2 (x, y) = (x^4 + 1, x^4 + y^4) in characteristic 2, and 3 (x, y) = (x^9 - 1, -y^9) in 3. */
static void element_times_radix(element *a) {
  if (!a->degree) return;
  ROLLED(i, RADIX_LOG) {
    element_frobenius(a, 2);
    if (CHARACTERISTIC == 2) fq_add(a->y, a->y, a->x);
    else fq_negate(a->y, a->y);
    fq_add_integer(a->x, a->x, -1);
  }
}
#endif
