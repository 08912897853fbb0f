/* The calls of pairkit.h that the papers' tables have, on a named back end. */
#include <pairkit.h>

#include "timer.h"

static const pairkit_context *context;
static pairkit_value p[LIST_PAIRS], q[LIST_PAIRS], miller, gt, out[LIST_PAIRS];
static pairkit_point_pair pairs[LIST_PAIRS], fixed_pairs[LIST_PAIRS];
static pairkit_prepared *prepared;
static uint8_t scalar[PAIRKIT_MAX_SCALAR_BYTES];

static void multiply(pairkit_value *r, const pairkit_value *a) {
  must(pairkit_multiply(context, r, a, scalar, pairkit_scalar_size(context)));
}

static void multiply_g1(void) { multiply(out, p); }
static void multiply_g2(void) { multiply(out, q); }
static void multiply_gt(void) { multiply(out, &gt); }
static void miller_loop(void) { must(pairkit_miller_loop(context, &miller, pairs, 1)); }
static void final_power(void) { must(pairkit_final_exponentiate(context, &gt, &miller)); }
static void pairing(void) { must(pairkit_pairing(context, out, p, q)); }
static void fixed(void) { must(pairkit_pairing_each(context, out, fixed_pairs, 1)); }
static void tate(void) { must(pairkit_tate_pairing(context, out, p, q)); }
static void each(void) { must(pairkit_pairing_each(context, out, pairs, LIST_PAIRS)); }
static void each_fixed(void) { must(pairkit_pairing_each(context, out, fixed_pairs, LIST_PAIRS)); }
static void product(void) { must(pairkit_pairing_product(context, out, pairs, LIST_PAIRS)); }

static void product_fixed(void) {
  must(pairkit_pairing_product(context, out, fixed_pairs, LIST_PAIRS));
}

const operation *public_operations(const char *curve, const char *backend) {
  /* clang-format off */
  static const operation list[] = {
      {"g1_multiply", multiply_g1}, {"g2_multiply", multiply_g2}, {"gt_power", multiply_gt},
      {"miller", miller_loop}, {"final", final_power}, {"pairing", pairing}, {"fixed", fixed},
      {"tate", tate}, {"each", each}, {"each_fixed", each_fixed}, {"product", product},
      {"product_fixed", product_fixed}, {NULL, NULL}};
  /* clang-format on */
  must(pairkit_open(&context, curve, backend));
  for (size_t i = 0; i < sizeof scalar; i++) scalar[i] = (uint8_t)(151 * i + 7);
  must(pairkit_generator(context, p, PAIRKIT_G1));
  must(pairkit_generator(context, q, PAIRKIT_G2));
  multiply(p, p);
  multiply(q, q);
  pairkit_free_prepared(prepared);
  must(pairkit_prepare(context, &prepared, q));
  for (int k = 0; k < LIST_PAIRS; k++) {
    if (k) must(pairkit_double(context, p + k, p + k - 1));
    if (k) must(pairkit_double(context, q + k, q + k - 1));
    pairs[k] = (pairkit_point_pair){p + k, q + k, NULL};
    fixed_pairs[k] = (pairkit_point_pair){p + k, NULL, prepared};
  }
  miller_loop();
  final_power();
  return list;
}
