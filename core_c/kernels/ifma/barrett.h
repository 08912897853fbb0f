/* A product modulo r from integers to integers, in each lane. Values that are multiplied only once
 * would spend more on the way into a kernel's form and back than on the product. */
#pragma once

#include "../../integers/words.h"
#include "../../lanes/vectors.h"

#if defined(__AVX512IFMA__) && defined(MODULUS_IS_R) && WAYS == 4
#define HAS_BARRETT_PRODUCT

#include <immintrin.h>

enum {
  RADIX_BITS = 52,
  RADIX_DIGITS = 5,
  DROPPED_BITS = 2 * FIELD_BITS - RADIX_DIGITS * RADIX_BITS
};
#define RADIX_MASK (((uint64_t)1 << RADIX_BITS) - 1)

/* r[i] gets the bits from position start + i to_bits on, of a row whose places have from_bits. Each
 * may have more bits on top. */
INLINE void regroup(lane_bits *r, int count, int to_bits, const lane_bits *a, int length,
                    int from_bits, int start) {
  UNROLLED(i, count) {
    const int at = (start + i * to_bits) / from_bits, shift = (start + i * to_bits) % from_bits;
    r[i] = a[at] >> shift;
    if (from_bits - shift < to_bits && at + 1 < length) r[i] |= a[at + 1] << (from_bits - shift);
  }
}

/* Adds the columns of a b from `first` to before `end`. The instructions read 52 bits of a place.
 */
INLINE void add_columns(lane_bits *w, const lane_bits *a, const lane_bits *b, int first, int end) {
  UNROLLED(k, RADIX_DIGITS * RADIX_DIGITS) {
    const int i = k / RADIX_DIGITS, j = k % RADIX_DIGITS, low = i + j, high = low + 1;
    const __m512i x = (__m512i)a[i], y = (__m512i)b[j];
    if (low >= first && low < end) w[low] = (lane_bits)_mm512_madd52lo_epu64((__m512i)w[low], x, y);
    if (high >= first && high < end)
      w[high] = (lane_bits)_mm512_madd52hi_epu64((__m512i)w[high], x, y);
  }
}

/* Leaves the last carry in the top place. */
INLINE void carry_digits(lane_bits *w, int count) {
  UNROLLED(i, count - 1) w[i + 1] += w[i] >> RADIX_BITS, w[i] &= RADIX_MASK;
}

/* Barrett's method comes in steps, so that those of several values can overlap. */
typedef struct {
  lane_bits product[RADIX_DIGITS],
      quotient[RADIX_DIGITS]; /* of the product, only the lower digits */
} barrett_state;

/* The factors are below r, as vectors of their four 64-bit words. */
INLINE void barrett_multiply(barrett_state *s, const lane_bits a[4], const lane_bits b[4]) {
  lane_bits x[RADIX_DIGITS], y[RADIX_DIGITS], w[2 * RADIX_DIGITS] = {0};
  regroup(x, RADIX_DIGITS, RADIX_BITS, a, 4, 64, 0);
  regroup(y, RADIX_DIGITS, RADIX_BITS, b, 4, 64, 0);
  add_columns(w, x, y, 0, 2 * RADIX_DIGITS);
  carry_digits(w, 2 * RADIX_DIGITS);
  UNROLLED(i, RADIX_DIGITS) s->product[i] = w[i];
  regroup(s->quotient, RADIX_DIGITS, RADIX_BITS, w, 2 * RADIX_DIGITS, RADIX_BITS, DROPPED_BITS);
}

/* The generator checks that the quotient is short by less than 1 before it is rounded. */
INLINE void barrett_divide(barrett_state *s) {
  lane_bits reciprocal[RADIX_DIGITS], q[2 * RADIX_DIGITS] = {0};
  UNROLLED(i, RADIX_DIGITS)
    reciprocal[i] = (lane_bits){0} + words_bits(RECIPROCAL, COUNT(RECIPROCAL), i * RADIX_BITS);
  add_columns(q, s->quotient, reciprocal, RADIX_DIGITS - 1, 2 * RADIX_DIGITS);
  UNROLLED(i, RADIX_DIGITS)
    s->quotient[i] = q[RADIX_DIGITS + i] += q[RADIX_DIGITS + i - 1] >> RADIX_BITS;
}

/* So less than 2r remains. */
INLINE void barrett_finish(lane_bits r[4], const barrett_state *s) {
  lane_bits w[RADIX_DIGITS], less_r[RADIX_DIGITS], minus_r[RADIX_DIGITS];
  UNROLLED(i, RADIX_DIGITS) {
    const uint64_t of_r = words_bits(MODULUS.word, FIELD_WORDS, i * RADIX_BITS);
    minus_r[i] = (lane_bits){0} + ((~of_r & RADIX_MASK) + (i == 0));
    w[i] = s->product[i];
  }
  add_columns(w, s->quotient, minus_r, 0, RADIX_DIGITS);
  carry_digits(w, RADIX_DIGITS);
  w[RADIX_DIGITS - 1] &= RADIX_MASK;
  UNROLLED(i, RADIX_DIGITS) less_r[i] = w[i] + minus_r[i];
  carry_digits(less_r, RADIX_DIGITS);
  const __mmask8 reaches_r =
      _mm512_test_epi64_mask((__m512i)less_r[RADIX_DIGITS - 1], _mm512_set1_epi64(RADIX_MASK + 1));
  UNROLLED(i, RADIX_DIGITS)
    w[i] = (lane_bits)_mm512_mask_blend_epi64(reaches_r, (__m512i)w[i], (__m512i)less_r[i]);
  regroup(r, 4, 64, w, RADIX_DIGITS, RADIX_BITS, 0);
}
#endif
