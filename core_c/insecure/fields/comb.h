/* The comb method of Lopez and Dahab on 128-bit vectors, over F_2 or F_3, with windows of four
 * coefficients. High and low nibbles take separate passes, so that all shifts but one are by whole
 * bytes (Aranha, Lopez and Hankerson, CT-RSA 2010). Table addresses depend on the operands. */
#pragma once

#include "slices.h"

#define MULTIPLIER_NAME "comb"

enum {
  BLOCK_SIZE = 128 * BLOCK - 3, /* a table entry is three coefficients longer than its operand */
  ENTRIES = CHARACTERISTIC == 2 ? 16 : 81,
  ZERO_ENTRY = CHARACTERISTIC == 2 ? 0 : 40 /* over F_3, indices are balanced around it */
};

/* Entry u(p) is u(z) b, for each u of degree below 4. */
INLINE void comb_table(slice (*entry)[BLOCK], const slice *b) {
  UNROLLED(i, BLOCK) entry[0][i] = slice_zero();
  int weight = 1;
  UNROLLED(degree, 4) {
    slice shifted[BLOCK];
    UNROLLED(i, BLOCK) shifted[i] = row_window(b, BLOCK, 128 * i - degree);
    ROLLED(n, weight) {
      const int lower = CHARACTERISTIC == 2 ? n : n - weight / 2;
      UNROLLED(i, BLOCK) {
        const slice sum = slice_add(entry[lower][i], shifted[i]);
        entry[weight + lower][i] = sum;
        if (CHARACTERISTIC == 3) entry[-weight - lower][i] = slice_negate(sum);
      }
    }
    weight *= CHARACTERISTIC;
  }
}

INLINE byte_vec comb_indices(slice a, int high) {
  static const byte_vec BASE_3 = {0, 1, 3, 4, 9, 10, 12, 13, 27, 28, 30, 31, 36, 37, 39, 40};
  const byte_vec plus = vec_nibbles(a.plane[PLUS], high), minus = vec_nibbles(a.plane[MINUS], high);
  if (CHARACTERISTIC == 2) return plus;
  return bytes_look_up(&BASE_3, plus) - bytes_look_up(&BASE_3, minus) + (uint8_t)ZERO_ENTRY;
}

/* r = the sum of table[index[16 i + j]] z^(128 i + 8 j), by Horner's rule in j. */
OUTLINE void comb_pass(slice *r, const slice *table, const uint8_t *index) {
  slice sum[2 * BLOCK];
  UNROLLED(k, 2 * BLOCK) sum[k] = slice_zero();
  ROLLED(step, 16) {
    const slice *entry[BLOCK];
    UNROLLED(i, BLOCK) entry[i] = opaque_address(table + BLOCK * index[16 * i + 15 - step]);
    UNROLLED(down, 2 * BLOCK) {
      const int k = 2 * BLOCK - 1 - down;
      UNROLLED(p, PLANES) {
        sum[k].plane[p] = vec_shift_byte(row_plane(sum, 2 * BLOCK, k - 1, p), sum[k].plane[p]);
      }
      UNROLLED(i, BLOCK) {
        if (k >= i && k - i < BLOCK) sum[k] = slice_add(sum[k], entry[i][k - i]);
      }
      if (STEPS_END_IN_STORES) r[k] = sum[k];
      FENCE;
    }
  }
  UNROLLED(k, 2 * BLOCK) r[k] = sum[k];
}

/* r = a b, for blocks of at most BLOCK_SIZE coefficients. */
OUTLINE void block_product(slice *r, const slice *a, const slice *b) {
  slice table[ENTRIES][BLOCK], part[2][2 * BLOCK];
  byte_vec index[2][BLOCK];
  UNROLLED(i, BLOCK)
    UNROLLED(high, 2) index[high][i] = comb_indices(a[i], high);
  comb_table(table + ZERO_ENTRY, b);
  UNROLLED(high, 2) comb_pass(part[high], (const slice *)table, (const uint8_t *)index[high]);
  UNROLLED(k, 2 * BLOCK) r[k] = slice_add(part[0][k], row_window(part[1], 2 * BLOCK, 128 * k - 4));
}
