/* The functions of scalar_api.h: the kernel with r as its modulus, and a scalar in each lane.
 * Compile as curve.c, but with -Icurves/NAME/scalars. */
#ifdef WAYS
#define SIDES WAYS
#endif

#include "scalar_api.h"

/* This unit needs only part of what the headers define. */
#pragma GCC diagnostic ignored "-Wunused-function"

#include "../lanes/rounding.h"
#include "fft.h"
#include "item_products.h"
#include "little_endian.h"

enum {
  ROW_ITEMS = VALUE_ITEMS * FULL_LIST,   /* the scalars that fill the vectors */
  INVERTED_TOGETHER = 2048 / VALUE_ITEMS /* values */
};

static const uint8_t ZERO_BYTES[SCALAR_BYTES], ONE_BYTES[SCALAR_BYTES] = {[SCALAR_BYTES - 1] = 1};

/* How many items the step at `done` takes. */
INLINE int taken_at(size_t done, size_t count, int most) {
  return count - done < (size_t)most ? (int)(count - done) : most;
}

/* How many values an inversion's workspace holds. field_invert_all asks for an even number. */
INLINE int inverted_at_once(size_t count) {
  return taken_at(0, (count + 2 * VALUE_ITEMS - 1) / (2 * VALUE_ITEMS) * 2, INVERTED_TOGETHER);
}

size_t PAIRKIT_API(scalar_list_workspace_size)(size_t count) {
  const size_t to_invert = (size_t)inverted_at_once(count) * (2 * sizeof(duo) + sizeof(lane_set));
  const size_t to_transform = fft_workspace_size(count);
  return ((to_invert > to_transform ? to_invert : to_transform) + 63) / 64 * 64;
}

void PAIRKIT_API(scalar_list_swap_bytes)(uint8_t *list, size_t count) {
  for (; count; count--, list += SCALAR_BYTES) {
    integer value;
    words_from_little_endian(value.word, FIELD_WORDS, list);
    write_scalar(list, &value);
  }
}

size_t PAIRKIT_API(scalar_list_find_unreduced)(const uint8_t *list, size_t count) {
  for (size_t k = 0; k < count; k++) {
    integer value;
    read_scalar(&value, list + k * SCALAR_BYTES);
    if (value.word[FIELD_WORDS - 1] < MODULUS.word[FIELD_WORDS - 1]) continue;
    if (!words_sub(value.word, value.word, MODULUS.word, FIELD_WORDS)) return k;
  }
  return count;
}

typedef enum { ADD, SUBTRACT, MULTIPLY } operation;

static void item_by_item(operation o, uint8_t *out, const uint8_t *a, const uint8_t *b,
                         size_t count, bool b_is_lone) {
  ROUND_TO_NEAREST;
  duo x[FULL_LIST], y[FULL_LIST];
  if (b_is_lone)
    ROLLED(k, FULL_LIST) unpack_in_every_lane(y + k, b);
  for (size_t done = 0; done < count; done += ROW_ITEMS) {
    const int items = taken_at(done, count, ROW_ITEMS);
    const int values = unpack_scalars(x, a + done * SCALAR_BYTES, items);
    if (!b_is_lone) unpack_scalars(y, b + done * SCALAR_BYTES, items);
    if (o == MULTIPLY) field_mul_rows(FP_TWINS, x, x, y, values);
    else
      ROLLED(k, values) (o == ADD ? duo_add : duo_sub)(x + k, x + k, y + k);
    pack_scalars(out + done * SCALAR_BYTES, x, items);
  }
}

void PAIRKIT_API(scalar_list_add)(uint8_t *out, const uint8_t *a, const uint8_t *b, size_t count,
                                  bool b_is_lone) {
  item_by_item(ADD, out, a, b, count, b_is_lone);
}

void PAIRKIT_API(scalar_list_subtract)(uint8_t *out, const uint8_t *a, const uint8_t *b,
                                       size_t count, bool b_is_lone) {
  item_by_item(SUBTRACT, out, a, b, count, b_is_lone);
}

void PAIRKIT_API(scalar_list_multiply)(uint8_t *out, const uint8_t *a, const uint8_t *b,
                                       size_t count, bool b_is_lone) {
#ifdef HAS_BARRETT_PRODUCT
  multiply_once(out, a, b, count, b_is_lone);
#else
  item_by_item(MULTIPLY, out, a, b, count, b_is_lone);
#endif
}

void PAIRKIT_API(scalar_list_invert)(uint8_t *out, const uint8_t *a, size_t count,
                                     void *workspace) {
  ROUND_TO_NEAREST;
  const int most = inverted_at_once(count);
  duo *x = workspace, *scratch = x + most, zero;
  lane_set *is_zero = (lane_set *)(scratch + most);
  duo_set_small(&zero, 0, 0);
  for (size_t done = 0; done < count; done += VALUE_ITEMS * INVERTED_TOGETHER) {
    const int items = taken_at(done, count, VALUE_ITEMS * INVERTED_TOGETHER);
    const int values = unpack_scalars(x, a + done * SCALAR_BYTES, items);
    ROLLED(k, values) {
      is_zero[k] = duo_zero_lanes(x + k);
      if (is_zero[k]) field_avoid_zero(FP_TWINS, x + k);
    }
    field_invert_all(FP_TWINS, x, values, scratch);
    ROLLED(k, values) {
      if (is_zero[k]) duo_select(x + k, is_zero[k], &zero, x + k);
    }
    pack_scalars(out + done * SCALAR_BYTES, x, items);
  }
}

/* Fills a row with first x^k for each of its items, and gives x^ROW_ITEMS in every lane. */
static void start_powers(duo row[FULL_LIST], duo *step, const uint8_t *first, const uint8_t *x) {
  duo product;
  unpack_in_every_lane(step, x);
  ROLLED(k, FULL_LIST) unpack_in_every_lane(row + k, first);
  for (int bit = 1; bit < ROW_ITEMS; bit *= 2) {
    /* Each item gains the power of this bit, if its index has it. */
    ROLLED(k, FULL_LIST) {
      lane_set gaining = 0;
      UNROLLED(j, VALUE_ITEMS) gaining |= (lane_set)(((k * VALUE_ITEMS + j) & bit) != 0) << j;
      if (!gaining) continue;
      field_mul(FP_TWINS, &product, row + k, step);
      duo_select(row + k, gaining, &product, row + k);
    }
    field_sqr(FP_TWINS, step, step);
  }
}

void PAIRKIT_API(scalar_list_times_powers)(uint8_t *out, const uint8_t *a, size_t count,
                                           uint8_t *first, const uint8_t *ratio) {
  ROUND_TO_NEAREST;
  duo powers[FULL_LIST], steps[FULL_LIST], x[FULL_LIST];
  start_powers(powers, steps, first, ratio);
  ROLLED(k, FULL_LIST) duo_copy(steps + k, steps);
  for (size_t done = 0; done < count; done += ROW_ITEMS) {
    const int items = taken_at(done, count, ROW_ITEMS);
    if (a) twins_mul_all(x, x, powers, unpack_scalars(x, a + done * SCALAR_BYTES, items));
    pack_scalars(out + done * SCALAR_BYTES, a ? x : powers, items);
    if (items == ROW_ITEMS) twins_mul_all(powers, powers, steps, FULL_LIST);
  }
  uint8_t next[ROW_ITEMS][SCALAR_BYTES];
  pack_scalars((uint8_t *)next, powers, ROW_ITEMS);
  __builtin_memcpy(first, next[count % ROW_ITEMS], SCALAR_BYTES);
}

/* Each lane of a row runs Horner's rule on every ROW_ITEMS-th coefficient. */
void PAIRKIT_API(scalar_list_evaluate)(uint8_t *value, const uint8_t *a, size_t count,
                                       const uint8_t *z) {
  ROUND_TO_NEAREST;
  duo powers[FULL_LIST], step, sums[FULL_LIST], x[FULL_LIST];
  uint8_t top[ROW_ITEMS][SCALAR_BYTES];
  size_t left = count - count % ROW_ITEMS;
  ROLLED(k, ROW_ITEMS) {
    const size_t at = left + (size_t)k;
    const uint8_t *item = at < count ? a + at * SCALAR_BYTES : at == count ? value : ZERO_BYTES;
    __builtin_memcpy(top[k], item, SCALAR_BYTES);
  }
  unpack_scalars(sums, (const uint8_t *)top, ROW_ITEMS);
  start_powers(powers, &step, ONE_BYTES, z);
  while (left) {
    left -= ROW_ITEMS;
    unpack_scalars(x, a + left * SCALAR_BYTES, ROW_ITEMS);
    twins_horner_rows(sums, &step, x, FULL_LIST);
  }
  twins_mul_all(sums, sums, powers, FULL_LIST);
  for (int k = 1; k < FULL_LIST; k++) duo_add(sums, sums, sums + k);
  for (int distance = 1; distance < VALUE_ITEMS; distance *= 2) {
    fetch_lanes(x, sums, distance);
    duo_add(sums, sums, x);
  }
  pack_scalars(value, sums, 1);
}

/* The barycentric formula is (z^n - 1)/n times the sum of a[k] / (z root^-k - 1). The product of
 * those denominators is 1 - z^n, so only the sum's numerator is needed, even where one is 0. */
void PAIRKIT_API(scalar_list_evaluate_values)(uint8_t *value, const uint8_t *a, size_t count,
                                              const uint8_t *z, const uint8_t *inverse_root,
                                              const uint8_t *scale) {
  _Static_assert(PAIRKIT_FEWEST_VALUES % ROW_ITEMS == 0, "the list is whole rows");
  ROUND_TO_NEAREST;
  duo top[FULL_LIST], bottom[FULL_LIST], x[FULL_LIST], denominators[FULL_LIST];
  duo one, step, step_less_one[FULL_LIST];
  field_set_one(FP_TWINS, &one);
  start_powers(denominators, &step, z, inverse_root);
  ROLLED(k, FULL_LIST) {
    duo_sub(denominators + k, denominators + k, &one);
    duo_sub(step_less_one + k, &step, &one);
    duo_set_small(top + k, 0, 0);
    duo_copy(bottom + k, &one);
  }
  for (size_t done = 0; done < count; done += ROW_ITEMS) {
    unpack_scalars(x, a + done * SCALAR_BYTES, ROW_ITEMS);
    twins_add_fraction_rows(top, bottom, x, denominators, FULL_LIST);
    twins_horner_rows(denominators, &step, step_less_one, FULL_LIST);
  }
  for (int k = 1; k < FULL_LIST; k++) twins_add_fraction_rows(top, bottom, top + k, bottom + k, 1);
  for (int distance = 1; distance < VALUE_ITEMS; distance *= 2) {
    fetch_lanes(x, top, distance);
    fetch_lanes(x + 1, bottom, distance);
    twins_add_fraction_rows(top, bottom, x, x + 1, 1);
  }
  unpack_in_every_lane(x, scale);
  duo_negate(x, x);
  field_mul(FP_TWINS, top, top, x);
  pack_scalars(value, top, 1);
}

/* On integers, since two terms of one value may belong to the same sum. */
static void add_to_packed(uint8_t *packed, const uint8_t *bytes) {
  _Static_assert(FIELD_BITS < 32 * FIELD_WORDS, "a sum of two fits the words");
  integer sum, term, less_r;
  read_scalar(&term, bytes);
  read_scalar(&sum, packed);
  words_add_masked(sum.word, term.word, UINT32_MAX, FIELD_WORDS);
  const bool is_below_r = words_sub(less_r.word, sum.word, MODULUS.word, FIELD_WORDS);
  write_scalar(packed, is_below_r ? &sum : &less_r);
}

void PAIRKIT_API(scalar_list_add_products)(uint8_t *sums, const uint8_t *a, const uint32_t *rows,
                                           const uint32_t *columns, const uint8_t *weights,
                                           size_t count) {
  ROUND_TO_NEAREST;
  duo x[FULL_LIST], y[FULL_LIST];
  uint8_t products[ROW_ITEMS][SCALAR_BYTES];
  for (size_t done = 0; done < count; done += ROW_ITEMS, rows += ROW_ITEMS, columns += ROW_ITEMS) {
    const int items = taken_at(done, count, ROW_ITEMS);
    const int values = unpack_scalars(x, weights + done * SCALAR_BYTES, items);
    ROLLED(k, values) {
      size_t at[VALUE_ITEMS];
      UNROLLED(j, VALUE_ITEMS)
        at[j] = (size_t)columns[min_int(k * VALUE_ITEMS + j, items - 1)] * SCALAR_BYTES;
      value_from_bytes(y + k, a, at);
    }
    field_mul_rows(FP_TWINS, x, x, y, values);
    pack_scalars((uint8_t *)products, x, items);
    ROLLED(k, items) add_to_packed(sums + (size_t)rows[k] * SCALAR_BYTES, products[k]);
  }
}

uint8_t *PAIRKIT_API(scalar_list_fft)(uint8_t *list, uint8_t *spare, uint32_t bits, size_t ways,
                                      const uint8_t *root, const uint8_t *scale, void *workspace) {
  ROUND_TO_NEAREST;
  return fft(workspace, list, spare, (int)bits, ways, root, scale);
}
