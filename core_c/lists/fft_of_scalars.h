/* What fft.h needs to transform scalars. */
#pragma once

#include "packed_scalars.h"

/* A block and its roots stay in the second level of the cache. */
enum {
  MOST_RADIX_BITS = SIDES > 1 ? 7 : 10,
  BLOCK_VALUES = SIDES > 1 ? FULL_LIST : 4,
  MOST_VALUE_ITEMS = VALUE_ITEMS
};

typedef duo fft_value;
typedef duo fft_factor;
typedef shared_factor fft_root;
typedef char fft_items; /* scalars need no description */

INLINE size_t item_size(const fft_items *items) { return (void)items, SCALAR_BYTES; }
INLINE int items_per_value(const fft_items *items) { return (void)items, VALUE_ITEMS; }

INLINE void factor_from_bytes(duo *r, const uint8_t *bytes) { unpack_in_every_lane(r, bytes); }
INLINE void factor_set_from(int lane, duo *r, const duo *a) { set_lanes_from(lane, r, a); }

INLINE void factors_multiply(duo *r, const duo *a, const duo *b, int values) {
  twins_mul_all(r, a, b, values);
}

static void root_from_factor(fft_root *r, const duo *factor) {
  integer_pair weight = {0};
  duo step;
  ROLLED(half, 2) weight.lane[half].word[SHARED_ROW_BITS / 32] = 1u << SHARED_ROW_BITS % 32;
  duo_from_integers(&step, &weight);
  duo_copy(r->row, factor);
  for (int i = 1; i < SHARED_ROWS; i++) field_mul(FP_TWINS, r->row + i, r->row + i - 1, &step);
}

INLINE void value_unpack(fft_items *items, duo *r, const uint8_t *row, const size_t *at) {
  (void)items;
  value_from_bytes(r, row, at);
}

INLINE void butterfly_of_two(fft_items *items, duo *a, duo *b) {
  (void)items;
  twins_butterfly(a, b);
}

INLINE void butterflies_of_four(fft_items *items, duo *a, int gap, const fft_root *i,
                                const fft_root *const roots[3], int values) {
  (void)items;
  for (int k = 0; k < values; k += FULL_LIST) {
    twins_butterflies_of_four(a + k, gap, i, roots, min_int(FULL_LIST, values - k));
  }
}

INLINE void values_scale(fft_items *items, duo *a, const duo *by, int values) {
  (void)items;
  twins_mul_all(a, a, by, values);
}

INLINE void values_normalize(fft_items *items, duo *a, int values) {
  (void)items, (void)a, (void)values;
}

INLINE void value_pack(fft_items *items, uint8_t *row, const size_t *at, const duo *a) {
  (void)items;
  value_to_bytes(row, at, a);
}
