/* Arithmetic modulo r, and multiplication by the scalars where splitting them can go wrong. */
#include <string.h>

#include "vectors.h"

static value double_and_add(pairkit_group group, value a, scalar k) {
  value r = identity(group);
  for (size_t bit = 0; bit < 8 * scalar_size; bit++) {
    r = plus(r, r);
    if (k.byte[bit / 8] << bit % 8 & 0x80) r = plus(r, a);
  }
  return r;
}

static void edge_scalars(void) {
  const number r = number_of(oracle(), "r"), u = number_of(oracle(), "u"), zero = {{0}};
  const number one = mod_small(1, &r), p = mod_mul(number_of(oracle(), "p"), one, &r);
  /* p is the eigenvalue on G2 and GT. That on G1 is a cube root of 1, so p^4 or its square. */
  const number p2 = mod_mul(p, p, &r), p4 = mod_mul(p2, p2, &r);
  const number seeds[] = {one, u, p, p2, p4, mod_add(p4, one, &r), number_divide(r, 2)};
  scalar list[2 * LENGTH(seeds) + 3] = {small_scalar(0), scalar_from_number(r)};
  memset(list[2].byte, 0xff, scalar_size);
  for (size_t i = 0; i < LENGTH(seeds); i++) {
    list[3 + 2 * i] = scalar_from_number(seeds[i]);
    list[4 + 2 * i] = scalar_from_number(mod_sub(zero, seeds[i], &r));
  }
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    const value a = random_value(group);
    for (size_t i = 0; i < LENGTH(list); i++) {
      describe_case("group %d, scalar %zu", group, i);
      check_multiple(a, list[i], double_and_add(group, a, list[i]));
    }
    check_multiple(identity(group), random_scalar(), identity(group));
  }
}

static void reduction_of_any_length(void) {
  const number r = number_of(oracle(), "r");
  uint8_t bytes[200];
  random_bytes(bytes, sizeof bytes);
  number expected = {{0}};
  for (size_t length = 0; length < sizeof bytes; length++) {
    scalar k;
    OK(pairkit_scalar_reduce(context, k.byte, scalar_size, bytes, length));
    CHECK(number_equal(number_from_bytes(k.byte, scalar_size), expected));
    expected = mod_add(mod_mul(expected, mod_small(256, &r), &r), mod_small(bytes[length], &r), &r);
  }
}

/* The quotient's estimate falls short only just above a multiple of r. */
static void reduction_near_multiples_of_r(void) {
  uint8_t bytes[PAIRKIT_MAX_SCALAR_BYTES + 4] = {0};
  memcpy(bytes, scalar_from_number(number_of(oracle(), "r")).byte, scalar_size);
  for (size_t extra = 0; extra <= 4; extra++) {
    for (uint8_t rest = 0; rest <= (extra > 0); rest++) {
      scalar k;
      if (extra) bytes[scalar_size + extra - 1] = rest;
      OK(pairkit_scalar_reduce(context, k.byte, scalar_size, bytes, scalar_size + extra));
      CHECK(!memcmp(k.byte, small_scalar(rest).byte, scalar_size));
    }
    if (extra) bytes[scalar_size + extra - 1] = 0;
  }
}

static void check_scalar(scalar found, number expected) {
  CHECK(number_equal(number_from_bytes(found.byte, scalar_size), expected));
}

static void arithmetic(void) {
  const number r = number_of(oracle(), "r"), zero = {{0}}, one = mod_small(1, &r);
  scalar list[40] = {small_scalar(0), small_scalar(1), scalar_from_number(r),
                     scalar_from_number(mod_small(-1, &r)),
                     scalar_from_number(number_divide(r, 2))};
  memset(list[5].byte, 0xff, scalar_size);
  for (size_t i = 6; i < LENGTH(list); i++) list[i] = random_scalar();
  for (size_t i = 0; i < LENGTH(list); i++) {
    const number given = number_from_bytes(list[i].byte, scalar_size), a = mod_mul(given, one, &r);
    scalar k = list[i];
    bool is_reduced;
    describe_case("scalar %zu", i);
    OK(pairkit_scalar_is_reduced(context, &is_reduced, k.byte, scalar_size));
    CHECK(is_reduced == number_equal(given, a));
    OK(pairkit_scalar_invert(context, k.byte, k.byte, scalar_size));
    if (number_equal(a, zero)) check_scalar(k, zero);
    else CHECK(number_equal(mod_mul(number_from_bytes(k.byte, scalar_size), a, &r), one));
    OK(pairkit_scalar_negate(context, k.byte, list[i].byte, scalar_size));
    check_scalar(k, mod_sub(zero, a, &r));
    for (size_t j = 0; j < 8; j++) {
      const number b = mod_mul(number_from_bytes(list[j].byte, scalar_size), one, &r);
      OK(pairkit_scalar_add(context, k.byte, list[i].byte, list[j].byte, scalar_size));
      check_scalar(k, mod_add(a, b, &r));
      OK(pairkit_scalar_subtract(context, k.byte, list[i].byte, list[j].byte, scalar_size));
      check_scalar(k, mod_sub(a, b, &r));
      OK(pairkit_scalar_multiply(context, k.byte, list[i].byte, list[j].byte, scalar_size));
      check_scalar(k, mod_mul(a, b, &r));
    }
  }
}

static void arithmetic_refuses_bad_arguments(void) {
  scalar k = small_scalar(7);
  CHECK(pairkit_scalar_add(context, k.byte, k.byte, k.byte, scalar_size - 1) == PAIRKIT_BAD_LENGTH);
  CHECK(pairkit_scalar_multiply(context, k.byte, k.byte, NULL, scalar_size) ==
        PAIRKIT_NULL_POINTER);
  CHECK(pairkit_scalar_invert(NULL, k.byte, k.byte, scalar_size) == PAIRKIT_NULL_POINTER);
  check_scalar(k, (number){{7}});
}

void test_scalars(void) {
  RUN(arithmetic);
  RUN(arithmetic_refuses_bad_arguments);
  RUN(edge_scalars);
  RUN(reduction_of_any_length);
  RUN(reduction_near_multiples_of_r);
}
