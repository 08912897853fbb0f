/* The core for one curve and one kernel: the functions of api.h.
 * Compile with -Icurves/NAME, -ffp-contract=off, and one of -DKERNEL_PLAIN, -DKERNEL_FUSED,
 * -DKERNEL_MONT64 and, for bn256, -DKERNEL_POLYNOMIAL. */
#include "api.h"

#include "batches/sorting.h"
#include "codecs/gt.h"
#include "codecs/points.h"
#include "groups/msm.h"
#include "groups/msm_secret.h"
#include "hashing/map.h"
#include "integers/polynomials.h"
#include "lanes/rounding.h"
#include "pairing/tate.h"

_Static_assert((int)PAIRKIT_G1 == G1 && (int)PAIRKIT_G2 == G2 && (int)PAIRKIT_GT == GT,
               "a pairkit_group is a group");

size_t PAIRKIT_API(value_size)(pairkit_group id) {
  return (size_t)integers_in((group)id) * sizeof(integer);
}

void PAIRKIT_API(identity)(pairkit_group id, void *out) {
  ROUND_TO_NEAREST;
  element r;
  element_set_identity((group)id, &r);
  element_store((group)id, out, &r);
}

void PAIRKIT_API(generator)(pairkit_group id, void *out) {
  ROUND_TO_NEAREST;
  element r;
  ROLLED(k, 2) duo_from_integers(r.c + k, &GENERATOR[id][k]);
  field_set_one(field_of((group)id), &r.point.z);
  element_store((group)id, out, &r);
}

bool PAIRKIT_API(equals)(pairkit_group id, const void *a, const void *b) {
  if (id == PAIRKIT_GT) return stored_fp12_equal(a, b);
  ROUND_TO_NEAREST;
  element x, y;
  element_load((group)id, &x, a);
  element_load((group)id, &y, b);
  return element_equal((group)id, &x, &y) & 1;
}

bool PAIRKIT_API(is_identity)(pairkit_group id, const void *a) {
  if (id != PAIRKIT_GT) return stored_z_is((group)id, a, 0);
  const integer one[12] = {{{1}}};
  return stored_fp12_equal(a, one);
}

void PAIRKIT_API(negate)(pairkit_group id, void *out, const void *a) {
  negate_stored((group)id, out, a);
}

void PAIRKIT_API(double)(pairkit_group id, void *out, const void *a) {
  ROUND_TO_NEAREST;
  element x;
  element_load((group)id, &x, a);
  element_double((group)id, &x, &x);
  store_result((group)id, out, &x);
}

OUTLINE void add_signed(pairkit_group id, void *out, const void *a, const void *b, int sign) {
  ROUND_TO_NEAREST;
  element x, y;
  element_load((group)id, &x, a);
  element_load((group)id, &y, b);
  element_add_signed((group)id, &x, &x, &y, sign);
  store_result((group)id, out, &x);
}

void PAIRKIT_API(add)(pairkit_group id, void *out, const void *a, const void *b) {
  add_signed(id, out, a, b, 1);
}

void PAIRKIT_API(subtract)(pairkit_group id, void *out, const void *a, const void *b) {
  add_signed(id, out, a, b, -1);
}

OUTLINE void multiply(pairkit_group id, void *out, const void *a, const uint8_t *bytes,
                      bool is_secret) {
  ROUND_TO_NEAREST;
  element x;
  element_load((group)id, &x, a);
  (is_secret ? element_multiply : element_multiply_vartime)((group)id, &x, &x, bytes);
  store_result((group)id, out, &x);
}

void PAIRKIT_API(multiply)(pairkit_group id, void *out, const void *a, const uint8_t *bytes) {
  multiply(id, out, a, bytes, true);
}

void PAIRKIT_API(multiply_vartime)(pairkit_group id, void *out, const void *a,
                                   const uint8_t *bytes) {
  multiply(id, out, a, bytes, false);
}

size_t PAIRKIT_API(tables_size)(void) { return KEPT_TABLES * sizeof(multiples); }

void PAIRKIT_API(make_tables)(pairkit_group id, void *tables, const void *a) {
  ROUND_TO_NEAREST;
  element x;
  element_load((group)id, &x, a);
  __builtin_memset(tables, 0, KEPT_TABLES * sizeof(multiples)); /* a point fills half an entry */
  fill_tables((group)id, tables, kept_spans((group)id), &x);
}

void PAIRKIT_API(multiply_by_tables)(pairkit_group id, void *out, const void *tables,
                                     const uint8_t *bytes) {
  ROUND_TO_NEAREST;
  element r;
  multiply_by_tables((group)id, &r, tables, kept_spans((group)id), bytes);
  store_result((group)id, out, &r);
}

void PAIRKIT_API(sum)(pairkit_group id, void *out, const void *points, size_t count) {
  ROUND_TO_NEAREST;
  element r;
  sum_stored((group)id, &r, points, count);
  store_result((group)id, out, &r);
}

size_t PAIRKIT_API(msm_workspace_size)(pairkit_group id, size_t count) {
  return msm_workspace_size((group)id, count);
}

void PAIRKIT_API(msm_vartime)(pairkit_group id, void *out, const void *points,
                              const uint8_t *scalars, size_t count, void *workspace) {
  ROUND_TO_NEAREST;
  element r;
  msm_vartime((group)id, &r, points, scalars, count, workspace);
  element_store((group)id, out, &r);
}

size_t PAIRKIT_API(msm_secret_workspace_size)(pairkit_group id) {
  return msm_secret_workspace_size((group)id);
}

void PAIRKIT_API(msm_secret)(pairkit_group id, void *out, const void *points,
                             const uint8_t *scalars, size_t count, void *workspace) {
  if (count == 1) return multiply(id, out, points, scalars, true);
  ROUND_TO_NEAREST;
  element r;
  msm_secret((group)id, &r, points, scalars, count, workspace);
  store_result((group)id, out, &r);
}

size_t PAIRKIT_API(joint_test_workspace_size)(pairkit_group id, size_t count) {
  const size_t size = joint_test_size((group)id, count);
  return size ? sizeof(affine_batch) + size : 0;
}

bool PAIRKIT_API(joint_test_vartime)(pairkit_group id, void *out, const void *points,
                                     const uint8_t *weights, size_t count, void *workspace) {
  ROUND_TO_NEAREST;
  element r;
  if (!finish_joint_test(drop_stored((group)id, workspace, points, weights, count, true), &r))
    return false;
  element_store((group)id, out, &r);
  return true;
}

static size_t encoded_size(pairkit_group id, pairkit_format format) {
  if (!ARKWORKS_FORMATS && format >= PAIRKIT_ARKWORKS) return 0;
  return id == PAIRKIT_GT ? FP12_BYTES
                          : (size_t)layout_size(layout_of(format), degree_of((group)id));
}

size_t PAIRKIT_API(encoded_size)(pairkit_group id, pairkit_format format) {
  return encoded_size(id, format);
}

void PAIRKIT_API(encode)(pairkit_group id, uint8_t *bytes, const void *a, pairkit_format format) {
  ROUND_TO_NEAREST;
  if (id == PAIRKIT_GT) fp12_encode(bytes, a, format);
  else point_encode((group)id, bytes, a, format);
}

pairkit_status PAIRKIT_API(decode)(pairkit_group id, void *out, const uint8_t *bytes, size_t count,
                                   pairkit_format format, bool check_subgroup, size_t *failed) {
  ROUND_TO_NEAREST;
  for (size_t k = 0; k < count;) {
    integer *stored = (integer *)out + k * (size_t)integers_in((group)id);
    const uint8_t *encoded = bytes + k * encoded_size(id, format);
    int items = id == PAIRKIT_GT ? 1 : MOST_ITEMS / degree_of((group)id);
    while ((size_t)items > count - k) items /= 2;
    decoding d;
    if (id == PAIRKIT_GT) d.status[0] = fp12_decode(stored, encoded, format, check_subgroup);
    else decode_bundle(&d, (group)id, stored, encoded, items, layout_of(format), check_subgroup);
    for (int item = 0; item < items; item++, k++) {
      if (!d.status[item]) continue;
      *failed = k;
      return d.status[item];
    }
  }
  return PAIRKIT_OK;
}

size_t PAIRKIT_API(prepared_size)(void) { return PREPARED_BYTES; }

void PAIRKIT_API(prepare)(void *prepared, const void *g2) {
  ROUND_TO_NEAREST;
  prepare_point(prepared, g2);
}

void PAIRKIT_API(miller_loop)(void *out, const pairkit_pair *pairs, size_t count) {
  ROUND_TO_NEAREST;
  integer product[12];
  miller_loops(product, pairs, count, false);
  ROLLED(k, 12) ((integer *)out)[k] = product[k];
}

bool PAIRKIT_API(miller_loop_with_subgroup_test)(void *out, const pairkit_pair pairs[2]) {
  ROUND_TO_NEAREST;
  element f;
  const bool is_member = miller_loop_with_subgroup_test(&f.fp12, pairs);
  element_store(GT, out, &f);
  return is_member;
}

void PAIRKIT_API(final_exponentiate)(void *out, const void *miller_product) {
  ROUND_TO_NEAREST;
  exponentiate_stored(out, miller_product);
}

void PAIRKIT_API(pairing_each)(void *out, const pairkit_pair *pairs, size_t count) {
  ROUND_TO_NEAREST;
  miller_loops(out, pairs, count, true);
  exponentiate_each(out, count);
}

void PAIRKIT_API(tate_pairing)(void *out, const void *g1, const void *g2) {
  ROUND_TO_NEAREST;
  element r;
  tate_pairing(&r, g1, g2);
  element_store(GT, out, &r);
}

void PAIRKIT_API(map_to_curve)(pairkit_group id, void *out, const uint8_t *uniform, size_t elements,
                               size_t count) {
  ROUND_TO_NEAREST;
  const group g = (group)id;
  for (size_t k = 0; k < count; k++) {
    element r;
    map_to_group(g, &r, uniform + k * elements * (size_t)degree_of(g) * UNIFORM_BYTES,
                 (int)elements);
    store_result(g, (integer *)out + k * (size_t)integers_in(g), &r);
  }
}

bool PAIRKIT_API(scalar_is_reduced)(const uint8_t *bytes) {
  scalar k;
  scalar_from_bytes(&k, bytes);
  return scalar_is_below_order(&k);
}

bool PAIRKIT_API(scalar_is_secret_key)(const uint8_t *bytes) {
  scalar k;
  scalar_from_bytes(&k, bytes);
  return scalar_is_below_order(&k) & (bytes_are_zero(bytes, SCALAR_BYTES) ^ 1);
}

void PAIRKIT_API(scalar_reduce)(uint8_t *out, const uint8_t *bytes, size_t length) {
  scalar r;
  scalar_reduce(&r, bytes, length);
  scalar_to_bytes(out, &r);
}

OUTLINE void on_two_scalars(uint8_t *out, const uint8_t *a, const uint8_t *b,
                            void (*operation)(scalar *, const scalar *, const scalar *)) {
  scalar x, y;
  scalar_read(&x, a);
  scalar_read(&y, b);
  operation(&x, &x, &y);
  scalar_to_bytes(out, &x);
}

void PAIRKIT_API(scalar_add)(uint8_t *out, const uint8_t *a, const uint8_t *b) {
  on_two_scalars(out, a, b, scalar_add);
}

void PAIRKIT_API(scalar_subtract)(uint8_t *out, const uint8_t *a, const uint8_t *b) {
  on_two_scalars(out, a, b, scalar_subtract);
}

void PAIRKIT_API(scalar_multiply)(uint8_t *out, const uint8_t *a, const uint8_t *b) {
  on_two_scalars(out, a, b, scalar_multiply);
}

void PAIRKIT_API(scalar_negate)(uint8_t *out, const uint8_t *a) {
  on_two_scalars(out, (const uint8_t[SCALAR_BYTES]){0}, a, scalar_subtract);
}

bool PAIRKIT_API(scalar_invert)(uint8_t *out, const uint8_t *a) {
  scalar x;
  scalar_read(&x, a);
  scalar_invert(&x);
  scalar_to_bytes(out, &x);
  return bytes_are_zero(out, SCALAR_BYTES) ^ 1;
}

void PAIRKIT_API(scalar_polynomial)(uint8_t *out, const uint8_t *coefficients, size_t count,
                                    uint32_t x) {
  scalar r;
  evaluate_polynomial(&r, coefficients, count, x);
  scalar_to_bytes(out, &r);
}

void PAIRKIT_API(scalar_lagrange_vartime)(uint8_t *out, const uint64_t *xs, size_t count) {
  lagrange_at_zero_vartime(out, xs, count);
}
