/* The power (p^12 - 1)/r, or the multiple of it that other libraries use. Constant time.
 * The comments give exponents of the input to the hard part. */
#pragma once

#include "../groups/subgroups.h"

static void gt_mul(element *r, const element *a) { element_add(GT, r, r, a); }
static void gt_divide(element *r, const element *a) { element_subtract(GT, r, r, a); }

/* r = r a^(p^power) */
static void gt_mul_frobenius(element *r, const element *a, int power) {
  element image;
  fp12_frobenius(&image.fp12, &a->fp12, power);
  gt_mul(r, &image);
}

/* 3 (p^4 - p^2 + 1)/r = (u - 1)^2 (u + p)(u^2 + p^2 - 1) + 3 (Hayashida, Hayasaka and Teruya). */
static void hard_part_bls12(element *f) {
  element a, b;
  element_times_u(GT, &b, f);
  gt_divide(&b, f);
  element_times_u(GT, &a, &b);
  gt_divide(&a, &b); /* (u - 1)^2 */
  element_times_u(GT, &b, &a);
  gt_mul_frobenius(&b, &a, 1); /* times (u + p) */
  element_times_u(GT, &a, &b);
  element_times_u(GT, &a, &a);
  gt_mul_frobenius(&a, &b, 2);
  gt_divide(&a, &b); /* times (u^2 + p^2 - 1) */
  element_double(GT, &b, f);
  gt_mul(f, &b);
  gt_mul(f, &a);
}

/* 2u (6u^2 + 3u + 1) times the exact power (Fuentes-Castaneda, Knapp and Rodriguez-Henriquez):
 * (a + 6u^2 + 1) + (a - 2u) p + a p^2 + (a - 2u - 1) p^3, where a = 12u^3 + 6u^2 + 6u. */
static void hard_part_bn(element *f) {
  element u2, u6, uu6, a, b;
  element_times_u(GT, &u2, f);
  element_double(GT, &u2, &u2);
  element_double(GT, &u6, &u2);
  gt_mul(&u6, &u2);
  element_times_u(GT, &uu6, &u6);
  element_double(GT, &a, &uu6);
  element_times_u(GT, &a, &a);
  gt_mul(&a, &uu6);
  gt_mul(&a, &u6);
  element_subtract(GT, &b, &a, &u2);
  element_subtract(GT, &u2, &b, f);
  gt_mul(f, &uu6);
  gt_mul(f, &a);
  gt_mul_frobenius(f, &b, 1);
  gt_mul_frobenius(f, &a, 2);
  gt_mul_frobenius(f, &u2, 3);
}

/* The exact power, by the chain of Scott et al. (ePrint 2008/490):
 * y0 - 2 y1 + 6 y2 - 12 y3 - 18 y4 - 30 y5 - 36 y6, where y0 = p + p^2 + p^3, y1 = 1, y2 = u^2 p^2,
 * y3 = u p, y4 = u + u^2 p, y5 = u^2 and y6 = u^3 + u^3 p. */
static void hard_part_bn_exact(element *f) {
  element u, uu, t0, t1, image;
  element_times_u(GT, &u, f);
  element_times_u(GT, &uu, &u);
  element_times_u(GT, &t0, &uu);
  gt_mul_frobenius(&t0, &t0, 1);
  element_double(GT, &t0, &t0);
  gt_mul(&t0, &u);
  gt_mul_frobenius(&t0, &uu, 1);
  gt_mul(&t0, &uu); /* 2 y6 + y4 + y5 */
  element_add(GT, &t1, &t0, &uu);
  gt_mul_frobenius(&t1, &u, 1); /* 2 y6 + y4 + 2 y5 + y3 */
  fp12_frobenius(&image.fp12, &uu.fp12, 2);
  gt_divide(&t0, &image);
  element_double(GT, &t1, &t1);
  gt_mul(&t1, &t0);
  element_double(GT, &t1, &t1); /* 12 y6 + 6 y4 + 10 y5 + 4 y3 - 2 y2 */
  element_add(GT, &t0, &t1, f);
  element_double(GT, &t0, &t0);
  gt_mul(&t0, &t1);
  fp12_frobenius(&image.fp12, &f->fp12, 1);
  gt_mul_frobenius(&image, f, 2);
  gt_mul_frobenius(&image, f, 3);
  element_subtract(GT, f, &image, &t0);
}

static void final_exponentiation(element *f) {
  /* The easy part, (p^6 - 1)(p^2 + 1), leads into the cyclotomic subgroup. */
  element inverse;
  fp12_invert(&inverse.fp12, &f->fp12);
  fp12_conjugate(&f->fp12, &f->fp12);
  gt_mul(f, &inverse);
  gt_mul_frobenius(f, f, 2);
  if (FAMILY == FAMILY_BLS12) hard_part_bls12(f);
  else if (EXACT_EXPONENT) hard_part_bn_exact(f);
  else hard_part_bn(f);
}
