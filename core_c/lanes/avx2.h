/* AVX2 with FMA: two ways. */
#pragma once

#include <immintrin.h>

#include "vectors.h"

#ifndef KERNEL_IFMA
INLINE lanes lanes_nearest(lanes a) { return (a + 0x1.8p52) - 0x1.8p52; }
INLINE lanes lanes_fused(lanes a, lanes b, lanes c) { return _mm256_fmadd_pd(a, b, c); }
INLINE lane_set lanes_zero_set(lanes a) { return (lane_set)_mm256_movemask_pd((__m256d)(a == 0)); }
#endif

INLINE lanes lanes_load(const lane_constant *constant) {
  return (lanes)__builtin_shufflevector(*constant, *constant, 0, 1, 0, 1);
}

INLINE lanes lanes_spread(const lanes *pairs, int half) {
  return (lanes)_mm256_permutevar_pd((__m256d)*pairs, _mm256_set1_epi64x(2 * half));
}

/* Each way takes the pair of the next one. */
INLINE lanes lanes_rotate(lanes a) { return __builtin_shufflevector(a, a, 2, 3, 0, 1); }

/* Each way takes the pair of the one before it, and the first takes the last of `below`. */
INLINE lanes lanes_move_up(lanes a, lanes below) {
  return __builtin_shufflevector(below, a, 2, 3, 4, 5);
}

/* Exchanges way j of vector k with way k of vector j. */
INLINE void lanes_transpose(lanes v[2]) {
  const lanes first = __builtin_shufflevector(v[0], v[1], 0, 1, 4, 5);
  v[1] = __builtin_shufflevector(v[0], v[1], 2, 3, 6, 7);
  v[0] = first;
}
