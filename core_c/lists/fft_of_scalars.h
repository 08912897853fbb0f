/* What fft.h needs to transform scalars. */
#pragma once

#include "packed_scalars.h"

/* A block and its roots stay in the second level of the cache. */
enum { MOST_RADIX_BITS = sizeof(shared_factor) < 1024 ? 10 : 8, BLOCK_VALUES = 4 };

typedef duo fft_value;
typedef duo fft_factor;
typedef shared_factor fft_root;
typedef char fft_items; /* scalars need no description */

INLINE size_t item_size(const fft_items *items) { return (void)items, SCALAR_BYTES; }
INLINE int items_per_value(const fft_items *items) { return (void)items, 2; }

INLINE void factor_from_bytes(duo *r, const uint8_t *bytes) { twins_unpack(r, bytes, bytes); }
INLINE void factor_join(duo *r, const duo *first, const duo *second) {
  duo_firsts(r, first, second);
}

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

INLINE void value_unpack(fft_items *items, duo *r, const uint8_t *first, const uint8_t *second) {
  (void)items;
  twins_unpack(r, first, second);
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

INLINE void value_pack(fft_items *items, uint8_t *first, uint8_t *second, const duo *a) {
  (void)items;
  twins_pack(first, second, a);
}
