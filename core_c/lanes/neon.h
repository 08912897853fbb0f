/* NEON on 64-bit ARM. The 32-bit one has no doubles. */
#pragma once

#include <arm_neon.h>

#include "vectors.h"

INLINE lanes lanes_nearest(lanes a) { return (lanes)vrndnq_f64((float64x2_t)a); }

INLINE lane_set lanes_zero_set(lanes a) {
  const uint64x2_t zero = vceqzq_f64((float64x2_t)a);
  return (lane_set)((vgetq_lane_u64(zero, 0) & 1) | (vgetq_lane_u64(zero, 1) & 2));
}

INLINE lanes lanes_fused(lanes a, lanes b, lanes c) {
  return (lanes)vfmaq_f64((float64x2_t)c, (float64x2_t)a, (float64x2_t)b);
}
