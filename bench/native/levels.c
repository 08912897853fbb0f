/* What the public interface hides: each level of the tower, and both kinds of Miller step.
 * It is compiled for each build of the core. Every field operation waits for the one before. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include "api.h"
#include "batches/loading.h"
#include "pairing/final_exponentiation.h"

#include "timer.h"

static element x, y;
static _Alignas(8) integer p[3], q[6];

static void add_rows(int count) {
  ROLLED(k, count) duo_add(x.c + k, x.c + k, y.c + k);
}
static void sub_rows(int count) {
  ROLLED(k, count) duo_sub(x.c + k, x.c + k, y.c + k);
}
static void add_2(void) { add_rows(1); }
static void add_6(void) { add_rows(3); }
static void add_12(void) { add_rows(6); }
static void sub_2(void) { sub_rows(1); }
static void sub_6(void) { sub_rows(3); }
static void sub_12(void) { sub_rows(6); }
static void mul_1(void) { field_mul(FP, x.c, x.c, y.c); }
static void mul_2(void) { field_mul(FP2, x.c, x.c, y.c); }
static void mul_2_by_1(void) { field_mul(FP_TWINS, x.c, x.c, y.c); }
static void mul_6(void) { fp6_mul(x.c, x.c, y.c); }
static void mul_12(void) { fp12_mul(&x.fp12, &x.fp12, &y.fp12); }
static void sqr_1(void) { field_sqr(FP, x.c, x.c); }
static void sqr_2(void) { field_sqr(FP2, x.c, x.c); }
static void sqr_6(void) { fp6_mul(x.c, x.c, x.c); /* no pairing needs a formula of its own */ }
static void sqr_12(void) { fp12_sqr(&x.fp12, &x.fp12); }
static void sqr_cyclotomic(void) { cyclotomic_sqr(&x.fp12, &x.fp12); }
static void inv_1(void) { field_invert(FP, x.c, x.c); }
static void inv_2(void) { field_invert(FP2, x.c, x.c); }
static void inv_6(void) { fp6_invert(x.c, x.c); }
static void inv_12(void) { fp12_invert(&x.fp12, &x.fp12); }

/* The time does not depend on the points, so one pair stands for all. */
static void run_pairs(int count, bool affine) {
  const pairkit_pair pair = {p, q, NULL}, *pairs[LIST_PAIRS];
  ROLLED(k, count) pairs[k] = &pair;
  miller_loop_finite(&x.fp12, pairs, count, false, affine, NULL);
  final_exponentiation(&x);
}

static void projective(void) { run_pairs(1, false); }
static void affine(void) { run_pairs(1, true); }
static void product_projective(void) { run_pairs(LIST_PAIRS, false); }
static void product_affine(void) { run_pairs(LIST_PAIRS, true); }

const operation *PAIRKIT_API(inner_operations)(void) {
  /* An addition always fills both lanes, so one in Fp costs as much as one in Fp2. */
  /* clang-format off */
  static const operation list[] = {
      {"add1", add_2}, {"add2", add_2}, {"add6", add_6}, {"add12", add_12},
      {"sub1", sub_2}, {"sub2", sub_2}, {"sub6", sub_6}, {"sub12", sub_12},
      {"mul1", mul_1}, {"mul2", mul_2}, {"mul6", mul_6}, {"mul12", mul_12},
      {"sqr1", sqr_1}, {"sqr2", sqr_2}, {"sqr6", sqr_6}, {"sqr12", sqr_12},
      {"inv1", inv_1}, {"inv2", inv_2}, {"inv6", inv_6}, {"inv12", inv_12},
      {"mul2_by_1", mul_2_by_1}, {"sqr_cyclotomic", sqr_cyclotomic},
      {"projective", projective}, {"affine", affine},
      {"product_projective", product_projective}, {"product_affine", product_affine}, {NULL, NULL}};
  /* clang-format on */
  PAIRKIT_API(generator)(PAIRKIT_G1, p);
  PAIRKIT_API(generator)(PAIRKIT_G2, q);
  projective();
  y = x;
  return list;
}
