/* When affine steps beat homogeneous ones. Each step has an inversion for its pairs to share, so
 * they pay from some number of pairs on. `npm run bench:native` times both. */
#pragma once

#include "../parameters.h"

/* They also save more where a product by xi costs more. */
INLINE bool affine_is_faster(int pairs) {
#if WAYS > 1
  /* Wide vectors speed up everything but the inversion. */
  const int least = INT32_MAX;
#elif defined(KERNEL_MONT64)
  const int least = XI_REAL > 1 ? 4 : 6;
#else
  const int least = XI_REAL > 1 ? 8 : 13;
#endif
  return pairs >= least;
}
