/* The formulas of Fp6 and Fp12. */
#pragma once

#include "limbs.h"

/* The first `count` coefficients in tower order: 3 for an element of Fp6. */
static sextic read_tower(const duo *c, int count) {
  sextic x = {{g_small(0, 0)}};
  for (int k = 0; k < count; k++) x.at[k % 3 * 2 + k / 3] = read_value(c + k);
  return x;
}

static bool tower_is(const duo *c, int count, sextic x) {
  return sextic_equal(read_tower(c, count), x);
}

static gaussian lanewise(const duo *x, const duo *y) {
  const gaussian u = read_value(x), v = read_value(y);
  return (gaussian){mod_mul(u.re, v.re, &prime), mod_mul(u.im, v.im, &prime)};
}

/* Twice a line, times w^shift. */
static sextic twice_line(gaussian first, gaussian second, gaussian third, int shift) {
  sextic x = {{g_small(0, 0)}};
  x.at[shift + (TWIST == TWIST_D ? 0 : 3)] = g_times(2, first);
  x.at[shift + (TWIST == TWIST_D ? 1 : 2)] = g_times(2, second);
  x.at[shift + (TWIST == TWIST_D ? 3 : 0)] = g_times(2, third);
  return x;
}

static void check_products(void) {
  const sextic x = read_tower(a.c, 6), y = read_tower(b.c, 6);
  fp6_mul(r.c, a.c, b.c);
  CHECK(tower_is(r.c, 3, sextic_mul(read_tower(a.c, 3), read_tower(b.c, 3))));
  CHECK(r = a, fp12_mul(&r.fp12, &r.fp12, &b.fp12), tower_is(r.c, 6, sextic_mul(x, y)));
  CHECK(r = a, fp12_sqr(&r.fp12, &r.fp12), tower_is(r.c, 6, sextic_mul(x, x)));
  const duo *at = b.c + 3;
  const gaussian first = lanewise(b.c, at), second = lanewise(b.c + 1, at + 1);
  CHECK(
      r = a, fp12_mul_line(&r.fp12, &b.line, at),
      tower_is(r.c, 6,
               sextic_mul(x, twice_line(first, second, read_value(&b.line.c), TWIST == TWIST_M))));
  CHECK(r = a, fp12_mul_monic_line(&r.fp12, b.monic, at),
        tower_is(r.c, 6, sextic_mul(x, twice_line(g_small(1, 0), first, second, 0))));
}

/* Granger and Scott's polynomial, which is the square only in the cyclotomic subgroup: for
 * x = A + B w + C w^2 over Fp4, it is 3 (A^2 + B^2 w^2 + C^2 w^4) less twice the conjugate of x. */
static sextic cyclotomic_square(sextic x) {
  sextic total;
  for (int k = 0; k < 6; k++) total.at[k] = g_times(k % 2 ? 2 : -2, x.at[k]);
  for (int part = 0; part < 3; part++) {
    sextic term = {{g_small(0, 0)}};
    term.at[part] = x.at[part];
    term.at[part + 3] = x.at[part + 3];
    term = sextic_mul(term, term);
    for (int k = 0; k < 6; k++) total.at[k] = g_add(total.at[k], g_times(3, term.at[k]));
  }
  return total;
}

static void check_cyclotomic(void) {
  const sextic square = cyclotomic_square(read_tower(a.c, 6));
  CHECK(r = a, cyclotomic_sqr(&r.fp12, &r.fp12), tower_is(r.c, 6, square));
  static const int powers[] = {1, 4, 2, 5}; /* of g2 to g5 */
  cyclotomic_compress(&r.compressed, &a.fp12);
  compressed_sqr(&r.compressed, &r.compressed);
  ROLLED(k, 4) CHECK(g_equal(read_value(r.c + k), square.at[powers[k]]));

  const gaussian g1 = read_value(b.c), g2 = read_value(a.c), g3 = read_value(a.c + 1);
  const gaussian g4 = read_value(a.c + 2), g5 = read_value(a.c + 3);
  decompression_numerators(r.c, &a.compressed);
  CHECK(g_equal(read_value(r.c),
                g_sub(g_cross(g_mul(xi, g5), g5, 1, g_times(3, g4), g4), g_times(2, g3))));
  CHECK(g_equal(read_value(r.c + 1), g_times(2, g_mul(g4, g5))));
  decompression_g0_less_one(r.c, b.c, &a.compressed);
  const gaussian sum = g_cross(g_times(2, g1), g1, 1, g2, g5);
  CHECK(g_equal(read_value(r.c), g_mul(xi, g_sub(sum, g_times(3, g_mul(g3, g4))))));
}
