/* Products over F_2 with the hardware's carry-less multiplier: PCLMULQDQ or PMULL. */
#pragma once

#include "slices.h"

#define MULTIPLIER_NAME "carry-less"

enum { BLOCK_SIZE = 128 * BLOCK, COLUMNS = 2 * BLOCK - 1 };

/* The convolution of one word of each a[i] with one of each b[i], in n (n + 1)/2 products:
 * a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + a_i b_i + a_j b_j. */
INLINE void convolve_words(vec *r, const vec *a, int a_word, const vec *b, int b_word) {
  vec diagonal[BLOCK], running = {0, 0};
  UNROLLED(i, BLOCK) diagonal[i] = vec_carryless(a[i], a_word, b[i], b_word);
  UNROLLED(k, COLUMNS) {
    running ^= diagonal[k % BLOCK];
    r[k] = running;
    UNROLLED(i, BLOCK) {
      const int j = k - i;
      if (i < j && j < BLOCK) r[k] ^= vec_carryless(a[i] ^ a[j], a_word, b[i] ^ b[j], b_word);
    }
  }
}

/* r = a b, by Karatsuba's method on the low and high words. */
OUTLINE void block_product(slice *r, const slice *a, const slice *b) {
  vec x[BLOCK], y[BLOCK], folded[BLOCK], low[COLUMNS], high[COLUMNS], middle[COLUMNS];
  UNROLLED(i, BLOCK) {
    x[i] = a[i].plane[0];
    y[i] = b[i].plane[0];
    folded[i] =
        __builtin_shufflevector(x[i], y[i], 0, 2) ^ __builtin_shufflevector(x[i], y[i], 1, 3);
  }
  convolve_words(low, x, 0, y, 0);
  convolve_words(high, x, 1, y, 1);
  convolve_words(middle, folded, 0, folded, 1);
  vec high_below = {0, 0}, cross_below = {0, 0};
  UNROLLED(k, COLUMNS) {
    const vec cross = middle[k] ^ low[k] ^ high[k];
    r[k].plane[0] = low[k] ^ high_below ^ vec_straddle(cross_below, cross);
    high_below = high[k];
    cross_below = cross;
  }
  r[COLUMNS].plane[0] = high_below ^ vec_straddle(cross_below, (vec){0, 0});
}
