/* Every bad argument has its status, and leaves the outputs as they were. */
#include <string.h>

#include "subject.h"

static struct {
  value values[2];
  uint8_t bytes[PAIRKIT_MAX_ENCODED_BYTES];
  const pairkit_context *context;
  pairkit_prepared *prepared;
  pairkit_point_list *list;
  size_t failed;
  bool answer;
} outputs, untouched;

#define REFUSED(status, ...)                                                                       \
  CHECK((__VA_ARGS__) == PAIRKIT_##status && !memcmp(&outputs, &untouched, sizeof outputs))

static value *const out = outputs.values;
static const uint8_t zeros[2 * PAIRKIT_MAX_ENCODED_BYTES];
static value g1, g2, gt, miller;

/* The test is linked with --wrap=aligned_alloc. This many allocations succeed, if not negative. */
static _Thread_local int allocations_left = -1;
void *__real_aligned_alloc(size_t alignment, size_t size);

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
  if (allocations_left == 0) return NULL;
  if (allocations_left > 0) allocations_left--;
  /* Fresh memory is often zero, which would hide a read of what was never written. */
  void *block = __real_aligned_alloc(alignment, size);
  return block ? memset(block, 0x43, size) : NULL;
}

static void names(void) {
  REFUSED(NULL_POINTER, pairkit_open(NULL, curve, NULL));
  REFUSED(NULL_POINTER, pairkit_open(&outputs.context, NULL, NULL));
  REFUSED(WRONG_CURVE, pairkit_open(&outputs.context, "bn", NULL));
  REFUSED(WRONG_BACKEND, pairkit_open(&outputs.context, curve, "simd128"));
  CHECK(!pairkit_backend_at("bn", 0) && !pairkit_backend_at(NULL, 0) && !pairkit_backend(NULL));
  CHECK(!pairkit_backend_at(curve, SIZE_MAX) && !pairkit_curve_at(SIZE_MAX));
  CHECK(!pairkit_scalar_size(NULL) && !pairkit_encoded_size(NULL, PAIRKIT_G1, PAIRKIT_EVM));
  CHECK(!pairkit_uniform_size(NULL, PAIRKIT_G1) && !pairkit_uniform_size(context, PAIRKIT_GT));
  const char *unknown = pairkit_status_text((pairkit_status)-1);
  for (pairkit_status status = PAIRKIT_OK; status <= PAIRKIT_BAD_INDEX; status++) {
    CHECK(strcmp(pairkit_status_text(status), unknown));
  }
}

/* Calls each function with the bad one of these: a context, a place for the output, a point of G1
 * and a point of G2. */
static void check_calls(pairkit_status status, const pairkit_context *c, bool has_output,
                        const value *p, const value *q) {
  value *const r = has_output ? out : NULL;
  bool *const answer = has_output ? &outputs.answer : NULL;
  const pairkit_point_pair pairs[] = {{&g1, &g2, NULL}, {p, q, NULL}};
  const value *a = q == &g2 ? p : q, *b = q == &g2 ? &g1 : &g2;
  const pairkit_group group = q == &g2 ? PAIRKIT_G1 : PAIRKIT_G2;
  const size_t size = pairkit_encoded_size(context, group, PAIRKIT_EVM);
  const pairkit_status statuses[] = {
      pairkit_is_identity(c, answer, a),
      pairkit_equals(c, answer, a, b),
      pairkit_equals(c, answer, b, a),
      pairkit_add(c, r, a, b),
      pairkit_add(c, r, b, a),
      pairkit_subtract(c, r, a, b),
      pairkit_subtract(c, r, b, a),
      pairkit_negate(c, r, a),
      pairkit_double(c, r, a),
      pairkit_multiply(c, r, a, zeros, scalar_size),
      pairkit_multiply_vartime(c, r, a, zeros, scalar_size),
      pairkit_sum(c, r, group, a, 1),
      pairkit_msm_vartime(c, r, group, a, 1, zeros, scalar_size),
      pairkit_encode(c, has_output ? outputs.bytes : NULL, size, a, PAIRKIT_EVM),
      pairkit_prepare(c, has_output ? &outputs.prepared : NULL, a),
      pairkit_pairing(c, r, p, q),
      pairkit_pairing_each(c, r, pairs, 2),
      pairkit_pairing_product(c, r, pairs, 2),
      pairkit_pairing_check(c, answer, pairs, 2),
      pairkit_miller_loop(c, r, pairs, 2),
      pairkit_final_exponentiate(c, r, a),
      pairkit_tate_pairing(c, r, p, q),
  };
  for (size_t k = 0; k < LENGTH(statuses); k++) {
    describe_case("call %zu gave status %d, not %d", k, statuses[k], status);
    CHECK(statuses[k] == status && !memcmp(&outputs, &untouched, sizeof outputs));
  }
}

static void check_bad_points(pairkit_status status, const value *p, const value *q) {
  check_calls(status, context, true, p, &g2);
  check_calls(status, context, true, &g1, q);
}

static void null_pointers(void) {
  check_bad_points(PAIRKIT_NULL_POINTER, NULL, NULL);
  const size_t size = pairkit_encoded_size(context, PAIRKIT_G1, PAIRKIT_EVM);
  const size_t uniform_size = pairkit_uniform_size(context, PAIRKIT_G1);
  for (int missing = 0; missing < 3; missing++) {
    const pairkit_context *c = missing == 0 ? NULL : context;
    value *r = missing == 1 ? NULL : out;
    const uint8_t *bytes = missing == 2 ? NULL : zeros;
    REFUSED(NULL_POINTER, pairkit_decode(c, r, PAIRKIT_G1, PAIRKIT_EVM, bytes, size));
    REFUSED(NULL_POINTER, pairkit_map_to_curve(c, r, PAIRKIT_G1, bytes, uniform_size));
    REFUSED(NULL_POINTER, pairkit_multiply(c, r, &g1, bytes, scalar_size));
    REFUSED(NULL_POINTER, pairkit_msm_vartime(c, r, PAIRKIT_G1, &g1, 1, bytes, scalar_size));
    REFUSED(NULL_POINTER,
            pairkit_scalar_reduce(c, r ? outputs.bytes : NULL, scalar_size, bytes, 1));
    if (!bytes) continue;
    REFUSED(NULL_POINTER, pairkit_identity(c, r, PAIRKIT_G1));
    REFUSED(NULL_POINTER, pairkit_generator(c, r, PAIRKIT_GT));
    check_calls(PAIRKIT_NULL_POINTER, c, r, &g1, &g2);
  }
  REFUSED(NULL_POINTER, pairkit_pairing_product(context, out, NULL, 1));
  REFUSED(NULL_POINTER, pairkit_pairing_each(context, out, NULL, 1));
}

static void empty_lists_need_no_pointers(void) {
  value r;
  OK(pairkit_pairing_each(context, NULL, NULL, 0));
  OK(pairkit_decode_many(context, NULL, 0, PAIRKIT_G1, PAIRKIT_EVM, NULL, 0, NULL));
  OK(pairkit_sum(context, &r, PAIRKIT_G1, NULL, 0));
  CHECK(same(r, identity(PAIRKIT_G1)));
  OK(pairkit_msm_vartime(context, &r, PAIRKIT_G2, NULL, 0, NULL, 0));
  CHECK(same(r, identity(PAIRKIT_G2)));
  pairkit_free_prepared(NULL);
}

static void values_that_were_never_set(void) {
  const value blank = {{0}, {0}};
  check_bad_points(PAIRKIT_NOT_A_VALUE, &blank, &blank);
}

static void wrong_groups(void) {
  const pairkit_group unknown = (pairkit_group)40;
  REFUSED(WRONG_GROUP, pairkit_identity(context, out, unknown));
  REFUSED(WRONG_GROUP, pairkit_decode(context, out, unknown, PAIRKIT_EVM, zeros, 64));
  REFUSED(WRONG_GROUP, pairkit_generator(context, out, PAIRKIT_MILLER_PRODUCT));
  REFUSED(WRONG_GROUP, pairkit_add(context, out, &g1, &g2));
  REFUSED(WRONG_GROUP, pairkit_add(context, out, &gt, &miller));
  REFUSED(WRONG_GROUP, pairkit_subtract(context, out, &miller, &miller));
  REFUSED(WRONG_GROUP, pairkit_negate(context, out, &miller));
  REFUSED(WRONG_GROUP, pairkit_double(context, out, &miller));
  REFUSED(WRONG_GROUP, pairkit_multiply(context, out, &miller, zeros, scalar_size));
  REFUSED(WRONG_GROUP, pairkit_equals(context, &outputs.answer, &miller, &miller));
  REFUSED(WRONG_GROUP, pairkit_is_identity(context, &outputs.answer, &miller));
  REFUSED(WRONG_GROUP, pairkit_sum(context, out, PAIRKIT_GT, &gt, 1));
  REFUSED(WRONG_GROUP, pairkit_sum(context, out, PAIRKIT_G1, (value[]){g1, g2}, 2));
  REFUSED(WRONG_GROUP, pairkit_msm_vartime(context, out, PAIRKIT_G2, &g1, 1, zeros, scalar_size));
  REFUSED(WRONG_GROUP, pairkit_map_to_curve(context, out, PAIRKIT_GT, zeros, 64));
  REFUSED(WRONG_GROUP, pairkit_prepare(context, &outputs.prepared, &g1));
  REFUSED(WRONG_GROUP, pairkit_pairing(context, out, &g2, &g2));
  REFUSED(WRONG_GROUP, pairkit_tate_pairing(context, out, &g1, &g1));
  REFUSED(WRONG_GROUP, pairkit_final_exponentiate(context, out, &gt));
}

static void wrong_formats(void) {
  REFUSED(WRONG_FORMAT, pairkit_encode(context, outputs.bytes, 64, &g1, PAIRKIT_TOWER));
  REFUSED(WRONG_FORMAT, pairkit_encode(context, outputs.bytes, 64, &gt, PAIRKIT_COMPRESSED));
  REFUSED(WRONG_FORMAT, pairkit_decode(context, out, PAIRKIT_G2, PAIRKIT_MCL, zeros, 64));
  REFUSED(WRONG_FORMAT, pairkit_decode(context, out, PAIRKIT_GT, (pairkit_format)7, zeros, 64));
}

static void bad_lengths(void) {
  const size_t size = pairkit_encoded_size(context, PAIRKIT_G1, PAIRKIT_EVM);
  const size_t uniform = pairkit_uniform_size(context, PAIRKIT_G1);
  /* One byte less, one more, none, and three times as many. */
  static const int factors[] = {1, 1, 0, 3}, offsets[] = {-1, 1, 0, 0};
  for (size_t k = 0; k < LENGTH(factors); k++) {
    const size_t factor = (size_t)factors[k], offset = (size_t)offsets[k];
    const size_t encoded = factor * size + offset, scalars = factor * scalar_size + offset;
    REFUSED(BAD_LENGTH, pairkit_encode(context, outputs.bytes, encoded, &g1, PAIRKIT_EVM));
    REFUSED(BAD_LENGTH, pairkit_decode(context, out, PAIRKIT_G1, PAIRKIT_EVM, zeros, encoded));
    REFUSED(BAD_LENGTH, pairkit_multiply(context, out, &g1, zeros, scalars));
    REFUSED(BAD_LENGTH, pairkit_multiply_vartime(context, out, &g1, zeros, scalars));
    REFUSED(BAD_LENGTH, pairkit_msm_vartime(context, out, PAIRKIT_G1, &g1, 1, zeros, scalars));
    REFUSED(BAD_LENGTH, pairkit_scalar_reduce(context, outputs.bytes, scalars, zeros, 1));
    REFUSED(BAD_LENGTH,
            pairkit_map_to_curve(context, out, PAIRKIT_G1, zeros, factor * uniform + offset));
  }
  /* This count times an even size wraps round to the size. */
  REFUSED(BAD_LENGTH, pairkit_decode_many(context, out, SIZE_MAX / 2 + 2, PAIRKIT_G1, PAIRKIT_EVM,
                                          zeros, size, &outputs.failed));
}

static void check_foreign_prepared(pairkit_status status, const pairkit_context *other,
                                   const value *q) {
  pairkit_prepared *prepared;
  OK(pairkit_prepare(other, &prepared, q));
  const pairkit_point_pair pair = {&g1, NULL, prepared};
  REFUSED(BAD_PAIR,
          pairkit_pairing_each(context, out, &(pairkit_point_pair){&g1, &g2, prepared}, 1));
  value r;
  CHECK(pairkit_pairing_product(context, status ? out : &r, &pair, 1) == status);
  CHECK(status ? !memcmp(&outputs, &untouched, sizeof outputs) : same(r, gt));
  pairkit_free_prepared(prepared);
}

static void other_curves_and_back_ends(void) {
  const pairkit_context *other;
  const char *name;
  for (size_t k = 0; (name = pairkit_curve_at(k)); k++) {
    if (!strcmp(name, curve)) continue;
    value p, q;
    OK(pairkit_open(&other, name, NULL));
    OK(pairkit_generator(other, &p, PAIRKIT_G1));
    OK(pairkit_generator(other, &q, PAIRKIT_G2));
    check_bad_points(PAIRKIT_WRONG_CURVE, &p, &q);
    check_foreign_prepared(PAIRKIT_WRONG_CURVE, other, &q);
  }
  /* The last name is null, for the default. */
  size_t k = 0;
  do {
    OK(pairkit_open(&other, curve, name = pairkit_backend_at(curve, k++)));
    const bool is_same = !strcmp(pairkit_backend(other), pairkit_backend(context));
    check_foreign_prepared(is_same ? PAIRKIT_OK : PAIRKIT_WRONG_BACKEND, other, &g2);
  } while (name);
}

static void no_memory(void) {
  const pairkit_point_pair pairs[] = {{&g1, &g2, NULL}, {&g1, &g2, NULL}};
  const size_t size = pairkit_encoded_size(context, PAIRKIT_G1, PAIRKIT_EVM);
  for (int allowed = 1; allowed >= 0; allowed--) {
    allocations_left = allowed;
    REFUSED(OUT_OF_MEMORY,
            pairkit_msm_vartime(context, out, PAIRKIT_G1, &g1, 1, zeros, scalar_size));
    allocations_left = allowed;
    REFUSED(OUT_OF_MEMORY,
            pairkit_msm_secret(context, out, PAIRKIT_G1, &g1, 1, zeros, scalar_size));
  }
  REFUSED(OUT_OF_MEMORY, pairkit_prepare(context, &outputs.prepared, &g2));
  REFUSED(OUT_OF_MEMORY, pairkit_pairing_each(context, out, pairs, 2));
  REFUSED(OUT_OF_MEMORY, pairkit_decode_many(context, out, 2, PAIRKIT_G1, PAIRKIT_EVM, zeros,
                                             2 * size, &outputs.failed));
  /* The other calls do not allocate. */
  CHECK(same(product(pairs, 2), plus(pairing(g1, g2), gt)));
  allocations_left = -1;
}

/* Each call fails at its first allocation, then at its second, and so on until it succeeds. */
static void no_memory_for_lists(void) {
  pairkit_point_list *list;
  if (pairkit_point_list_from_values(context, &list, PAIRKIT_G1, &g1, 1) == PAIRKIT_WRONG_CURVE)
    return;
  for (int call = 0; call < 6; call++) {
    pairkit_status status = PAIRKIT_OUT_OF_MEMORY;
    for (int allowed = 0; status; allowed++) {
      CHECK(status == PAIRKIT_OUT_OF_MEMORY && !memcmp(&outputs, &untouched, sizeof outputs));
      allocations_left = allowed;
      status = call == 0   ? pairkit_scalar_list_invert(context, outputs.bytes, zeros, 64)
               : call == 1 ? pairkit_scalar_list_fft(context, outputs.bytes, zeros, 64, NULL)
               : call == 2 ? pairkit_point_list_sum(context, out, list)
               : call == 3
                   ? pairkit_point_list_from_values(context, &outputs.list, PAIRKIT_G1, &g1, 1)
               : call == 4 ? pairkit_point_list_precompute(context, &outputs.list, list, 1 << 20)
                           : pairkit_point_list_fft(context, &outputs.list, list);
      CHECK(status || allowed);
    }
    if (call >= 3) pairkit_free_point_list(outputs.list);
    memcpy(&outputs, &untouched, sizeof outputs);
  }
  allocations_left = -1;
  pairkit_free_point_list(list);
}

void test_arguments(void) {
  g1 = generator(PAIRKIT_G1);
  g2 = generator(PAIRKIT_G2);
  gt = generator(PAIRKIT_GT);
  miller = identity(PAIRKIT_MILLER_PRODUCT);
  memset(&outputs, 0xa5, sizeof outputs);
  memset(&untouched, 0xa5, sizeof untouched);
  RUN(names);
  RUN(null_pointers);
  RUN(empty_lists_need_no_pointers);
  RUN(values_that_were_never_set);
  RUN(wrong_groups);
  RUN(wrong_formats);
  RUN(bad_lengths);
  RUN(other_curves_and_back_ends);
  RUN(no_memory);
  RUN(no_memory_for_lists);
}
