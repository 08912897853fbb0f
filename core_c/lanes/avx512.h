/* AVX-512F: four ways. */
#pragma once

#include <immintrin.h>

#include "vectors.h"

#ifndef KERNEL_IFMA
INLINE lanes lanes_nearest(lanes a) {
  return _mm512_maskz_roundscale_pd(0xff, a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

INLINE lanes lanes_fused(lanes a, lanes b, lanes c) { return _mm512_fmadd_pd(a, b, c); }
INLINE lane_set lanes_zero_set(lanes a) { return _mm512_cmpeq_pd_mask(a, _mm512_setzero_pd()); }
#endif

INLINE lanes lanes_load(const lane_constant *constant) {
  return (lanes)_mm512_maskz_broadcast_f32x4(0xffff, (__m128)*constant);
}

INLINE lanes lanes_spread(const lanes *pairs, int half) {
  return (lanes)_mm512_maskz_permutevar_pd(0xff, (__m512d)*pairs, _mm512_set1_epi64(2 * half));
}

/* Each way takes the pair of the next one. */
INLINE lanes lanes_rotate(lanes a) { return __builtin_shufflevector(a, a, 2, 3, 4, 5, 6, 7, 0, 1); }

/* Each way takes the pair of the one before it, and the first takes the last of `below`. */
INLINE lanes lanes_move_up(lanes a, lanes below) {
  return (lanes)_mm512_maskz_alignr_epi64(0xff, (__m512i)a, (__m512i)below, 6);
}

/* Exchanges way j of vector k with way k of vector j. Two rounds of taking the even and the odd
 * ways of two vectors do that. */
INLINE void lanes_transpose(lanes v[4]) {
  UNROLLED(round, 2) {
    const lanes old[4] = {v[0], v[1], v[2], v[3]};
    UNROLLED(k, 2) {
      v[k] = __builtin_shufflevector(old[2 * k], old[2 * k + 1], 0, 1, 4, 5, 8, 9, 12, 13);
      v[2 + k] = __builtin_shufflevector(old[2 * k], old[2 * k + 1], 2, 3, 6, 7, 10, 11, 14, 15);
    }
  }
}
