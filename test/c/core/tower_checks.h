/* The formulas of Fp6 and Fp12. */
#pragma once

#include "limbs.h"

/* The first `count` coefficients in tower order: 3 for an element of Fp6. */
static sextic read_tower(const fp2 *c, int count) {
  sextic x = {{g_small(0, 0)}};
  for (int k = 0; k < count; k++) x.at[k % 3 * 2 + k / 3] = read_value(c + k);
  return x;
}

static bool tower_is(const fp2 *c, int count, sextic x) {
  return sextic_equal(read_tower(c, count), x);
}

static sextic line_element(gaussian first, const fp2 *second, const fp2 *third) {
  sextic x = {{g_small(0, 0)}};
  x.at[TWIST == TWIST_D ? 0 : 3] = first;
  x.at[TWIST == TWIST_D ? 1 : 2] = read_value(second);
  x.at[TWIST == TWIST_D ? 3 : 0] = read_value(third);
  return x;
}

static sextic read_line(const line *l) { return line_element(read_value(&l->a), &l->b, &l->c); }

static void check_products(void) {
  const sextic x = read_tower(a.c, 6), y = read_tower(b.c, 6);
  fp6_mul(r.c, a.c, b.c);
  CHECK(tower_is(r.c, 3, sextic_mul(read_tower(a.c, 3), read_tower(b.c, 3))));
  CHECK(r = a, fp12_mul(&r.fp12, &r.fp12, &b.fp12), tower_is(r.c, 6, sextic_mul(x, y)));
  CHECK(r = a, fp12_sqr(&r.fp12, &r.fp12), tower_is(r.c, 6, sextic_mul(x, x)));
  r = a;
  fp12_mul_line(&r.fp12, &b.line);
  CHECK(tower_is(r.c, 6, sextic_mul(x, read_line(&b.line))));
  r = a;
  fp12_mul_monic_line(&r.fp12, b.monic);
  CHECK(tower_is(r.c, 6, sextic_mul(x, line_element(g_small(1, 0), &b.monic->b, &b.monic->c))));
  make_zero(r.c + LINE_PAIR_GAP, false);
  line_mul_line(&r.fp12, &a.line, &b.line);
  CHECK(tower_is(r.c, 6, sextic_mul(read_line(&a.line), read_line(&b.line))));
  evaluate_line(r.c, a.c, b.c);
  ROLLED(k, 2) {
    const gaussian u = read_value(a.c + k), v = read_value(b.c + k);
    CHECK(g_equal(read_value(r.c + k),
                  (gaussian){mod_mul(u.re, v.re, &prime), mod_mul(u.im, v.im, &prime)}));
  }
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
