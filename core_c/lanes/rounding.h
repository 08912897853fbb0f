/* ROUND_TO_NEAREST gives the kernels the default floating-point environment until the end of the
 * block: rounding to nearest, and no traps. The caller's modes and flags come back afterwards.
 * fegetround would not do, since on x86 it does not look at the vector unit's register. */
#pragma once

#if defined(__wasm__) || defined(KERNEL_MONT64)
#define ROUND_TO_NEAREST (void)0
#else

#include "../compiler.h"

#ifdef __aarch64__
typedef struct {
  uint64_t control, status;
} float_environment;

#define DEFAULT_ENVIRONMENT                                                                        \
  { 0, 0 }

INLINE float_environment exchange_environment(float_environment next) {
  float_environment old;
  __asm__ volatile("mrs %0, fpcr\n mrs %1, fpsr\n msr fpcr, %2\n msr fpsr, %3"
                   : "=&r"(old.control), "=&r"(old.status)
                   : "r"(next.control), "r"(next.status)
                   : "memory");
  return old;
}
#else
#include <xmmintrin.h>

typedef unsigned float_environment;

#define DEFAULT_ENVIRONMENT _MM_MASK_MASK

INLINE float_environment exchange_environment(float_environment next) {
  const float_environment old = _mm_getcsr();
  FENCE;
  _mm_setcsr(next);
  FENCE;
  return old;
}
#endif

INLINE void restore_environment(const float_environment *saved) {
  exchange_environment(*saved);
#ifdef __AVX__
  /* GCC can return with the upper halves in use, which makes later SSE code several times slower.
   */
  __builtin_ia32_vzeroupper();
#endif
}

#define ROUND_TO_NEAREST                                                                           \
  const float_environment callers __attribute__((cleanup(restore_environment), unused)) =          \
      exchange_environment((float_environment)DEFAULT_ENVIRONMENT)
#endif
