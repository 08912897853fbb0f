/* SSE2, with the fused multiply-add where the build may use it. */
#pragma once

#include <immintrin.h>

INLINE lanes lanes_of(double first, double second) { return (lanes){first, second}; }

/* Adding 1.5 2^52 leaves no bits for a fraction. */
INLINE lanes lanes_nearest(lanes a) { return (a + 0x1.8p52) - 0x1.8p52; }

INLINE lane_set lanes_zero_set(lanes a) { return (lane_set)_mm_movemask_pd((__m128d)(a == 0)); }

#ifdef __FMA__
INLINE lanes lanes_fused(lanes a, lanes b, lanes c) { return _mm_fmadd_pd(a, b, c); }
#endif
