/* What fft.h needs to transform scalars. */
#pragma once

#include "packed_scalars.h"

/* A block and its roots stay in the second level of the cache. */
enum { MOST_RADIX_BITS = 10, BLOCK_VALUES = 4 };

typedef duo fft_value;
typedef duo fft_factor;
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

INLINE void value_unpack(fft_items *items, duo *r, const uint8_t *first, const uint8_t *second) {
  (void)items;
  twins_unpack(r, first, second);
}

INLINE void values_butterfly(fft_items *items, duo *a, duo *b, const duo *root, int values) {
  (void)items;
  for (int k = 0; k < values; k += FULL_LIST) {
    twins_butterfly_rows(a + k, b + k, root, min_int(FULL_LIST, values - k));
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
