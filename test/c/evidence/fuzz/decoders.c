/* Lists of encodings in any group and format. An input is the curve, the back end, the group, the
 * format, the count and the bytes. */
#include <stdlib.h>
#include <string.h>

#include "contexts.h"

enum { MOST_ITEMS = 3, GROUP_COUNT = PAIRKIT_MILLER_PRODUCT + 1 };

/* mont64 decodes the item alone, and a multiplication by r takes the place of the subgroup test. */
static pairkit_status expected_status(pairkit_group group, pairkit_format format,
                                      const uint8_t *bytes) {
  const pairkit_group in_core = group == PAIRKIT_MILLER_PRODUCT ? PAIRKIT_GT : group;
  value a;
  size_t failed;
  const pairkit_status status =
      reference->build->core_decode(in_core, a.private_data, bytes, 1, format, false, &failed);
  if (status || group == PAIRKIT_MILLER_PRODUCT) return status;
  multiply_slowly(group, a.private_data, order);
  return reference->build->core_is_identity(group, a.private_data) ? PAIRKIT_OK
                                                                   : PAIRKIT_NOT_IN_SUBGROUP;
}

/* A list's decoder agrees with the other one, with and without the subgroup test. */
static void decode_as_list(pairkit_group group, pairkit_format format, const uint8_t *bytes,
                           size_t count, size_t size) {
  for (int checked = 0; checked < 2; checked++) {
    value values[MOST_ITEMS];
    pairkit_point_list *list = NULL;
    size_t failed = 0, expected_index = 0;
    const pairkit_status expected = reference->build->core_decode(group, values, bytes, count,
                                                                  format, checked, &expected_index);
    CHECK((checked ? pairkit_point_list_decode : pairkit_point_list_decode_unchecked)(
              context, &list, group, format, bytes, count * size, &failed) == expected);
    CHECK(failed == expected_index && !list == !!expected);
    if (!list) continue;
    uint8_t *again = new_array(count, size);
    OK(pairkit_point_list_encode(context, again, count * size, list, format));
    CHECK(!memcmp(again, bytes, count * size));
    free(again);
    pairkit_free_point_list(list);
  }
}

/* The same bytes as points of a snarkjs key: what passes is on the curve. */
static void decode_as_zkey(pairkit_group group, const uint8_t *bytes, size_t count, size_t size) {
  const core_build *build = context->build;
  value items[2][MOST_ITEMS];
  uint8_t plain[MOST_ITEMS * PAIRKIT_MAX_ENCODED_BYTES];
  size_t failed[2] = {0};
  const pairkit_status status =
      build->core_point_list_decode_zkey(group, items[0], bytes, count, failed);
  CHECK(reference->build->core_point_list_decode_zkey(group, items[1], bytes, count, failed + 1) ==
        status);
  CHECK(failed[0] == failed[1]);
  if (status) return;
  CHECK(!memcmp(items[0], items[1], count * size));
  build->core_point_list_encode(group, plain, items[0], count, PAIRKIT_COORDINATES);
  OK(build->core_decode(group, items[1], plain, count, PAIRKIT_COORDINATES, false, failed));
}

void fuzz(input *in) {
  take_context(in);
  const pairkit_group group = take(in, GROUP_COUNT);
  const pairkit_format format = take(in, FORMAT_COUNT);
  const size_t count = 1 + take(in, MOST_ITEMS),
               size = pairkit_encoded_size(context, group, format);
  uint8_t *bytes = take_bytes(in, count * size);
  value *out = new_array(count, sizeof *out);

  pairkit_status expected = size ? PAIRKIT_OK : PAIRKIT_WRONG_FORMAT;
  size_t good = 0, failed = 0;
  while (size && good < count &&
         !(expected = expected_status(group, format, bytes + good * size))) {
    good++;
  }
  CHECK(pairkit_decode_many(context, out, count, group, format, bytes, count * size, &failed) ==
        expected);
  if (expected) {
    static const value untouched[MOST_ITEMS];
    CHECK(failed == good && !memcmp(out, untouched, count * sizeof *out));
  } else {
    for (size_t k = 0; k < count; k++) {
      CHECK(!memcmp(encode(out[k], group, format).byte, bytes + k * size, size));
    }
  }
  if (size) {
    CHECK(pairkit_decode(context, out, group, format, bytes, size) ==
          (good ? PAIRKIT_OK : expected));
  }
  if (size && group <= PAIRKIT_G2 && has_lists()) {
    decode_as_list(group, format, bytes, count, size);
    if (format == PAIRKIT_COORDINATES) decode_as_zkey(group, bytes, count, size);
  }
  free(bytes);
  free(out);
}

/* For each format, a list of the generator, the identity and the generator's negative. */
void write_seeds(void) {
  for (uint8_t index = 0; index < curve_count(); index++) {
    choose_context(index, 0);
    for (uint8_t group = 0; group < GROUP_COUNT; group++) {
      value list[MOST_ITEMS];
      const pairkit_group source = group < PAIRKIT_GT ? group : PAIRKIT_GT;
      OK(pairkit_generator(context, list, source));
      list[1] = identity(source);
      list[2] = negative(list[0]);
      for (uint8_t format = 0; format < FORMAT_COUNT; format++) {
        const size_t size = pairkit_encoded_size(context, group, format);
        uint8_t bytes[MOST_ITEMS * PAIRKIT_MAX_ENCODED_BYTES];
        for (uint8_t last = 0; size && last < MOST_ITEMS; last++) {
          OK(pairkit_encode(context, bytes + last * size, size, list + last, format));
          const uint8_t head[] = {index, (uint8_t)random_word(), group, format, last};
          write_seed(head, sizeof head, bytes, (last + 1u) * size);
        }
      }
    }
  }
}
