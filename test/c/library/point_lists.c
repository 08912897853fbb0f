/* Lists of points. Each is made of known multiples of the generator, so that one multiplication
 * gives the expected result. */
#include <string.h>

#include "subject.h"

enum { SIZE = 32, MOST = 300 };
static value points[MOST];
static uint8_t logarithms[MOST][SIZE], bytes[MOST * 256];

/* With infinity, and with equal and opposite neighbours. */
static pairkit_point_list *new_list(pairkit_group group, size_t count) {
  pairkit_point_list *list;
  for (size_t k = 0; k < count; k++) {
    const scalar step = small_scalar(k % 7 == 1 ? 0 : (uint32_t)random_word() % 8);
    if (k % 7 == 0 || k % 7 == 3) {
      OK(pairkit_scalar_reduce(context, logarithms[k], SIZE, random_scalar().byte,
                               k % 7 ? 0 : SIZE));
      OK(pairkit_multiply_vartime(context, points + k, (value[]){generator(group)}, logarithms[k],
                                  SIZE));
    } else if (k % 7 == 2) {
      OK(pairkit_scalar_negate(context, logarithms[k], logarithms[k - 1], SIZE));
      points[k] = negative(points[k - 1]);
    } else {
      OK(pairkit_scalar_add(context, logarithms[k], logarithms[k - 1], step.byte, SIZE));
      points[k] = points[k - 1];
      for (int i = 0; i < step.byte[SIZE - 1]; i++) points[k] = plus(points[k], generator(group));
    }
  }
  OK(pairkit_point_list_from_values(context, &list, group, points, count));
  CHECK(pairkit_point_list_count(list) == count);
  return list;
}

static value multiple(pairkit_group group, const uint8_t *logarithm) {
  scalar k;
  memcpy(k.byte, logarithm, SIZE);
  return times(generator(group), k);
}

static value item(const pairkit_point_list *list, size_t index) {
  value point;
  OK(pairkit_point_list_at(context, &point, list, index));
  return point;
}

static void sums(void) {
  static const size_t counts[] = {0, 1, 2, 7, 65, 257};
  static uint8_t weights[MOST][SIZE];
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    for (const size_t *count = counts; count < counts + LENGTH(counts); count++) {
      describe_case("group %d, %zu points", group, *count);
      pairkit_point_list *lists[2] = {new_list(group, *count)};
      uint8_t sum[SIZE] = {0}, weighted[SIZE] = {0}, term[SIZE];
      for (size_t k = 0; k < *count; k++) {
        const scalar weight = k % 5 == 4 ? small_scalar(k % 3) : random_scalar();
        OK(pairkit_scalar_reduce(context, weights[k], SIZE, weight.byte, SIZE));
        OK(pairkit_scalar_multiply(context, term, weights[k], logarithms[k], SIZE));
        OK(pairkit_scalar_add(context, weighted, weighted, term, SIZE));
        OK(pairkit_scalar_add(context, sum, sum, logarithms[k], SIZE));
      }
      OK(pairkit_point_list_precompute(context, lists + 1, lists[0],
                                       *count < 65 ? SIZE_MAX : *count * 1600));
      const pairkit_context *other;
      OK(pairkit_open(&other, curve, "mont64"));
      for (int k = 0; k < 2; k++) {
        value found;
        OK(pairkit_point_list_sum(context, &found, lists[k]));
        CHECK(same(found, multiple(group, sum)));
        for (int j = 0; j <= (k && *count < 65); j++) {
          OK(pairkit_point_list_msm(j ? other : context, &found, lists[k], (uint8_t *)weights,
                                    *count * SIZE));
          CHECK(same(found, multiple(group, weighted)));
        }
        pairkit_free_point_list(lists[k]);
      }
    }
  }
}

static void encodings_and_slices(void) {
  enum { COUNT = 7 };
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    pairkit_point_list *list = new_list(group, COUNT), *read, *slice;
    FOR_FORMATS_OF(group, format) {
      const size_t size = pairkit_encoded_size(context, group, format);
      size_t failed = 0;
      OK(pairkit_point_list_encode(context, bytes, COUNT * size, list, format));
      for (size_t k = 0; k < COUNT; k++)
        CHECK(!memcmp(bytes + k * size, encode(points[k], group, format).byte, size));
      for (int checked = 0; checked < 2; checked++) {
        OK((checked ? pairkit_point_list_decode : pairkit_point_list_decode_unchecked)(
            context, &read, group, format, bytes, COUNT * size, NULL));
        OK(pairkit_point_list_slice(context, &slice, read, 2, COUNT));
        for (size_t k = 2; k < COUNT; k++) CHECK(same(item(slice, k - 2), points[k]));
        pairkit_free_point_list(read), pairkit_free_point_list(slice);
      }
      memset(bytes + 5 * size, 0xff, size);
      read = NULL;
      CHECK(pairkit_point_list_decode_unchecked(context, &read, group, format, bytes, COUNT * size,
                                                &failed));
      CHECK(failed == 5 && !read);
    }
    pairkit_free_point_list(list);
  }
}

static void transforms(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    for (size_t count = 1; count <= 16; count *= 4) {
      pairkit_point_list *list = new_list(group, count), *there, *back;
      OK(pairkit_scalar_list_fft(context, bytes, (uint8_t *)logarithms, count * SIZE, NULL));
      OK(pairkit_point_list_fft(context, &there, list));
      OK(pairkit_point_list_ifft(context, &back, there));
      for (size_t k = 0; k < count; k++) {
        CHECK(same(item(there, k), multiple(group, bytes + k * SIZE)) &&
              same(item(back, k), points[k]));
      }
      pairkit_free_point_list(list), pairkit_free_point_list(there), pairkit_free_point_list(back);
    }
  }
}

static void no_stray_point_leaves_an_unchecked_list(void) {
  encoding stray = encode(generator(PAIRKIT_G2), PAIRKIT_G2, PAIRKIT_COMPRESSED);
  pairkit_point_list *lists[4];
  value out;
  do stray.byte[stray.length - 1]++;
  while (pairkit_point_list_decode(context, lists, PAIRKIT_G2, PAIRKIT_COMPRESSED, stray.byte,
                                   stray.length, NULL) != PAIRKIT_NOT_IN_SUBGROUP);
  OK(pairkit_point_list_decode_unchecked(context, lists, PAIRKIT_G2, PAIRKIT_COMPRESSED, stray.byte,
                                         stray.length, NULL));
  OK(pairkit_point_list_slice(context, lists + 1, lists[0], 0, 1));
  OK(pairkit_point_list_precompute(context, lists + 2, lists[0], 1 << 20));
  OK(pairkit_point_list_fft(context, lists + 3, lists[0]));
  for (size_t k = 0; k < LENGTH(lists); k++) {
    CHECK(pairkit_point_list_at(context, &out, lists[k], 0) == PAIRKIT_NOT_IN_SUBGROUP);
    CHECK(pairkit_point_list_sum(context, &out, lists[k]) == PAIRKIT_NOT_IN_SUBGROUP);
    CHECK(pairkit_point_list_msm(context, &out, lists[k], small_scalar(5).byte, SIZE) ==
          PAIRKIT_NOT_IN_SUBGROUP);
    pairkit_free_point_list(lists[k]);
  }
}

#define REFUSED(status, ...) CHECK((__VA_ARGS__) == PAIRKIT_##status && !made)

static void bad_arguments(void) {
  pairkit_point_list *list = new_list(PAIRKIT_G1, 3), *made = NULL;
  value out;
  memset(bytes, 0xff, 3 * SIZE);
  REFUSED(BAD_INDEX, pairkit_point_list_at(context, &out, list, 3));
  REFUSED(BAD_INDEX, pairkit_point_list_slice(context, &made, list, 2, 1));
  REFUSED(BAD_INDEX, pairkit_point_list_slice(context, &made, list, 0, 4));
  REFUSED(BAD_LENGTH, pairkit_point_list_fft(context, &made, list));
  REFUSED(BAD_LENGTH, pairkit_point_list_msm(context, &out, list, bytes, 2 * SIZE));
  REFUSED(OUT_OF_RANGE, pairkit_point_list_msm(context, &out, list, bytes, 3 * SIZE));
  REFUSED(BAD_LENGTH, pairkit_point_list_encode(context, bytes, 1, list, PAIRKIT_EVM));
  REFUSED(WRONG_FORMAT, pairkit_point_list_encode(context, bytes, 1, list, PAIRKIT_MCL));
  REFUSED(BAD_LENGTH,
          pairkit_point_list_decode(context, &made, PAIRKIT_G1, PAIRKIT_EVM, bytes, 1, NULL));
  REFUSED(WRONG_GROUP, pairkit_point_list_from_values(context, &made, PAIRKIT_G2, points, 1));
  REFUSED(BAD_LENGTH, pairkit_point_list_from_values(context, &made, PAIRKIT_G1, points,
                                                     PAIRKIT_MAX_LIST_POINTS + 1));
  REFUSED(NULL_POINTER, pairkit_point_list_sum(context, &out, NULL));
  const pairkit_context *other;
  for (size_t k = 0; !pairkit_open(&other, pairkit_curve_at(k), NULL); k++) {
    if (strcmp(pairkit_curve_at(k), curve))
      REFUSED(WRONG_CURVE, pairkit_point_list_sum(other, &out, list));
  }
  pairkit_free_point_list(list);
}

void test_point_lists(void) {
  pairkit_point_list *list;
  if (!has_lists())
    return CHECK(pairkit_point_list_from_values(context, &list, PAIRKIT_G1, NULL, 0) ==
                 PAIRKIT_WRONG_CURVE);
  RUN(sums);
  RUN(encodings_and_slices);
  RUN(transforms);
  RUN(no_stray_point_leaves_an_unchecked_list);
  RUN(bad_arguments);
}
