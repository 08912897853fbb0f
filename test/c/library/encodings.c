/* Each value has one encoding in each format, and nothing else decodes. */
#include <string.h>

#include "residues.h"
#include "subject.h"

static number element_at(const encoding *bytes, size_t index) {
  return number_from_bytes(bytes->byte + index * field_size, field_size);
}

static void set_element(encoding *bytes, size_t index, number n) {
  number_to_bytes(bytes->byte + index * field_size, field_size, n);
}

/* p = y + (-y), summed under a modulus above it. */
static number modulus(void) {
  const value g = generator(PAIRKIT_G1);
  const encoding a = encode(g, PAIRKIT_G1, PAIRKIT_COORDINATES);
  const encoding b = encode(negative(g), PAIRKIT_G1, PAIRKIT_COORDINATES);
  return mod_add(element_at(&a, 1), element_at(&b, 1), &(number){{[NUMBER_WORDS - 2] = 1}});
}

/* Also requires that a failure leaves the output as it was. */
static pairkit_status status_of(pairkit_group group, pairkit_format format, encoding bytes) {
  value out = {{0}, {0}};
  const pairkit_status status = decode(&out, group, format, bytes);
  if (status) CHECK(!memcmp(&out, &(value){{0}, {0}}, sizeof out));
  else CHECK(same_bytes(encode(out, group, format), bytes));
  return status;
}

static void round_trips(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    const value a = random_value(group),
                list[] = {a, negative(a), identity(group), generator(group)};
    FOR_FORMATS_OF(group, format) {
      for (size_t k = 0; k < LENGTH(list); k++) {
        value back;
        describe_case("group %d, format %d, value %zu", group, format, k);
        OK(decode(&back, group, format, encode(list[k], group, format)));
        CHECK(same(back, list[k]));
      }
    }
  }
}

/* A changed encoding is refused, or is the one encoding of another value. */
static void flipped_flags(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    FOR_FORMATS_OF(group, format) {
      for (int k = 0; k < 16; k++) {
        encoding bytes = encode(k < 8 ? generator(group) : identity(group), group, format);
        describe_case("group %d, format %d, case %d", group, format, k);
        const bool flags_are_last = format >= PAIRKIT_ARKWORKS && !strcmp(curve, "bn254");
        bytes.byte[flags_are_last ? bytes.length - 1 : 0] ^= (uint8_t)(1 << k % 8);
        const pairkit_status status = status_of(group, format, bytes);
        CHECK(status || format == PAIRKIT_COMPRESSED || format == PAIRKIT_ARKWORKS);
      }
    }
    encoding bytes = encode(identity(group), group, PAIRKIT_COMPRESSED);
    bytes.byte[bytes.length - 1] = 1;
    CHECK(status_of(group, PAIRKIT_COMPRESSED, bytes) == PAIRKIT_BAD_INFINITY);
    bytes.byte[0] = !strcmp(curve, "bn256") ? 4 : 0;
    CHECK(status_of(group, PAIRKIT_COMPRESSED, bytes) == PAIRKIT_BAD_FLAGS);
  }
}

static void each_coordinate_is_checked(void) {
  const number p = modulus();
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    const encoding good = encode(random_value(group), group, plain_format(group));
    for (size_t k = 0; k < good.length / field_size; k++) {
      encoding bad = good;
      describe_case("group %d, coordinate %zu", group, k);
      set_element(&bad, k, p);
      CHECK(status_of(group, plain_format(group), bad) == PAIRKIT_OUT_OF_RANGE);
      set_element(&bad, k, mod_add(element_at(&good, k), mod_small(1, &p), &p));
      CHECK(status_of(group, plain_format(group), bad) ==
            (group == PAIRKIT_GT ? PAIRKIT_NOT_IN_SUBGROUP : PAIRKIT_NOT_ON_CURVE));
    }
  }
}

/* (4x, 8y) has order r too, so a subgroup test alone would let it pass. */
static void points_of_an_isomorphic_curve(void) {
  const number p = modulus();
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    encoding bytes = encode(random_value(group), group, PAIRKIT_COORDINATES);
    const size_t count = bytes.length / field_size;
    for (size_t k = 0; k < count; k++) {
      set_element(&bytes, k,
                  mod_mul(element_at(&bytes, k), mod_small(k < count / 2 ? 4 : 8, &p), &p));
    }
    CHECK(status_of(group, PAIRKIT_COORDINATES, bytes) == PAIRKIT_NOT_ON_CURVE);
  }
}

static void swapped_halves(void) {
  const encoding good = encode(generator(PAIRKIT_G2), PAIRKIT_G2, PAIRKIT_COORDINATES);
  encoding swapped = good;
  for (size_t k = 0; k < 4; k++) set_element(&swapped, k, element_at(&good, k ^ 1));
  CHECK(same_bytes(swapped, encode(generator(PAIRKIT_G2), PAIRKIT_G2, PAIRKIT_UNCOMPRESSED)));
  CHECK(status_of(PAIRKIT_G2, PAIRKIT_COORDINATES, swapped) == PAIRKIT_HALVES_SWAPPED);
}

static void small_elements_of_fp12(void) {
  encoding bytes = {.length = 12 * field_size};
  for (uint32_t n = 0; n < 3; n++) {
    set_element(&bytes, 0, (number){{n}});
    CHECK(status_of(PAIRKIT_GT, PAIRKIT_TOWER, bytes) == (n == 1 ? 0 : PAIRKIT_NOT_IN_SUBGROUP));
    CHECK(status_of(PAIRKIT_MILLER_PRODUCT, PAIRKIT_TOWER, bytes) ==
          (n ? 0 : PAIRKIT_NOT_IN_SUBGROUP));
  }
}

static void lists_name_their_first_bad_item(void) {
  enum { COUNT = 5 };
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    const pairkit_format format = group == PAIRKIT_GT ? PAIRKIT_MCL : PAIRKIT_COMPRESSED;
    const size_t size = pairkit_encoded_size(context, group, format);
    uint8_t bytes[COUNT * PAIRKIT_MAX_ENCODED_BYTES];
    value list[COUNT], out[COUNT];
    for (size_t k = 0; k < COUNT; k++) {
      list[k] = k == 1 ? identity(group) : random_value(group);
      OK(pairkit_encode(context, bytes + k * size, size, list + k, format));
    }
    size_t failed = COUNT;
    OK(pairkit_decode_many(context, out, COUNT, group, format, bytes, COUNT * size, &failed));
    CHECK(failed == COUNT);
    for (size_t k = 0; k < COUNT; k++) CHECK(same(out[k], list[k]));
    memcpy(out, list, sizeof out);
    for (size_t bad = COUNT; bad--;) {
      memset(bytes + bad * size, 0xff, size);
      CHECK(pairkit_decode_many(context, out, COUNT, group, format, bytes, COUNT * size, &failed));
      CHECK(failed == bad && !memcmp(out, list, sizeof out));
    }
  }
}

static void padding_must_be_zero(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    const encoding good = encode(generator(group), group, PAIRKIT_EVM);
    const size_t padded_size = good.length / (group == PAIRKIT_G1 ? 2 : 4);
    for (size_t i = 0; i < good.length; i++) {
      if (i % padded_size >= padded_size - field_size) continue;
      encoding bad = good;
      bad.byte[i] = 1;
      CHECK(status_of(group, PAIRKIT_EVM, bad) == PAIRKIT_OUT_OF_RANGE);
    }
  }
}

/* Four or two points share their steps, so each place of a list needs each test. */
static void a_bad_point_in_each_place(pairkit_group group, pairkit_format format, encoding good,
                                      encoding bad) {
  enum { COUNT = 4 + 2 + 1 };
  const pairkit_status status = status_of(group, format, bad);
  for (size_t place = 0; status && place < COUNT; place++) {
    uint8_t bytes[COUNT * PAIRKIT_MAX_ENCODED_BYTES];
    value out[COUNT];
    size_t failed;
    for (size_t k = 0; k < COUNT; k++) {
      memcpy(bytes + k * good.length, k == place ? bad.byte : good.byte, good.length);
    }
    CHECK(pairkit_decode_many(context, out, COUNT, group, format, bytes, COUNT * good.length,
                              &failed) == status);
    CHECK(failed == place);
  }
}

static void a_point_off_the_curve_in_each_place(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    for (pairkit_format format = PAIRKIT_COMPRESSED; format <= PAIRKIT_UNCOMPRESSED; format++) {
      const encoding good = encode(random_value(group), group, format);
      encoding bad = good;
      do bad.byte[bad.length - 1]++;
      while (status_of(group, format, bad) != PAIRKIT_NOT_ON_CURVE);
      a_bad_point_in_each_place(group, format, good, bad);
    }
  }
}

static void a_point_outside_the_subgroup_in_each_place(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    const encoding good = encode(random_value(group), group, PAIRKIT_COMPRESSED);
    encoding bad = good;
    pairkit_status status;
    do bad.byte[bad.length - 1]++;
    while ((status = status_of(group, PAIRKIT_COMPRESSED, bad)) == PAIRKIT_NOT_ON_CURVE);
    /* G1 of a BN curve is the whole curve. */
    CHECK(status == PAIRKIT_NOT_IN_SUBGROUP || (!status && group == PAIRKIT_G1));
    a_bad_point_in_each_place(group, PAIRKIT_COMPRESSED, good, bad);
  }
}

void test_encodings(void) {
  RUN(round_trips);
  RUN(flipped_flags);
  RUN(each_coordinate_is_checked);
  RUN(points_of_an_isomorphic_curve);
  RUN(swapped_halves);
  RUN(small_elements_of_fp12);
  RUN(lists_name_their_first_bad_item);
  RUN(padding_must_be_zero);
  RUN(a_point_off_the_curve_in_each_place);
  RUN(a_point_outside_the_subgroup_in_each_place);
}
