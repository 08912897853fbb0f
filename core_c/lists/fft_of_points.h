/* What fft.h needs to transform points. Nearly all the time goes into their multiplications. */
#pragma once

#include "../integers/scalars.h"
#include "packed_points.h"

enum { MOST_RADIX_BITS = 7, BLOCK_VALUES = 2, MOST_VALUE_ITEMS = 2 };

typedef element fft_value;

typedef struct {
  scalar lane[2];
} fft_factor;

typedef fft_factor fft_root;

typedef struct {
  affine_batch batch;
  group g;
} fft_items;

INLINE size_t item_size(const fft_items *items) { return packed_size(items->g); }
INLINE int items_per_value(const fft_items *items) { return points_per_value(items->g); }

static void factor_from_bytes(fft_factor *r, const uint8_t *bytes) {
  ROLLED(half, 2) scalar_from_bytes(r->lane + half, bytes);
}

static void factor_set_from(int lane, fft_factor *r, const fft_factor *a) {
  for (; lane < 2; lane++) r->lane[lane] = a->lane[lane];
}

static void factors_multiply(fft_factor *r, const fft_factor *a, const fft_factor *b, int values) {
  ROLLED(k, values)
    ROLLED(half, 2) scalar_multiply(r[k].lane + half, a[k].lane + half, b[k].lane + half);
}

static void root_from_factor(fft_root *r, const fft_factor *factor) { *r = *factor; }

static void multiply_in_place(group g, element *a, const scalar *k) {
  uint8_t bytes[SCALAR_BYTES];
  scalar_to_bytes(bytes, k);
  element_multiply_vartime(g, a, a, bytes);
}

static void value_unpack(fft_items *items, element *r, const uint8_t *row, const size_t *at) {
  element_unpack(items->g, r, (const integer *)(row + at[0]), (const integer *)(row + at[1]));
}

static void butterfly_of_two(fft_items *items, element *a, element *b) {
  const group g = lanes_group(items->g);
  element difference;
  element_subtract(g, &difference, a, b);
  element_add(g, a, a, b);
  element_copy(g, b, &difference);
}

/* As twins_butterflies_of_four. */
static void butterflies_of_four(fft_items *items, element *a, int gap, const fft_root *i,
                                const fft_root *const roots[3], int values) {
  const group g = lanes_group(items->g);
  for (const element *end = a + values; a < end; a++) {
    ROLLED(k, 2) butterfly_of_two(items, a + k * gap, a + (k + 2) * gap);
    multiply_in_place(g, a + 3 * gap, i->lane);
    ROLLED(k, 2) butterfly_of_two(items, a + 2 * k * gap, a + (2 * k + 1) * gap);
    if (!roots) continue;
    ROLLED(k, 3) multiply_in_place(g, a + (k + 1) * gap, roots[k]->lane);
  }
}

static void values_scale(fft_items *items, element *a, const fft_factor *by, int values) {
  for (const element *end = a + values; a < end; a++, by++) {
    scalar gap;
    scalar_subtract(&gap, by->lane, by->lane + 1);
    if (words_are_zero(gap.word, SCALAR_WORDS)) {
      multiply_in_place(lanes_group(items->g), a, by->lane);
      continue;
    }
    /* Twins with two scalars would take the additions of both. */
    element second;
    ROLLED(k, 3) duo_swap_lanes(second.c + k, a->c + k);
    multiply_in_place(G1, a, by->lane);
    multiply_in_place(G1, &second, by->lane + 1);
    ROLLED(k, 3) duo_firsts(a->c + k, a->c + k, second.c + k);
  }
}

static void values_normalize(fft_items *items, element *a, int values) {
  normalize_elements(items->g, &items->batch, a, values);
}

static void value_pack(fft_items *items, uint8_t *row, const size_t *at, const element *a) {
  element_pack(items->g, (integer *)(row + at[0]), (integer *)(row + at[1]), a);
}
