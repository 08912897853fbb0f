/* The map of Shallue and van de Woestijne (RFC 9380, section 6.6.1), for the BN curves. */
#pragma once

#include "../fields/roots.h"
#include "../groups/elements.h"

enum { SVDW_Z, SVDW_C1, SVDW_C2, SVDW_C3, SVDW_C4 };

/* Three x, of which at least one is on the curve. */
static void svdw_candidates(field f, duo *x1, duo *x2, duo *x3, const duo *u) {
  const integer_pair *constant = SVDW[constants_of(f)];
  duo plus, minus, inverse, t;
  field_sqr(f, &t, u);
  field_mul_constant(f, &t, &t, constant + SVDW_C1);
  field_set_one(f, &minus);
  duo_add(&plus, &minus, &t);
  duo_sub(&minus, &minus, &t);
  field_mul(f, &inverse, &minus, &plus);
  field_invert(f, &inverse, &inverse);

  field_mul(f, &t, u, &minus);
  field_mul(f, &t, &t, &inverse);
  field_mul_constant(f, &t, &t, constant + SVDW_C3);
  duo_add_constant(x2, &t, constant + SVDW_C2);
  duo_negate(&t, &t);
  duo_add_constant(x1, &t, constant + SVDW_C2);

  field_sqr(f, &t, &plus);
  field_mul(f, &t, &t, &inverse);
  field_sqr(f, &t, &t);
  field_mul_constant(f, &t, &t, constant + SVDW_C4);
  duo_add_constant(x3, &t, constant + SVDW_Z);
}

OUTLINE void right_sides(bundle b, duo *r, const duo *x) {
  ROLLED(e, b.values) curve_equation(b.f, r + e, x + e);
}

/* The points of the bundle u, up to the sign of y. */
static void map_to_affine(bundle b, duo *x, duo *y, const duo *u) {
  ASSUME(b.values >= 1);
  duo candidates[2][2], right[2], unused[2][2];
  ROLLED(e, b.values) svdw_candidates(b.f, &candidates[1][e], &candidates[0][e], x + e, u + e);
  /* x2 replaces x3 if it is on the curve, and then x1 does. */
  ROLLED(k, 2) {
    right_sides(b, right, candidates[k]);
    const item_set fits = bundle_norm_roots(b, unused[0], unused[1], right);
    ROLLED(e, b.values) duo_select(x + e, lanes_of_items(b, fits, e), &candidates[k][e], x + e);
  }
  right_sides(b, right, x);
  bundle_sqrt(b, y, right);
}

static void mapped_point(field f, point *r, const duo *x, const duo *y) {
  duo_copy(&r->x, x);
  duo_copy(&r->y, y);
  field_set_one(f, &r->z);
}
