#include "subject.h"

#include <stdlib.h>
#include <string.h>

const char *curve;
const pairkit_context *context;
size_t scalar_size, field_size;
static value generators[3];

void open_subject(const char *curve_name, const char *backend) {
  OK(pairkit_open(&context, curve = curve_name, backend));
  scalar_size = pairkit_scalar_size(context);
  field_size = pairkit_encoded_size(context, PAIRKIT_GT, PAIRKIT_TOWER) / 12;
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) OK(pairkit_generator(context, generators + group, group));
}

scalar small_scalar(uint32_t n) {
  scalar k = {{0}};
  for (size_t i = 0; i < 4; i++) k.byte[scalar_size - 1 - i] = (uint8_t)(n >> 8 * i);
  return k;
}

scalar random_scalar(void) {
  scalar k = {{0}};
  random_bytes(k.byte, scalar_size);
  return k;
}

value identity(pairkit_group group) {
  value r;
  OK(pairkit_identity(context, &r, group));
  return r;
}

value generator(pairkit_group group) { return generators[group]; }
value random_value(pairkit_group group) { return times(generator(group), random_scalar()); }

value plus(value a, value b) {
  value r;
  OK(pairkit_add(context, &r, &a, &b));
  return r;
}

value negative(value a) {
  value r;
  OK(pairkit_negate(context, &r, &a));
  return r;
}

value times(value a, scalar k) {
  value r;
  OK(pairkit_multiply_vartime(context, &r, &a, k.byte, scalar_size));
  return r;
}

value pairing(value g1, value g2) {
  value r;
  OK(pairkit_pairing(context, &r, &g1, &g2));
  return r;
}

value product(const pairkit_point_pair *pairs, size_t count) {
  value r;
  OK(pairkit_pairing_product(context, &r, pairs, count));
  return r;
}

pairkit_prepared *prepare(value g2) {
  pairkit_prepared *prepared;
  OK(pairkit_prepare(context, &prepared, &g2));
  return prepared;
}

pairkit_format plain_format(pairkit_group group) {
  return group < PAIRKIT_GT ? PAIRKIT_COORDINATES : PAIRKIT_TOWER;
}

encoding encode(value a, pairkit_group group, pairkit_format format) {
  encoding r = {.length = pairkit_encoded_size(context, group, format)};
  OK(pairkit_encode(context, r.byte, r.length, &a, format));
  CHECK(r.byte[r.length] == 0);
  return r;
}

pairkit_status decode(value *out, pairkit_group group, pairkit_format format, encoding bytes) {
  return pairkit_decode(context, out, group, format, bytes.byte, bytes.length);
}

bool same_bytes(encoding a, encoding b) {
  return a.length == b.length && !memcmp(a.byte, b.byte, a.length);
}

static encoding encode_in_any_group(const value *a) {
  encoding r;
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    r.length = pairkit_encoded_size(context, group, plain_format(group));
    if (!pairkit_encode(context, r.byte, r.length, a, plain_format(group))) return r;
  }
  fail(__FILE__, __LINE__, "the value has an encoding");
}

bool same(value a, value b) {
  bool equal;
  OK(pairkit_equals(context, &equal, &a, &b));
  CHECK(equal == same_bytes(encode_in_any_group(&a), encode_in_any_group(&b)));
  return equal;
}

void check_multiple(value base, scalar k, value expected) {
  value secret;
  OK(pairkit_multiply(context, &secret, &base, k.byte, scalar_size));
  CHECK(same(secret, expected) && same(times(base, k), expected));
}

bool is_first_subject(void) {
  return !getenv("NO_LONG_TESTS") && !strcmp(curve, pairkit_curve_at(0)) &&
         !strcmp(pairkit_backend(context), pairkit_backend_at(curve, 0));
}

bool has_lists(void) { return !strcmp(curve, "bls12-381") || !strcmp(curve, "bn254"); }
