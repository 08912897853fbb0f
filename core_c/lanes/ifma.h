/* What lanes of 64-bit integers have beyond lanes.h: AVX-512's products of 52-bit digits. */
#pragma once

#ifdef __AVX512IFMA__
#include <immintrin.h>
#endif

#include "vectors.h"

/* A number from 0 to 2^52 - 1 in each lane. Products ignore the bits above those. */
typedef struct {
  lanes low_bits;
} digits;

/* Hiding the table makes GCC load the constant, where it would spend a vector operation on it. */
INLINE lanes lanes_from_table(const int64_t *table, int index) {
  __asm__("" : "+r"(table));
  return (lanes){EVERY_WAY(table[index], table[index])};
}

INLINE lane_set lanes_zero_set(lanes a) {
#ifdef __AVX512IFMA__
  return _mm512_testn_epi64_mask((__m512i)a, (__m512i)a);
#else
  lane_set zero = 0;
  ROLLED(i, 2 * WAYS) zero |= word_is_zero((uint32_t)(a[i] | a[i] >> 32)) << i;
  return zero;
#endif
}

/* Rounds down. */
INLINE lanes lanes_shifted(lanes a, int bits) { return a >> bits; }
INLINE lanes lanes_low_bits(lanes a) { return a & (((int64_t)1 << 52) - 1); }

/* The digit of a modulo 2^52, and of an a that the proof shows to be one. */
INLINE digits digits_below(lanes a) { return (digits){a}; }
INLINE digits digits_of(lanes a) { return (digits){a}; }

/* The proof shows that a is at most this in magnitude. */
INLINE void lanes_are_within(lanes a, int64_t bound) { (void)a, (void)bound; }

/* sum + a b / 2^52, rounded down, or else sum + the remainder. */
INLINE lanes lanes_add_half(lanes sum, digits a, digits b, bool high) {
#ifdef __AVX512IFMA__
  const __m512i start = (__m512i)sum, x = (__m512i)a.low_bits, y = (__m512i)b.low_bits;
  return (lanes)(high ? _mm512_madd52hi_epu64(start, x, y) : _mm512_madd52lo_epu64(start, x, y));
#else
  /* Only for the checks of test/c/evidence, whose tools do not have the instructions. */
  const lanes x = lanes_low_bits(a.low_bits), y = lanes_low_bits(b.low_bits);
  lanes half = {0};
  ROLLED(i, 2 * WAYS) half[i] = (int64_t)((__int128_t)x[i] * y[i] >> (high ? 52 : 0));
  return sum + lanes_low_bits(half);
#endif
}
