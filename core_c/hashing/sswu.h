/* The simplified SWU map and its isogeny (RFC 9380, sections 6.6.2 and 6.6.3), for BLS12-381. */
#pragma once

#include "../fields/roots.h"
#include "../groups/elements.h"

enum { SSWU_B, SSWU_Z, SSWU_X_FACTOR, SSWU_ROOT_FACTOR, SSWU_DEGREE };

/* The points of a bundle u of one or two items on the isogenous curve, up to the sign of y.
 *
 * With t = Z^2 u^4 + Z u^2, x1 = n/d for n = (-B/A)(t + 1) and d = t, or d = -Z if t is 0. Its
 * right side is top/d^3, where top = n^3 + B d^2 (d - t - 1), so it has the root of a = top d over
 * d^2. The power that leads to this root also gives 1/a, which spares an inversion. No point has
 * order 2, so a is not 0. */
static void map_to_affine(bundle b, duo *x, duo *y, const duo *u) {
  ASSUME(b.values >= 1);
  const field f = b.f;
  const integer_pair *constant = SSWU[constants_of(f)];
  duo square[2], zuu[2], top[2], a[2], powers[2], t, d, other;
  ROLLED(e, b.values) {
    field_sqr(f, square + e, u + e);
    duo_from_integers(&d, constant + SSWU_Z);
    field_mul(f, zuu + e, square + e, &d);
    field_sqr(f, &t, zuu + e);
    duo_add(&t, &t, zuu + e);
    duo_negate(&d, &d);
    duo_select(&d, field_is_zero(f, &t), &d, &t);
    field_set_one(f, &other);
    duo_add(&t, &t, &other);
    field_mul_constant(f, x + e, &t, constant + SSWU_X_FACTOR);

    duo_sub(&t, &d, &t);
    field_mul_constant(f, &t, &t, constant + SSWU_B);
    field_sqr(f, &other, &d);
    field_mul(f, &t, &t, &other);
    field_sqr(f, &other, x + e);
    field_mul(f, &other, &other, x + e);
    duo_add(top + e, &other, &t);
    field_mul(f, a + e, top + e, &d);
  }
  const item_set first_fits = bundle_sqrt_and_powers(b, y, powers, a);
  field_sqr(FP_TWINS, powers, powers); /* 1/norm, or its negative where there is no root */
  duo_negate_lanes(powers, ~first_fits & ALL_LANES);
  ROLLED(e, b.values) {
    if (f == FP2) {
      conjugating_factor(&t, powers, e);
      field_mul(FP_TWINS, &t, &t, a + e);
    }
    field_mul(f, &t, f == FP2 ? &t : powers, top + e); /* 1/d */
    field_mul(f, x + e, x + e, &t);
    field_sqr(f, &t, &t);
    field_mul(f, y + e, y + e, &t);

    /* Otherwise x2 = Z u^2 x1 fits, and its right side is Z^3 u^6 times that of x1. */
    const lane_set keep = lanes_of_items(b, first_fits, e);
    field_mul(f, &other, zuu + e, x + e);
    duo_select(x + e, keep, x + e, &other);
    field_mul(f, &t, square + e, u + e);
    field_mul(f, &t, &t, y + e);
    field_mul_constant(f, &other, &t, constant + SSWU_ROOT_FACTOR);
    duo_select(y + e, keep, y + e, &other);
  }
}

/* Velu's formulas, which need a third as many constants as the RFC's polynomials. With d = x - xQ
 * for each Q in the kernel, X = x + sum (v d + u)/d^2 and Y = y (1 - sum (v d + 2u)/d^3).
 * The sums are kept over D^2 and D^3, so that a point of the kernel goes to (0 : Y : 0). */
static void mapped_point(field f, point *r, const duo *x, const duo *y) {
  const integer_pair *term = ISOGENY_KERNEL[constants_of(f)];
  duo sums[2], denominators[2], powers[2], numerators[2], root, d; /* each for X, then for Y */
  duo_copy(sums, x);
  field_set_one(f, &root);
  ROLLED(k, 3) duo_copy(k ? denominators + k - 1 : sums + 1, &root);
  for (int left = ISOGENY_KERNEL_PAIRS[constants_of(f)]; left; left--, term += 3) {
    duo_from_integers(&d, term);
    duo_sub(&d, x, &d);
    field_mul(f, &root, &root, &d);
    field_sqr(f, powers, &d);
    field_mul(f, powers + 1, powers, &d);
    field_mul_constant(f, numerators, &d, term + 1);
    duo_add_constant(numerators, numerators, term + 2);
    duo_add_constant(numerators + 1, numerators, term + 2);
    field_mul_two(f, sums, sums, powers, sums + 1, powers + 1);
    field_mul_two(f, numerators, numerators, denominators, numerators + 1, denominators + 1);
    field_mul_two(f, denominators, denominators, powers, denominators + 1, powers + 1);
    duo_add(sums, sums, numerators);
    duo_sub(sums + 1, sums + 1, numerators + 1);
  }
  /* (X / n^2, Y / n^3), for the signed degree n, lies on our curve. */
  field_mul_constant(f, &root, &root, &SSWU[constants_of(f)][SSWU_DEGREE]);
  field_mul_two(f, r->c, sums, &root, sums + 1, y);
  field_sqr(f, &d, &root);
  field_mul(f, &r->z, &d, &root);
}
