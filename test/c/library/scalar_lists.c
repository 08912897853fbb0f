/* Lists of scalars, against the integers of residues.h. */
#include <string.h>

#include "vectors.h"

enum { SIZE = 32, MOST = 4096 };
static uint8_t a[MOST * SIZE], b[MOST * SIZE], out[(MOST + 1) * SIZE];
static number r;

static number at(const uint8_t *list, size_t k) { return number_from_bytes(list + k * SIZE, SIZE); }

/* With zeros and -1 among them. */
static void fill(uint8_t *list, size_t count) {
  for (size_t k = 0; k < count; k++) {
    const uint64_t kind = random_word() % 8;
    const number any = mod_mul(at(random_scalar().byte, 0), mod_small(1, &r), &r);
    number_to_bytes(list + k * SIZE, SIZE, kind < 2 ? mod_small(-(int64_t)kind, &r) : any);
  }
}

static number value_at(size_t count, number z) {
  number value = {{0}};
  while (count--) value = mod_add(mod_mul(value, z, &r), at(a, count), &r);
  return value;
}

static void item_by_item(void) {
  static const size_t counts[] = {0, 1, 2, 3, 15, 16, 17, 33, 2049};
  for (const size_t *count = counts; count < counts + LENGTH(counts); count++) {
    const size_t length = *count * SIZE;
    describe_case("%zu scalars", *count);
    fill(a, *count), fill(b, *count + 1);
    memset(out + length, 0xa5, SIZE);
    for (size_t step = 0; step < 2; step++) {
      const size_t b_length = step ? length : SIZE;
      OK(pairkit_scalar_list_add(context, out, a, length, b, b_length));
      for (size_t k = 0; k < *count; k++)
        CHECK(number_equal(at(out, k), mod_add(at(a, k), at(b, k * step), &r)));
      OK(pairkit_scalar_list_subtract(context, out, out, length, b, b_length));
      CHECK(!memcmp(out, a, length));
      OK(pairkit_scalar_list_multiply(context, out, a, length, b, b_length));
      for (size_t k = 0; k < *count; k++)
        CHECK(number_equal(at(out, k), mod_mul(at(a, k), at(b, k * step), &r)));
    }
    OK(pairkit_scalar_list_invert(context, out, a, length));
    for (size_t k = 0; k < *count; k++) {
      scalar inverse;
      OK(pairkit_scalar_invert(context, inverse.byte, a + k * SIZE, SIZE));
      CHECK(!memcmp(inverse.byte, out + k * SIZE, SIZE));
    }
    /* These products are just above a multiple of r, where an estimated quotient falls short. */
    OK(pairkit_scalar_list_multiply(context, out, out, length, a, length));
    for (size_t k = 0; k < *count; k++)
      CHECK(number_equal(at(out, k), mod_small(!number_equal(at(a, k), (number){{0}}), &r)));
    const scalar z = small_scalar(0xfedcba98);
    OK(pairkit_scalar_list_powers(context, out, length, z.byte));
    for (size_t k = 0; k < *count; k++)
      CHECK(
          number_equal(at(out, k), k ? mod_mul(at(out, k - 1), at(z.byte, 0), &r) : (number){{1}}));
    CHECK(out[length] == 0xa5);
    OK(pairkit_scalar_list_evaluate(context, out, a, length, z.byte));
    CHECK(number_equal(at(out, 0), value_at(*count, at(z.byte, 0))));
  }
}

static number power(number base, number exponent) {
  number result = {{1}};
  for (int bit = 8 * SIZE; bit--;) {
    result = mod_mul(result, result, &r);
    if (number_bit(exponent, bit)) result = mod_mul(result, base, &r);
  }
  return result;
}

static void transforms(void) {
  const number generator = {{strcmp(curve, "bn254") ? 7 : 5}};
  for (uint32_t count = 1; count <= MOST; count *= count < 8 ? 2 : 8) {
    const number root = power(generator, number_divide(mod_small(-1, &r), count));
    fill(a, count);
    for (uint32_t shift = 1; shift <= 3; shift += 2) {
      const scalar bytes = small_scalar(shift);
      const uint8_t *given = shift > 1 ? bytes.byte : NULL;
      describe_case("%u scalars, shift %u", count, shift);
      OK(pairkit_scalar_list_fft(context, out, a, count * SIZE, given));
      for (uint32_t k = 0; k < count; k += count / 3 | 1) {
        const number place = mod_mul(power(root, (number){{k}}), (number){{shift}}, &r);
        CHECK(number_equal(at(out, k), value_at(count, place)));
      }
      OK(pairkit_scalar_list_ifft(context, out, out, count * SIZE, given));
      CHECK(!memcmp(out, a, count * SIZE));
    }
  }
}

static void bit_reversal(void) {
  static const size_t order[] = {0, 4, 2, 6, 1, 5, 3, 7};
  fill(a, 8);
  OK(pairkit_scalar_list_bit_reverse(context, out, a, 8 * SIZE));
  for (size_t k = 0; k < 8; k++) CHECK(number_equal(at(out, k), at(a, order[k])));
  OK(pairkit_scalar_list_bit_reverse(context, out, out, 8 * SIZE));
  CHECK(!memcmp(out, a, 8 * SIZE));
}

#define REFUSED(status, ...) CHECK((__VA_ARGS__) == PAIRKIT_##status && out[0] == 0xa5)

static void bad_arguments(void) {
  size_t failed = 0;
  fill(a, 4), fill(b, 4);
  number_to_bytes(b + 2 * SIZE, SIZE, r);
  out[0] = 0xa5;
  CHECK(pairkit_scalar_list_check(context, b, 4 * SIZE, &failed) == PAIRKIT_OUT_OF_RANGE);
  CHECK(failed == 2);
  REFUSED(OUT_OF_RANGE, pairkit_scalar_list_add(context, out, a, 4 * SIZE, b, 4 * SIZE));
  REFUSED(OUT_OF_RANGE, pairkit_scalar_list_invert(context, out, b, 4 * SIZE));
  REFUSED(OUT_OF_RANGE, pairkit_scalar_list_powers(context, out, SIZE, b + 2 * SIZE));
  REFUSED(OUT_OF_RANGE, pairkit_scalar_list_fft(context, out, a, SIZE, small_scalar(0).byte));
  REFUSED(BAD_LENGTH, pairkit_scalar_list_add(context, out, a, 4 * SIZE, a, 2 * SIZE));
  REFUSED(BAD_LENGTH, pairkit_scalar_list_invert(context, out, a, SIZE + 1));
  REFUSED(BAD_LENGTH,
          pairkit_scalar_list_invert(context, out, a, (PAIRKIT_MAX_LIST_SCALARS + 1u) * SIZE));
  REFUSED(BAD_LENGTH, pairkit_scalar_list_fft(context, out, a, 3 * SIZE, NULL));
  REFUSED(BAD_LENGTH, pairkit_scalar_list_ifft(context, out, a, 0, NULL));
  REFUSED(BAD_LENGTH, pairkit_scalar_list_bit_reverse(context, out, a, 3 * SIZE));
  REFUSED(NULL_POINTER, pairkit_scalar_list_invert(context, out, NULL, SIZE));
  REFUSED(NULL_POINTER, pairkit_scalar_list_invert(NULL, out, a, SIZE));
  OK(pairkit_scalar_list_multiply(context, NULL, NULL, 0, NULL, 0));
}

void test_scalar_lists(void) {
  if (!has_lists())
    return CHECK(pairkit_scalar_list_invert(context, out, a, SIZE) == PAIRKIT_WRONG_CURVE);
  r = number_of(oracle(), "r");
  RUN(item_by_item);
  RUN(transforms);
  RUN(bit_reversal);
  RUN(bad_arguments);
}
