/* ROUND_TO_NEAREST sets the rounding mode that the kernels need until the end of the block. */
#pragma once

#if defined(__wasm__) || defined(KERNEL_MONT64)
#define ROUND_TO_NEAREST (void)0
#else
#include <fenv.h>

static inline int enter_nearest_rounding(void) {
  const int mode = fegetround();
  if (mode != FE_TONEAREST) fesetround(FE_TONEAREST);
  return mode;
}

static inline void restore_rounding(const int *mode) {
  if (*mode != FE_TONEAREST) fesetround(*mode);
}

#define ROUND_TO_NEAREST                                                                           \
  const int callers_mode __attribute__((cleanup(restore_rounding), unused)) =                      \
      enter_nearest_rounding()
#endif
