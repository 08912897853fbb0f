/* Calls every exported function of one build, in every group and on each of its paths through the
 * formulas. Only the lines that it executes matter: other tests check the results. */
#include <stdlib.h>

#include <curve.c>

enum { POINTS = FEW_POINTS + 2, PAIRS = PAIRS_AT_ONCE + 1 };

static integer values[3][POINTS * 12], out[PAIRS * 12];
static uint8_t bytes[POINTS * FP12_BYTES];

static void *room(size_t size) { return aligned_alloc(64, (size / 64 + 1) * 64); }

static bool use_group(pairkit_group id) {
  const integer *a = values[id];
  bool decoded = true;
  size_t failed;
  for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)(i % SCALAR_BYTES * 37 + 1);
  pairkit_identity(id, out);
  pairkit_add(id, out, out, a);
  pairkit_subtract(id, out, out, a);
  pairkit_negate(id, out, a);
  pairkit_double(id, out, a);
  pairkit_multiply(id, out, a, bytes);
  void *tables = room(pairkit_tables_size());
  pairkit_make_tables(id, tables, a);
  pairkit_multiply_by_tables(id, out, tables, bytes);
  pairkit_multiply_vartime(id, out, a, bytes);
  if (id != PAIRKIT_GT) {
    pairkit_sum(id, out, a, POINTS);
    pairkit_msm_vartime(id, out, a, bytes, POINTS, room(pairkit_msm_workspace_size(id, POINTS)));
    enum { MANY = 200 };
    static integer mostly_infinite[MANY * 6];
    static uint8_t weights[MANY * WEIGHT_BYTES] = {0xff};
    const size_t workspace = pairkit_joint_test_workspace_size(id, MANY);
    pairkit_generator(id, mostly_infinite);
    if (workspace)
      decoded &=
          pairkit_joint_test_vartime(id, out, mostly_infinite, weights, MANY, room(workspace));
    pairkit_msm_secret(id, out, a, bytes, 3, room(pairkit_msm_secret_workspace_size(id)));
    for (size_t elements = 1; elements <= 2; elements++) {
      pairkit_map_to_curve(id, out, bytes, elements, 1);
    }
  }
  for (int k = 0; k < 2; k++) {
    const pairkit_format format = (id == PAIRKIT_GT ? PAIRKIT_TOWER : PAIRKIT_COMPRESSED) + k;
    const size_t size = pairkit_encoded_size(id, format), count = id == PAIRKIT_GT ? 1 : 3;
    for (size_t j = 0; j < count; j++) pairkit_encode(id, bytes + j * size, a, format);
    decoded &= !pairkit_decode(id, out, bytes, count, format, true, &failed);
  }
  return decoded && pairkit_equals(id, out, a) && !pairkit_is_identity(id, a);
}

static void use_pairings(void) {
  pairkit_pair pairs[PAIRS];
  void *prepared = room(pairkit_prepared_size());
  pairkit_prepare(prepared, values[G2]);
  for (int k = 0; k < PAIRS; k++) pairs[k] = (pairkit_pair){values[G1], values[G2], NULL};
  pairs[0] = (pairkit_pair){values[G1], NULL, prepared};
  int affine = 1;
  while (affine < PAIRS_AT_ONCE && !affine_is_faster(affine)) affine++;
  pairkit_miller_loop(out, pairs + 1, (size_t)affine);
  pairkit_miller_loop_with_subgroup_test(out, pairs + 1);
  pairkit_miller_loop(out, pairs, 3);
  pairkit_final_exponentiate(out, out);
  pairkit_tate_pairing(out, values[G1], values[G2]);
  pairkit_pairing_each(values[GT], pairs + 1, 1);
}

int main(void) {
  for (pairkit_group id = PAIRKIT_G1; id <= PAIRKIT_G2; id++) {
    char *list = (char *)values[id];
    for (size_t k = 0; k < POINTS; k++) pairkit_generator(id, list + k * pairkit_value_size(id));
  }
  use_pairings();
  pairkit_scalar_reduce(bytes, bytes, SCALAR_BYTES);
  pairkit_scalar_add(bytes, bytes, bytes);
  pairkit_scalar_subtract(bytes, bytes, bytes);
  pairkit_scalar_multiply(bytes, bytes, bytes);
  pairkit_scalar_negate(bytes, bytes);
  pairkit_scalar_invert(bytes, bytes);
  pairkit_scalar_is_reduced(bytes);
  pairkit_scalar_lagrange_vartime(bytes + SCALAR_BYTES, (uint64_t[]){1, 2}, 2);
  pairkit_scalar_polynomial(bytes, bytes, 1, 1);
  return !(!pairkit_scalar_is_secret_key(bytes) && use_group(PAIRKIT_G1) && use_group(PAIRKIT_G2) &&
           use_group(PAIRKIT_GT));
}
