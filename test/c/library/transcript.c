#include "transcript.h"

enum { POINTS = 8 /* enough for buckets in an MSM */, PAIRS = 5 /* four side by side, and one */ };

typedef struct {
  const pairkit_context *c;
  uint64_t hash;
} record;

/* Hashes the encoding by FNV-1a, and decodes it again. */
static void note(record *r, pairkit_group group, value *a) {
  const pairkit_format format = group == PAIRKIT_GT ? PAIRKIT_TOWER : PAIRKIT_COMPRESSED;
  const size_t length = pairkit_encoded_size(r->c, group, format);
  uint8_t bytes[PAIRKIT_MAX_ENCODED_BYTES];
  OK(pairkit_encode(r->c, bytes, length, a, format));
  for (size_t i = 0; i < length; i++) r->hash = (r->hash ^ bytes[i]) * 0x100000001b3;
  value decoded;
  bool equal;
  OK(pairkit_decode(r->c, &decoded, group, format, bytes, length));
  OK(pairkit_equals(r->c, &equal, a, &decoded));
  CHECK(equal);
}

/* Makes POINTS values from the first. */
static void use_group(record *r, pairkit_group group, value *list) {
  const scalar k = random_scalar();
  OK(pairkit_multiply(r->c, list + 1, list, k.byte, scalar_size));
  OK(pairkit_multiply_vartime(r->c, list + 2, list + 1, k.byte, scalar_size));
  OK(pairkit_double(r->c, list + 3, list + 2));
  OK(pairkit_negate(r->c, list + 4, list + 3));
  OK(pairkit_subtract(r->c, list + 5, list + 4, list));
  OK(pairkit_identity(r->c, list + 6, group));
  OK(pairkit_add(r->c, list + 7, list + 5, list + 6));
  note(r, group, list + 7);
}

static void use_lists(record *r, pairkit_group group, value *points, uint8_t *scalars) {
  pairkit_point_list *list, *transformed;
  value sum;
  for (size_t k = 0; k < POINTS; k++) scalars[k * scalar_size] = 0;
  OK(pairkit_scalar_list_fft(r->c, scalars, scalars, 2 * scalar_size, scalars + 2 * scalar_size));
  OK(pairkit_scalar_list_invert(r->c, scalars, scalars, 2 * scalar_size));
  OK(pairkit_point_list_from_values(r->c, &list, group, points, 2));
  OK(pairkit_point_list_ifft(r->c, &transformed, list));
  OK(pairkit_point_list_msm(r->c, &sum, transformed, scalars, 2 * scalar_size));
  note(r, group, &sum);
  pairkit_free_point_list(list);
  pairkit_free_point_list(transformed);
}

static void use_points(record *r, pairkit_group group, value *list) {
  uint8_t bytes[POINTS * PAIRKIT_MAX_SCALAR_BYTES];
  value both[2];
  random_bytes(bytes, sizeof bytes);
  OK(pairkit_map_to_curve(r->c, list, group, bytes, 2 * pairkit_uniform_size(r->c, group)));
  use_group(r, group, list);
  OK(pairkit_generator(r->c, both, group));
  OK(pairkit_msm_vartime(r->c, both + 1, group, list, POINTS, bytes, POINTS * scalar_size));
  OK(pairkit_sum(r->c, both, group, both, 2));
  OK(pairkit_msm_secret(r->c, both, group, both, 2, bytes, 2 * scalar_size));
  note(r, group, both);
  if (has_lists()) use_lists(r, group, list, bytes);
}

uint64_t transcript(const pairkit_context *c, uint64_t seed) {
  record r = {c, 0};
  value p[POINTS], q[POINTS], e[POINTS];
  pairkit_point_pair pairs[PAIRS];
  pairkit_prepared *prepared;
  random_seed(seed);
  use_points(&r, PAIRKIT_G1, p);
  use_points(&r, PAIRKIT_G2, q);
  OK(pairkit_prepare(c, &prepared, q));
  for (int k = 0; k < PAIRS; k++) {
    pairs[k] = (pairkit_point_pair){p + k, k ? q + k : NULL, k ? NULL : prepared};
  }
  OK(pairkit_pairing_each(c, e, pairs, PAIRS));
  OK(pairkit_tate_pairing(c, e + PAIRS, p, q));
  OK(pairkit_pairing_product(c, e + PAIRS + 1, pairs, PAIRS));
  for (int k = 1; k < PAIRS + 2; k++) OK(pairkit_add(c, e, e, e + k));
  use_group(&r, PAIRKIT_GT, e);
  pairkit_free_prepared(prepared);
  return r.hash;
}
