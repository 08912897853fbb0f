/* Every call of pairkit.h, on a named back end or on the context that a program gets without one.
 * An operation is named GROUP.CALL:SIZE, where the size is the length of its lists. */
#include <pairkit.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "timer.h"

/* Longer lists repeat their points, but not their scalars. */
enum { DISTINCT_POINTS = 256 };

static const pairkit_context *context;
static pairkit_group group;
static pairkit_format format;
static size_t size, scalar_size, encoded_size;
static pairkit_value *values[2], *results, computed[2], miller, *a;
static pairkit_point_pair *pairs, fixed_pair;
static pairkit_prepared *prepared;
static uint8_t *scalars, *encodings;
static bool answer;

/* The name of each call, and its arguments after the context. */
#define CALLS(X)                                                                                   \
  X(identity, results, group)                                                                      \
  X(generator, results, group)                                                                     \
  X(is_identity, &answer, computed)                                                                \
  X(equals, &answer, computed, computed + 1)                                                       \
  X(add, results, computed, computed + 1)                                                          \
  X(subtract, results, computed, computed + 1)                                                     \
  X(negate, results, computed)                                                                     \
  X(double, results, computed)                                                                     \
  X(multiply, results, a, scalars, scalar_size)                                                    \
  X(multiply_vartime, results, a, scalars, scalar_size)                                            \
  X(scalar_reduce, (uint8_t *)results, scalar_size, scalars, 2 * scalar_size)                      \
  X(sum, results, group, a, size)                                                                  \
  X(msm_vartime, results, group, a, size, scalars, size *scalar_size)                              \
  X(msm_secret, results, group, a, size, scalars, size *scalar_size)                               \
  X(map_to_curve, results, group, scalars, 2 * pairkit_uniform_size(context, group))               \
  X(encode, (uint8_t *)results, encoded_size, computed, format)                                    \
  X(decode, results, group, format, encodings, encoded_size)                                       \
  X(decode_many, results, size, group, format, encodings, size *encoded_size, NULL)                \
  X(pairing, results, pairs->g1, pairs->g2)                                                        \
  X(pairing_each, results, pairs, size)                                                            \
  X(pairing_product, results, pairs, size)                                                         \
  X(pairing_check, &answer, pairs, size)                                                           \
  X(miller_loop, results, pairs, size)                                                             \
  X(final_exponentiate, results, &miller)                                                          \
  X(tate_pairing, results, pairs->g1, pairs->g2)

#define AS_FUNCTION(name, ...)                                                                     \
  static void call_##name(void) { must(pairkit_##name(context, __VA_ARGS__)); }
CALLS(AS_FUNCTION)

static void call_prepare(void) {
  pairkit_free_prepared(prepared);
  must(pairkit_prepare(context, &prepared, pairs->g2));
  fixed_pair = (pairkit_point_pair){pairs->g1, NULL, prepared};
}

static void call_prepared_pairing(void) {
  must(pairkit_pairing_each(context, results, &fixed_pair, 1));
}

static void *resized(void *old, size_t count, size_t item_size) {
  void *memory = realloc(old, count * item_size);
  if (!memory) must(PAIRKIT_OUT_OF_MEMORY);
  return memory;
}

/* Decoded points, as those of the peers are affine. */
static void make_points(pairkit_group of, size_t count) {
  uint8_t bytes[PAIRKIT_MAX_ENCODED_BYTES];
  const size_t length = pairkit_encoded_size(context, of, PAIRKIT_UNCOMPRESSED);
  pairkit_value *list = values[of] = resized(values[of], count, sizeof *list), point;
  must(pairkit_generator(context, &point, of));
  for (size_t k = 0; k < count && k < DISTINCT_POINTS; k++) {
    must(pairkit_multiply_vartime(context, &point, &point, scalars, scalar_size));
    must(pairkit_encode(context, bytes, length, &point, PAIRKIT_UNCOMPRESSED));
    must(pairkit_decode(context, list + k, of, PAIRKIT_UNCOMPRESSED, bytes, length));
  }
  for (size_t k = DISTINCT_POINTS; k < count; k++) list[k] = list[k % DISTINCT_POINTS];
}

static void make_lists(void) {
  const size_t scalar_bytes = (size + 8) * scalar_size;
  scalars = resized(scalars, scalar_bytes, 1);
  srand(1);
  for (size_t i = 0; i < scalar_bytes; i++) scalars[i] = (uint8_t)rand();
  make_points(PAIRKIT_G1, size);
  make_points(PAIRKIT_G2, size);
  results = resized(results, size, sizeof *results);
  pairs = resized(pairs, size, sizeof *pairs);
  for (size_t k = 0; k < size; k++) {
    pairs[k] = (pairkit_point_pair){values[PAIRKIT_G1] + k, values[PAIRKIT_G2] + k, NULL};
  }
  call_prepare();
  must(pairkit_miller_loop(context, &miller, pairs, 1));
}

static void make_operands(void) {
  static pairkit_value gt;
  const size_t count = group == PAIRKIT_GT ? 1 : size;
  must(pairkit_final_exponentiate(context, &gt, &miller));
  a = group == PAIRKIT_GT ? &gt : values[group];
  must(pairkit_double(context, computed, a));
  must(pairkit_double(context, computed + 1, computed));
  format = group == PAIRKIT_GT ? PAIRKIT_TOWER : PAIRKIT_COMPRESSED;
  encoded_size = pairkit_encoded_size(context, group, format);
  encodings = resized(encodings, count, encoded_size);
  for (size_t k = 0; k < count; k++) {
    must(pairkit_encode(context, encodings + k * encoded_size, encoded_size, a + k, format));
  }
}

const operation *call_operation(const char *curve, const char *backend, const char *name) {
#define AS_OPERATION(name, ...) {#name, call_##name},
  static const operation list[] = {CALLS(AS_OPERATION) AS_OPERATION(prepare, )
                                       AS_OPERATION(prepared_pairing, ){NULL, NULL}};
  const pairkit_context *old_context = context;
  const size_t old_size = size;
  char letter, call[32];
  if (sscanf(name, "G%c.%31[a-z_]:%zu", &letter, call, &size) != 3 || !size) return NULL;
  must(pairkit_open(&context, curve, backend));
  scalar_size = pairkit_scalar_size(context);
  if (context != old_context || size != old_size) make_lists();
  group = letter == '1' ? PAIRKIT_G1 : letter == '2' ? PAIRKIT_G2 : PAIRKIT_GT;
  make_operands();
  return find_in(list, call);
}
