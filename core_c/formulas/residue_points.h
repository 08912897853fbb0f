/* The group law of points.h for one point of G1 on mont64, in place of lone_points.h. Integers gain
 * nothing from a second lane, so this takes one residue at a time, and leaves 0 in that lane. */
#pragma once

#include "points.h"

typedef uint64_t residue[DIGITS];

INLINE void clear_second_lanes(point *r) {
  UNROLLED(k, 3) digits_copy(reduced_lane(r->c + k, 1), ZERO_DIGITS, DIGITS);
}

/* With e = 3b Z^2: (2 X Y (Y^2 - 3e) : (Y^2 - 3e)(Y^2 + e) + 8 Y^2 e : 8 Y^2 Y Z). */
OUTLINE void lone_point_double(point *r, const point *a) {
  const uint64_t *x = first_lane(&a->x), *y = first_lane(&a->y), *z = first_lane(&a->z);
  residue e, yy, yy8, xy, yz, minus, plus;
  residue_sqr(e, z);
  residue_sqr(yy, y);
  residue_scale(e, e, 3 * CURVE_B);
  residue_mul(yz, y, z);
  residue_scale(yy8, yy, 8);
  residue_mul(xy, x, y);
  modular_add(plus, yy, e);
  modular_add(minus, e, e);
  modular_sub(yy, yy, e);
  modular_sub(minus, yy, minus);
  lazy_add(xy, xy, xy);
  residue_mul(reduced_lane(&r->z, 0), yy8, yz);
  residue_dot(reduced_lane(&r->y, 0), yy8, e, minus, plus);
  residue_mul(reduced_lane(&r->x, 0), minus, xy);
  clear_second_lanes(r);
}

/* a[j] b[k] + a[k] b[j], given a[j] b[j] and a[k] b[k] among `same`. */
INLINE void cross_term(residue r, const point *a, const point *b, residue same[3], int j, int k) {
  residue left, right;
  modular_add(left, first_lane(a->c + j), first_lane(a->c + k));
  lazy_add(right, first_lane(b->c + j), first_lane(b->c + k));
  residue_mul(r, left, right);
  modular_add(left, same[j], same[k]);
  modular_sub(r, r, left);
}

OUTLINE void lone_point_add(point *r, const point *a, const point *b) {
  residue same[3], xy, yz, xz, minus, plus, xx3;
  uint64_t *const xx = same[0], *const yy = same[1], *const zz = same[2];
  UNROLLED(k, 3) residue_mul(same[k], first_lane(a->c + k), first_lane(b->c + k));
  cross_term(xz, a, b, same, 0, 2);
  cross_term(yz, a, b, same, 1, 2);
  residue_scale(xz, xz, 3 * CURVE_B);
  cross_term(xy, a, b, same, 0, 1);
  residue_scale(zz, zz, 3 * CURVE_B);
  modular_add(xx3, xx, xx);
  modular_add(xx3, xx3, xx);
  modular_sub(minus, yy, zz);
  modular_add(plus, yy, zz);
  residue_dot(reduced_lane(&r->z, 0), xx3, xy, yz, plus);
  residue_dot(reduced_lane(&r->y, 0), xx3, xz, plus, minus);
  modular_sub(xz, ZERO_DIGITS, xz);
  residue_dot(reduced_lane(&r->x, 0), xy, minus, yz, xz);
  clear_second_lanes(r);
}

/* jacobian.h's doubling, scaled by 1/2 to spare sums. With m = 3 X^2 / 2 and b = Y^2 the result
 * is (m^2 - 2 X b : m (X b - X') - b^2 : Y Z). */
INLINE void lone_jacobian_double(residue x, residue y, residue z) {
  residue m, b, s, t;
  residue_sqr(m, x);
  residue_sqr(b, y);
  modular_halve(t, m);
  modular_add(m, m, t);
  residue_mul(z, y, z);
  residue_mul(s, x, b);
  residue_sqr(x, m);
  modular_sub(t, ZERO_DIGITS, b);
  modular_sub(x, x, s);
  modular_sub(x, x, s);
  modular_sub(s, s, x);
  residue_dot(y, t, b, m, s);
}

/* r = 2^count a, by way of Jacobian coordinates. Infinity becomes (0 : 0 : 0). */
ON_DEMAND void lone_point_double_often(point *r, const point *a, int count) {
  uint64_t *x = reduced_lane(&r->x, 0), *y = reduced_lane(&r->y, 0), *z = reduced_lane(&r->z, 0);
  residue zz;
  *r = *a;
  residue_sqr(zz, z);
  residue_mul(x, x, z);
  residue_mul(y, y, zz);
  ROLLED(k, count) lone_jacobian_double(x, y, z);
  residue_sqr(zz, z);
  residue_mul(x, x, z);
  residue_mul(z, z, zz);
}
