/* SSE2, which has no fused multiply-add. */
#pragma once

#include <emmintrin.h>

#include "vectors.h"

/* Adding 1.5 2^52 leaves no bits for a fraction. */
INLINE lanes lanes_nearest(lanes a) { return (a + 0x1.8p52) - 0x1.8p52; }

INLINE lane_set lanes_zero_set(lanes a) { return (lane_set)_mm_movemask_pd((__m128d)(a == 0)); }
