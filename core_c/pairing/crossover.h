/* When affine steps beat homogeneous ones. Each step has an inversion for its pairs to share, so
 * they pay from some number of pairs on. `npm run bench:native` times both. */
#pragma once

#include "../parameters.h"

INLINE bool affine_is_faster(int pairs, bool separate) {
#if WAYS > 1
  /* Wide vectors speed up everything but the inversion. */
  const int product = INT32_MAX, each = INT32_MAX;
#elif defined(KERNEL_MONT64)
  const int product = FAMILY == FAMILY_BN ? 5 : 8, each = 8;
#elif defined(KERNEL_FUSED)
  const int product = FIELD_BITS < 300 ? 16 : 32, each = 16;
#else
  const int product = FAMILY == FAMILY_BN ? 12 : 14, each = 12;
#endif
  return pairs >= (separate ? each : product);
}
