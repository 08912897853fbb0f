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
#elif defined(KERNEL_PLAIN)
  const int least = XI_REAL > 1 || FAMILY == FAMILY_BLS12 ? 8 : 13;
#else
  const int least = XI_REAL > 1 ? 8 : 13;
#endif
  return pairs >= least;
}

/* Whether to fill up the last row of pairs that go side by side. The other way is to add what is
 * left of them to a batch of lone pairs, which pays for squarings of its own if it is empty. */
INLINE bool filling_is_faster(int waiting, bool batch_is_empty) {
#ifdef KERNEL_IFMA
  const int least = FIELD_BITS <= 256 ? 2 : 3;
#else
  const int least = 3;
#endif
  const int left = waiting % WAYS;
  return left > 1 && left + (waiting > WAYS) - !batch_is_empty >= least;
}
