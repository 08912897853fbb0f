/* G1, G2 and GT behind one set of operations, written additively. Constant time. */
#pragma once

#include "../fields/tower.h"

typedef enum {
  G1,
  G2,
  GT,
  G1_TWINS /* two points of G1, one in each lane */
} group;

typedef union {
  point point;
  fp12 fp12;
  duo c[6];
} element;

INLINE field field_of(group g) { return g == G1 ? FP : g == G1_TWINS ? FP_TWINS : FP2; }
INLINE group group_over(field f) { return f == FP ? G1 : f == FP2 ? G2 : G1_TWINS; }
INLINE int coordinates_of(group g) { return g == GT ? 6 : 3; }

static void element_copy(group g, element *r, const element *a) {
  duo_copy_all(r->c, a->c, coordinates_of(g));
}

OUTLINE void element_select(group g, element *r, lane_set chosen, const element *a,
                            const element *b) {
  ROLLED(k, coordinates_of(g)) duo_select(r->c + k, chosen, a->c + k, b->c + k);
}

OUTLINE void element_set_identity(group g, element *r) {
  if (g == GT) return fp12_set_one(&r->fp12);
  duo_set_small(&r->point.x, 0, 0);
  field_set_one(field_of(g), &r->point.y);
  duo_copy(&r->point.z, &r->point.x);
}

OUTLINE void element_add(group g, element *r, const element *a, const element *b) {
  if (g == GT) fp12_mul(&r->fp12, &a->fp12, &b->fp12);
  else if (g == G1) lone_point_add(&r->point, &a->point, &b->point);
  else point_add(field_of(g), &r->point, &a->point, &b->point);
}

/* In GT this and negation hold in the cyclotomic subgroup only. */
OUTLINE void element_double(group g, element *r, const element *a) {
  if (g == GT) cyclotomic_sqr(&r->fp12, &a->fp12);
  else if (g == G1) lone_point_double(&r->point, &a->point);
  else point_double(field_of(g), &r->point, &a->point);
}

/* r = 2^count a. Going to Jacobian coordinates and back costs about one doubling. A lone point of
 * G1 would not fill the lanes there. */
OUTLINE void element_double_often(group g, element *r, const element *a, int count) {
  enum { SHORTEST_JACOBIAN_RUN = 8 };
  element_copy(g, r, a);
  if (g == GT || g == G1 || count < SHORTEST_JACOBIAN_RUN) {
    ROLLED(k, count) element_double(g, r, r);
    return;
  }
  const field f = field_of(g);
  point *p = &r->point;
  duo square;
  field_sqr(f, &square, &p->z);
  field_mul_two(f, p->c, &p->x, &p->z, &p->y, &square);
  ROLLED(k, count) jacobian_double(f, p);
  field_sqr(f, &square, &p->z);
  field_mul(f, &p->x, &p->x, &p->z);
  field_mul(f, &p->z, &p->z, &square);
  field_avoid_zero(f, &p->y); /* Infinity has become (0 : 0 : 0), and no other point has Y = 0. */
}

OUTLINE void element_negate(group g, element *r, const element *a) {
  if (g == GT) return fp12_conjugate(&r->fp12, &a->fp12);
  element_copy(g, r, a);
  duo_negate(&r->point.y, &r->point.y);
}

OUTLINE void element_subtract(group g, element *r, const element *a, const element *b) {
  element negated;
  element_negate(g, &negated, b);
  element_add(g, r, a, &negated);
}

/* The sign is public. */
static void element_add_signed(group g, element *r, const element *a, const element *b, int sign) {
  (sign < 0 ? element_subtract : element_add)(g, r, a, b);
}

/* From two points of G1 to their sum. */
static void add_twins(element *r) {
  element second;
  ROLLED(k, 3) duo_swap_lanes(second.c + k, r->c + k);
  element_add(G1, r, r, &second);
}

OUTLINE lane_set element_equal(group g, const element *a, const element *b) {
  if (g == GT) return fp12_equal(&a->fp12, &b->fp12);
  duo difference;
  if (g == G1) {
    /* x and y share a vector, so both lanes must agree, as in Fp2. */
    duo x_y[2], z_z[2];
    ROLLED(k, 2) {
      const point *p = &(k ? b : a)->point;
      duo_firsts(x_y + k, &p->x, &p->y);
      duo_firsts(z_z + k, &p->z, &p->z);
    }
    cross_difference(FP_TWINS, &difference, x_y, z_z + 1, x_y + 1, z_z);
    return field_is_zero(FP2, &difference);
  }
  lane_set equal = ALL_LANES;
  ROLLED(k, 2) {
    cross_difference(field_of(g), &difference, a->c + k, &b->point.z, b->c + k, &a->point.z);
    equal &= field_is_zero(field_of(g), &difference);
  }
  return equal;
}

/* (x, y) -> (beta x, y) on G1, and psi, the twist's image of the Frobenius map, on G2. */
OUTLINE void affine_endomorphism(field f, duo r[2], const duo a[2]) {
  duo factor[2];
  ROLLED(k, 2) {
    (f == FP2 ? fp2_conjugate : duo_copy)(r + k, a + k);
    if (f == FP2 || !k) duo_from_integers(factor + k, &ENDOMORPHISM[constants_of(f)][k]);
  }
  if (f == FP2) field_mul_two(f, r, r, factor, r + 1, factor + 1);
  else field_mul(f, r, r, factor);
}

/* On the subgroup it multiplies by the eigenvalue of lattice_of(g), which is p in G2 and GT. */
OUTLINE void element_endomorphism(group g, element *r, const element *a) {
  if (g == GT) return fp12_frobenius(&r->fp12, &a->fp12, 1);
  affine_endomorphism(field_of(g), r->c, a->c);
  (g == G2 ? fp2_conjugate : duo_copy)(&r->point.z, &a->point.z);
}

/* r = endomorphism(r) + a, a step of Horner's rule. */
static void endomorphism_and_add(group g, element *r, const element *a) {
  element_endomorphism(g, r, r);
  element_add(g, r, r, a);
}

INLINE const lattice *lattice_of(group g) { return &LATTICE[constants_of(field_of(g))]; }

/* Infinity becomes (0, 0). */
OUTLINE void point_to_affine(field f, affine_point *r, const point *a) {
  duo inverse;
  field_invert(f, &inverse, &a->z);
  field_mul_two(f, r->c, &a->x, &inverse, &a->y, &inverse);
}

/* x^3 + b */
OUTLINE void curve_equation(field f, duo *r, const duo *x) {
  duo square;
  field_sqr(f, &square, x);
  field_mul(f, r, &square, x);
  duo_add_constant(r, r, &EQUATION_B[constants_of(f)]);
}
