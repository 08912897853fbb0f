/* SSE2, alone or with the fused multiply-add of later processors. */
#pragma once

#include <immintrin.h>

#include "vectors.h"

#ifdef KERNEL_FUSED
INLINE lanes lanes_fused(lanes a, lanes b, lanes c) { return _mm_fmadd_pd(a, b, c); }
INLINE lanes lanes_nearest(lanes a) {
  return _mm_round_pd(a, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}
#else
/* Adding 1.5 2^52 leaves no bits for a fraction. */
INLINE lanes lanes_nearest(lanes a) { return (a + 0x1.8p52) - 0x1.8p52; }
#endif

INLINE lane_set lanes_zero_set(lanes a) { return (lane_set)_mm_movemask_pd((__m128d)(a == 0)); }
