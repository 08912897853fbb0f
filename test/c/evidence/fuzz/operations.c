/* Short programs of library calls. An input is the curve, the back end, and then for each call an
 * operation, an output register and its arguments, which need not suit it. The program runs on the
 * back end and on mont64, and the two must agree. Most operations also check a law. */
#include <stdlib.h>
#include <string.h>

#include "contexts.h"

/* The registers, named for what they hold at the start. An argument may also be a null pointer. */
enum { P, Q, PAIRED, MILLER, NO_P, NO_Q, MINUS_P, UNSET, REGISTERS, MOST_CALLS = 6 };
static value *registers;

static value *take_register(input *in) {
  const unsigned index = take(in, REGISTERS + 1);
  return index < REGISTERS ? registers + index : NULL;
}

/* One past the last is no group. */
static pairkit_group take_group(input *in) { return take(in, PAIRKIT_MILLER_PRODUCT + 2); }

/* Mostly the right length. */
static size_t take_length(input *in, size_t right) {
  const unsigned choice = take(in, 256);
  return choice == 255 ? right + 1 : choice == 254 ? right / 2 : right;
}

static scalar scalar_of(number n) {
  scalar k;
  number_to_bytes(k.byte, scalar_size, n);
  return k;
}

static number residue_of(const uint8_t *bytes, size_t length) {
  const number base = mod_small(256, &order);
  number r = mod_small(0, &order);
  for (size_t i = 0; i < length; i++) {
    r = mod_add(mod_mul(r, base, &order), mod_small(bytes[i], &order), &order);
  }
  return r;
}

static pairkit_status constants(input *in, value *out) {
  const pairkit_group group = take_group(in);
  return (take(in, 2) ? pairkit_generator : pairkit_identity)(context, out, group);
}

static pairkit_status binary(input *in, value *out) {
  const value *a = take_register(in), *b = take_register(in);
  value difference;
  if (!pairkit_subtract(context, &difference, a, b)) {
    bool is_zero;
    OK(pairkit_is_identity(context, &is_zero, &difference));
    CHECK(is_zero == same(*a, *b) && same(plus(difference, *b), *a));
  }
  return (take(in, 2) ? pairkit_subtract : pairkit_add)(context, out, a, b);
}

static pairkit_status unary(input *in, value *out) {
  const value *a = take_register(in);
  value twice;
  if (!pairkit_double(context, &twice, a)) CHECK(same(plus(twice, negative(*a)), *a));
  return (take(in, 2) ? pairkit_negate : pairkit_double)(context, out, a);
}

static pairkit_status multiply(input *in, value *out) {
  const value *a = take_register(in);
  const size_t length = take_length(in, scalar_size);
  uint8_t *k = take_bytes(in, length);
  value quickly;
  const pairkit_status status = pairkit_multiply_vartime(context, &quickly, a, k, length);
  CHECK(pairkit_multiply(context, out, a, k, length) == (out ? status : PAIRKIT_NULL_POINTER));
  if (out && !status) CHECK(same(*out, quickly));
  free(k);
  return status;
}

static pairkit_status scalars(input *in, value *out) {
  (void)out;
  const size_t count = take(in, 4), length = take(in, 256);
  uint32_t x = 0;
  for (int i = 0; i < 4; i++) x = x << 8 | take(in, 256);
  uint8_t *coefficients = new_array(count, scalar_size), *result = new_array(1, scalar_size);
  number expected = mod_small(0, &order);
  for (size_t k = count; k-- > 0;) {
    uint8_t *bytes = take_bytes(in, length), *reduced = coefficients + k * scalar_size;
    const number residue = residue_of(bytes, length);
    OK(pairkit_scalar_reduce(context, reduced, scalar_size, bytes, length));
    CHECK(!memcmp(reduced, scalar_of(residue).byte, scalar_size));
    if (length == scalar_size) {
      CHECK(context->build->core_scalar_is_secret_key(bytes) ==
            (!memcmp(bytes, reduced, length) && !number_equal(residue, mod_small(0, &order))));
    }
    OK(pairkit_scalar_multiply(context, result, scalar_of(expected).byte, reduced, scalar_size));
    CHECK(!memcmp(result, scalar_of(mod_mul(expected, residue, &order)).byte, scalar_size));
    OK(pairkit_scalar_invert(context, result, reduced, scalar_size));
    const number unit = mod_mul(number_from_bytes(result, scalar_size), residue, &order);
    CHECK(number_equal(mod_mul(unit, residue, &order), residue));
    expected = mod_add(mod_mul(expected, mod_small(x, &order), &order), residue, &order);
    free(bytes);
  }
  context->build->core_scalar_polynomial(result, coefficients, count, x);
  CHECK(!memcmp(result, scalar_of(expected).byte, scalar_size));
  free(coefficients);
  free(result);
  return PAIRKIT_OK;
}

/* The points alternate between two registers, so buckets meet equal and opposite points. The
 * scalars repeat a pattern whose length the input chooses. */
static pairkit_status sums(input *in, value *out) {
  const pairkit_group group = take_group(in);
  const value pool[2] = {registers[take(in, REGISTERS)], registers[take(in, REGISTERS)]};
  const size_t count = take(in, 256), period = 1 + take(in, 256);
  const bool with_scalars = take(in, 2);
  uint8_t *pattern = take_bytes(in, period), *bytes = new_array(count, scalar_size);
  value *points = new_array(count, sizeof *points);
  number totals[2] = {mod_small(0, &order), mod_small(0, &order)};
  for (size_t i = 0; i < count * scalar_size; i++) bytes[i] = pattern[i % period];
  for (size_t k = 0; k < count; k++) {
    const number factor = with_scalars ? number_from_bytes(bytes + k * scalar_size, scalar_size)
                                       : mod_small(1, &order);
    points[k] = pool[k % 2];
    totals[k % 2] = mod_add(totals[k % 2], mod_mul(factor, mod_small(1, &order), &order), &order);
  }
  const pairkit_status status =
      with_scalars
          ? pairkit_msm_vartime(context, out, group, points, count, bytes, count * scalar_size)
          : pairkit_sum(context, out, group, points, count);
  if (!status) {
    value expected = identity(group);
    for (size_t k = 0; k < 2 && k < count; k++) {
      expected = plus(expected, times(pool[k], scalar_of(totals[k])));
    }
    CHECK(same(*out, expected));
    if (with_scalars && count < 16) {
      OK(pairkit_msm_secret(context, &expected, group, points, count, bytes, count * scalar_size));
      CHECK(same(*out, expected));
    }
  }
  free(pattern);
  free(bytes);
  free(points);
  return status;
}

static pairkit_status map(input *in, value *out) {
  const pairkit_group group = take_group(in);
  const size_t elements = 1 + take(in, 2);
  const size_t length = take_length(in, elements * pairkit_uniform_size(context, group));
  uint8_t *uniform = take_bytes(in, length);
  const pairkit_status status = pairkit_map_to_curve(context, out, group, uniform, length);
  free(uniform);
  return status;
}

/* Encodes a register, and decodes that as any group in any format. */
static pairkit_status recode(input *in, value *out) {
  const value *a = take_register(in);
  const pairkit_group group = take_group(in);
  const pairkit_format from = take(in, FORMAT_COUNT + 1), to = take(in, FORMAT_COUNT + 1);
  const size_t length = take_length(in, pairkit_encoded_size(context, group, from));
  uint8_t *bytes = new_array(length, 1);
  value settled;
  /* Back ends agree on a Miller product only up to its final exponentiation. */
  if (!pairkit_final_exponentiate(context, &settled, a)) a = &settled;
  pairkit_status status = pairkit_encode(context, bytes, length, a, from);
  if (!status) status = pairkit_decode(context, out, group, to, bytes, length);
  free(bytes);
  return status;
}

/* A list that repeats three pairs, each with or without a prepared point. */
static pairkit_status pairings(input *in, value *out) {
  enum { KINDS = 3 };
  pairkit_point_pair kinds[KINDS];
  pairkit_prepared *prepared[KINDS] = {NULL};
  for (int k = 0; k < KINDS; k++) {
    const value *g1 = take_register(in), *g2 = take_register(in);
    const unsigned how = take(in, 8);
    if (how % 2) pairkit_prepare(context, prepared + k, g2);
    kinds[k] = (pairkit_point_pair){g1, how % 2 && how != 7 ? NULL : g2, prepared[k]};
  }
  const size_t asked = take(in, 256), count = asked < 208 ? asked % 8 : asked - 200;
  pairkit_point_pair *pairs = new_array(count, sizeof *pairs);
  value *each = new_array(count, sizeof *each), expected = identity(PAIRKIT_GT);
  for (size_t k = 0; k < count; k++) pairs[k] = kinds[k % KINDS];
  bool is_one;
  pairkit_status status = pairkit_pairing_each(context, each, pairs, count);
  CHECK(pairkit_pairing_check(context, &is_one, pairs, count) == status);
  if (!status) {
    for (size_t k = 0; k < count; k++) expected = plus(expected, each[k]);
    CHECK(same(product(pairs, count), expected) && is_one == same(expected, identity(PAIRKIT_GT)));
    status = pairkit_miller_loop(context, out, pairs, count);
  }
  for (int k = 0; k < KINDS; k++) pairkit_free_prepared(prepared[k]);
  free(pairs);
  free(each);
  return status;
}

static pairkit_status one_pairing(input *in, value *out) {
  const value *g1 = take_register(in), *g2 = take_register(in);
  __typeof__(pairkit_pairing) *pair = take(in, 2) ? pairkit_tate_pairing : pairkit_pairing;
  value inverse, minus_g1;
  if (pairkit_negate(context, &minus_g1, g1) || pair(context, &inverse, &minus_g1, g2)) {
    return pair(context, out, g1, g2);
  }
  const pairkit_status status = pair(context, out, g1, g2);
  if (!status) CHECK(same(*out, negative(inverse)));
  return status;
}

static pairkit_status exponentiate(input *in, value *out) {
  return pairkit_final_exponentiate(context, out, take_register(in));
}

static pairkit_status names(input *in, value *out) {
  (void)out;
  char name[12] = {0};
  const pairkit_context *opened;
  CHECK(strlen(pairkit_status_text(take(in, 256))));
  const bool of_backend = take(in, 2);
  for (size_t i = 0; i + 1 < sizeof name; i++) name[i] = (char)take(in, 256);
  const pairkit_status status =
      of_backend ? pairkit_open(&opened, curve, name) : pairkit_open(&opened, name, NULL);
  if (!status) CHECK(!strcmp(of_backend ? pairkit_backend(opened) : opened->curve, name));
  return status;
}

static pairkit_status (*const OPERATIONS[])(input *, value *) = {
    constants, binary, unary,    multiply,    scalars,      sums,
    map,       recode, pairings, one_pairing, exponentiate, names};

static const value *first_registers(void) {
  static value by_curve[256][REGISTERS];
  static bool ready[256];
  value *r = by_curve[context->curve_number];
  if (ready[context->curve_number]) return r;
  ready[context->curve_number] = true;
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) OK(pairkit_generator(context, r + P + group, group));
  OK(pairkit_miller_loop(context, r + MILLER, &(pairkit_point_pair){r + P, r + Q, NULL}, 1));
  r[NO_P] = identity(PAIRKIT_G1);
  r[NO_Q] = identity(PAIRKIT_G2);
  r[MINUS_P] = negative(r[P]);
  return r;
}

/* The two results are equal, and so valid that they pass the decoder's checks. */
static void compare(value a, value b) {
  if (!pairkit_final_exponentiate(context, &a, &a)) OK(pairkit_final_exponentiate(context, &b, &b));
  CHECK(same(a, b));
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    const value zero = identity(group);
    if (pairkit_add(context, &b, &a, &zero)) continue;
    OK(decode(&b, group, plain_format(group), encode(a, group, plain_format(group))));
  }
}

void fuzz(input *in) {
  take_context(in);
  const pairkit_context *const contexts[2] = {context, reference};
  value files[2][REGISTERS], before[REGISTERS];
  for (int side = 0; side < 2; side++) memcpy(files[side], first_registers(), sizeof before);
  for (int call = 0; call < MOST_CALLS && in->length; call++) {
    const input start = *in;
    pairkit_status status[2];
    value *out[2];
    for (int side = 0; side < 2; side++) {
      *in = start;
      context = contexts[side];
      registers = files[side];
      memcpy(before, registers, sizeof before);
      const unsigned operation = take(in, LENGTH(OPERATIONS));
      out[side] = take_register(in);
      status[side] = OPERATIONS[operation](in, out[side]);
      if (status[side]) CHECK(!memcmp(before, registers, sizeof before));
    }
    CHECK(status[0] == status[1]);
    bool unused;
    const bool is_value = pairkit_is_identity(context, &unused, out[0]) != PAIRKIT_NOT_A_VALUE;
    if (!status[0] && out[0] && is_value) compare(*out[0], *out[1]);
  }
}

/* One good call of each kind, followed by the bytes of r, which serve as scalars and the like. */
void write_seeds(void) {
  enum { G1 = PAIRKIT_G1, G2 = PAIRKIT_G2 };
  /* Each row is its length, the index in OPERATIONS, the output and the arguments. */
  static const uint8_t calls[][13] = {
      {4, 0, UNSET, PAIRKIT_GT, 1},
      {5, 1, P, P, MINUS_P, 0},
      {4, 2, Q, Q, 0},
      {4, 3, P, P, 0},
      {4, 3, Q, Q, 0},
      {4, 3, PAIRED, PAIRED, 0},
      {8, 4, P, 2, 32, 0, 0, 1, 1},
      {8, 5, P, G1, P, MINUS_P, 40, 31, 1},
      {8, 5, Q, G2, Q, NO_Q, 9, 6, 1},
      {8, 5, P, G1, P, P, 35, 0, 0},
      {5, 6, P, G1, 1, 0},
      {5, 6, Q, G2, 1, 0},
      {7, 7, Q, Q, G2, PAIRKIT_COMPRESSED, PAIRKIT_COMPRESSED, 0},
      {12, 8, P, P, Q, 0, MINUS_P, Q, 1, NO_P, Q, 0, 3},
      {12, 8, P, P, Q, 0, P, Q, 0, MINUS_P, Q, 0, 216},
      {5, 9, P, P, Q, 1},
      {3, 10, MILLER, MILLER},
      {10, 11, P, 0, 1, 'm', 'o', 'n', 't', '6', '4'},
  };
  for (uint8_t index = 0; index < curve_count(); index++) {
    choose_context(index, 0);
    for (size_t k = 0; k < LENGTH(calls); k++) {
      uint8_t head[2 + sizeof calls[0]] = {index, (uint8_t)random_word()};
      memcpy(head + 2, calls[k] + 1, calls[k][0]);
      const bool takes_bytes = calls[k][1] >= 3 && calls[k][1] <= 6;
      write_seed(head, 2u + calls[k][0], scalar_of(order).byte, takes_bytes ? scalar_size : 0);
    }
  }
}
