/* Doubling on y^2 = x^3 + x over F_p in Jacobian coordinates, with the products in pairs. */
#pragma once

#include "element.h"

/* The point (x/z^2, y/z^3), or the identity if z is 0. */
typedef struct {
  fq x, y, z;
} projective;

/* The tangent, times a factor in F_p: y_factor Y - x_factor X + constant. */
typedef struct {
  fq y_factor, x_factor, constant;
} tangent;

static void projective_from_affine(projective *r, const element *a) {
  r->x = a->x[0];
  r->y = a->y[0];
  fq_set(&r->z, a->degree);
}

static void projective_to_affine(element *r, const projective *a) {
  fq inverse, square;
  r->degree = !fq_is_zero(&a->z);
  fq_invert(&inverse, &a->z);
  fq_mul_two(&square, &inverse, &inverse, r->y, &a->y, &inverse);
  fq_mul_two(r->x, &a->x, &square, r->y, r->y, &square);
}

/* With m = 3 x^2 + z^4 and s = 4 x y^2, the double is (m^2 - 2 s, m (s - x') - 8 y^4, 2 y z).
 * Also gives the tangent, unless `line` is null. */
static void projective_double(projective *a, tangent *line) {
  fq xx, twice_y, twice_yy, zz, m, s, mm, mx, t;
  fq_add(&twice_y, &a->y, &a->y);
  fq_mul_two(&xx, &a->x, &a->x, &twice_yy, &twice_y, &a->y);
  fq_mul_two(&zz, &a->z, &a->z, &a->z, &twice_y, &a->z);
  fq_mul_two(&m, &zz, &zz, &s, &a->x, &twice_yy);
  ROLLED(i, 3) fq_add(&m, &m, &xx);
  fq_add(&s, &s, &s);
  fq_mul_two(&mm, &m, &m, &t, &twice_yy, &twice_yy);
  fq_add(&t, &t, &t);
  fq_sub(&mm, &mm, &s);
  fq_sub(&mm, &mm, &s);
  fq_sub(&s, &s, &mm);
  fq_mul_two(&s, &m, &s, &mx, &m, &a->x);
  a->x = mm;
  fq_sub(&a->y, &s, &t);
  if (!line) return;
  fq_mul_two(&line->y_factor, &a->z, &zz, &line->x_factor, &m, &zz);
  fq_sub(&line->constant, &mx, &twice_yy);
}
