#include "operations.h"

#include <stdio.h>
#include <string.h>

secret_inputs secrets;
secret_output output;

void choose_secrets(uint64_t seed) {
  random_seed(seed);
  random_bytes(secrets.bytes, sizeof secrets.bytes);
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    secrets.in[group] = random_value(group);
    FOR_FORMATS_OF(group, format) {
      const size_t size = pairkit_encoded_size(context, group, format);
      const encoding e = encode(secrets.in[group], group, format);
      for (size_t k = 0; k < 2; k++)
        memcpy(secrets.encoded[group][format] + k * size, e.byte, size);
    }
  }
}

static void reduce_scalar(pairkit_group group) {
  (void)group;
  OK(pairkit_scalar_reduce(context, output.bytes, scalar_size, secrets.bytes, scalar_size + 16));
}

static void scalar_arithmetic(pairkit_group group) {
  (void)group;
  uint8_t *const r = output.bytes;
  OK(pairkit_scalar_add(context, r, secrets.bytes, secrets.bytes + 1, scalar_size));
  OK(pairkit_scalar_subtract(context, r, r, secrets.bytes + 2, scalar_size));
  OK(pairkit_scalar_multiply(context, r, r, secrets.bytes, scalar_size));
  OK(pairkit_scalar_negate(context, r, r, scalar_size));
  OK(pairkit_scalar_is_reduced(context, &output.answer, r, scalar_size));
}

static void invert_scalar(pairkit_group group) {
  (void)group;
  OK(pairkit_scalar_invert(context, output.bytes, secrets.bytes, scalar_size));
}

static void msm_secret(pairkit_group group) {
  for (size_t k = 0; k < 3; k++) output.values[k] = secrets.in[group];
  for (size_t count = 1; count <= 3; count += 2) {
    OK(pairkit_msm_secret(context, output.values, group, output.values, count, secrets.bytes,
                          count * scalar_size));
  }
}

static void check_key(pairkit_group group) {
  (void)group;
  output.answer = context->build->core_scalar_is_secret_key(secrets.bytes);
}

static void split_key(pairkit_group group) {
  (void)group;
  context->build->core_scalar_polynomial(output.bytes, secrets.bytes, 3, 1000);
}

static void multiply(pairkit_group group) {
  OK(pairkit_multiply(context, output.values, secrets.in + group, secrets.bytes, scalar_size));
}

void leaky_multiply(pairkit_group group) {
  OK(pairkit_multiply_vartime(context, output.values, secrets.in + group, secrets.bytes,
                              scalar_size));
}

static void add(pairkit_group group) {
  OK(pairkit_add(context, output.values, secrets.in + group, secrets.in + group));
}

static void subtract(pairkit_group group) {
  OK(pairkit_subtract(context, output.values, secrets.in + group, secrets.in + group));
}

static void negate(pairkit_group group) {
  OK(pairkit_negate(context, output.values, secrets.in + group));
}

static void twice(pairkit_group group) {
  OK(pairkit_double(context, output.values, secrets.in + group));
}

static void equals(pairkit_group group) {
  OK(pairkit_equals(context, &output.answer, secrets.in + group, secrets.in + group));
}

static void is_identity(pairkit_group group) {
  OK(pairkit_is_identity(context, &output.answer, secrets.in + group));
}

static void sum(pairkit_group group) {
  for (size_t k = 0; k < MANY; k++) output.values[k] = secrets.in[group];
  OK(pairkit_sum(context, output.values, group, output.values, MANY));
}

static void hash(pairkit_group group) {
  for (size_t elements = 1; elements <= 2; elements++) {
    OK(pairkit_map_to_curve(context, output.values, group, secrets.bytes,
                            elements * pairkit_uniform_size(context, group)));
  }
}

static void encode_all(pairkit_group group) {
  FOR_FORMATS_OF(group, format) {
    const size_t size = pairkit_encoded_size(context, group, format);
    OK(pairkit_encode(context, output.bytes, size, secrets.in + group, format));
  }
}

static void decode_all(pairkit_group group) {
  FOR_FORMATS_OF(group, format) {
    const size_t size = pairkit_encoded_size(context, group, format);
    const uint8_t *bytes = secrets.encoded[group][format];
    OK(pairkit_decode_many(context, output.values, 2, group, format, bytes, 2 * size, NULL));
    OK(pairkit_decode(context, output.values, group, format, bytes, size));
  }
}

static const value *const p = secrets.in + PAIRKIT_G1, *const q = secrets.in + PAIRKIT_G2;

/* The last pair takes the prepared point, if there is one. */
static const pairkit_point_pair *many_pairs(const pairkit_prepared *prepared) {
  static pairkit_point_pair pairs[MANY];
  for (size_t k = 0; k < MANY; k++) pairs[k] = (pairkit_point_pair){p, q, NULL};
  if (prepared) pairs[MANY - 1] = (pairkit_point_pair){p, NULL, prepared};
  return pairs;
}

static void pair_one(pairkit_group group) {
  (void)group;
  OK(pairkit_pairing(context, output.values, p, q));
}

static void pair_each(pairkit_group group) {
  (void)group;
  OK(pairkit_pairing_each(context, output.values, many_pairs(NULL), MANY));
}

static void prepare_only(pairkit_group group) {
  (void)group;
  pairkit_prepared *prepared;
  OK(pairkit_prepare(context, &prepared, q));
  /* Its first line stands well within the first kilobyte. */
  memcpy(output.bytes, prepared, sizeof output.bytes);
  pairkit_free_prepared(prepared);
}

static void pair_prepared(pairkit_group group) {
  (void)group;
  pairkit_prepared *prepared;
  OK(pairkit_prepare(context, &prepared, q));
  OK(pairkit_miller_loop(context, output.values, many_pairs(prepared), MANY));
  pairkit_free_prepared(prepared);
}

static void pair_check(pairkit_group group) {
  (void)group;
  OK(pairkit_pairing_check(context, &output.answer, many_pairs(NULL), 2));
}

static void pair_product(pairkit_group group) {
  (void)group;
  OK(pairkit_pairing_product(context, output.values, many_pairs(NULL), 1));
}

static void pair_tate(pairkit_group group) {
  (void)group;
  OK(pairkit_tate_pairing(context, output.values, p, q));
}

/* Four secret scalars below r. */
static uint8_t *scalar_list(void) {
  for (size_t k = 0; k < 4; k++) {
    OK(pairkit_scalar_reduce(context, output.bytes + 32 * k, 32, secrets.bytes + k, 32));
  }
  return output.bytes;
}

static void scalar_list_products(pairkit_group group) {
  (void)group;
  uint8_t *list = scalar_list();
  OK(pairkit_scalar_list_multiply(context, list, list, 128, list, 128));
  OK(pairkit_scalar_list_evaluate(context, list, list, 128, list));
}

static void scalar_list_inverses(pairkit_group group) {
  (void)group;
  OK(pairkit_scalar_list_invert(context, output.bytes, scalar_list(), 128));
}

/* Only a long transform multiplies by its table of roots, which takes the most stack. */
static void scalar_list_fft(pairkit_group group) {
  (void)group;
  enum { SIZE = 256 * 32 };
  _Static_assert(2 * SIZE <= sizeof output, "the list and its shift fit");
  uint8_t *const list = (uint8_t *)&output + SIZE, *const seeds = scalar_list();
  OK(pairkit_scalar_list_powers(context, list, SIZE, seeds));
  OK(pairkit_scalar_list_ifft(context, list, list, SIZE, seeds + 32));
}

static void point_list_msm(pairkit_group group) {
  pairkit_point_list *list;
  OK(pairkit_point_list_from_values(context, &list, group, secrets.in + group, 1));
  OK(pairkit_point_list_msm(context, output.values, list, scalar_list(), 32));
  pairkit_free_point_list(list);
}

static void point_list_fft(pairkit_group group) {
  pairkit_point_list *list, *transformed;
  const size_t length = 2 * pairkit_encoded_size(context, group, PAIRKIT_COMPRESSED);
  OK(pairkit_point_list_decode(context, &list, group, PAIRKIT_COMPRESSED,
                               secrets.encoded[group][PAIRKIT_COMPRESSED], length, NULL));
  OK(pairkit_point_list_ifft(context, &transformed, list));
  pairkit_free_point_list(list);
  pairkit_free_point_list(transformed);
}

#define UP_TO(group, name)                                                                         \
  { #name, name, PAIRKIT_##group, false, false }
#define ONCE(name) UP_TO(G1, name)
#define IN_CORE(name)                                                                              \
  { #name, name, PAIRKIT_G1, true, false }
#define ON_LISTS(group, name)                                                                      \
  { #name, name, PAIRKIT_##group, false, true }

const secret_operation OPERATIONS[] = {ONCE(reduce_scalar),
                                       IN_CORE(check_key),
                                       IN_CORE(split_key),
                                       UP_TO(GT, multiply),
                                       UP_TO(GT, add),
                                       UP_TO(GT, subtract),
                                       UP_TO(GT, negate),
                                       UP_TO(GT, twice),
                                       UP_TO(GT, equals),
                                       UP_TO(GT, is_identity),
                                       UP_TO(G2, sum),
                                       UP_TO(G2, hash),
                                       UP_TO(GT, encode_all),
                                       UP_TO(GT, decode_all),
                                       ONCE(pair_one),
                                       ONCE(pair_each),
                                       ONCE(prepare_only),
                                       ONCE(pair_prepared),
                                       ONCE(pair_check),
                                       ONCE(pair_product),
                                       ONCE(pair_tate),
                                       ONCE(scalar_arithmetic),
                                       ONCE(invert_scalar),
                                       UP_TO(G2, msm_secret),
                                       ON_LISTS(G1, scalar_list_products),
                                       ON_LISTS(G1, scalar_list_inverses),
                                       ON_LISTS(G1, scalar_list_fft),
                                       ON_LISTS(G2, point_list_msm),
                                       ON_LISTS(G2, point_list_fft)};
const size_t OPERATION_COUNT = LENGTH(OPERATIONS);

int main(void) {
  const char *name;
  for (size_t c = 0; (name = pairkit_curve_at(c)); c++) {
    /* Null, after the last back end, is the default context. */
    const char *backend = "";
    for (size_t b = 0; backend; b++) {
      open_subject(name, backend = pairkit_backend_at(name, b));
      test_subject();
      printf("passed: %s %s\n", name, backend ? backend : "default");
    }
  }
  return 0;
}
