/* What the core needs from GCC and Clang beyond standard C. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "strict_math.h"

#ifdef BOUND_PROOF
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif
#define OUTLINE static __attribute__((noinline))
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define ASSUME(condition) ((condition) ? (void)0 : __builtin_unreachable())

/* Instrumented builds define NO_UNROLLING, and compile several times faster. */
#if defined(BOUND_PROOF) || defined(NO_UNROLLING)
#define UNROLLED(i, n) for (int i = 0; i < (n); i++)
#define ROLLED UNROLLED
#elif defined(__clang__)
#define UNROLLED(i, n) _Pragma("clang loop unroll(full)") for (int i = 0; i < (n); i++)
#define ROLLED(i, n) _Pragma("clang loop unroll(disable)") for (int i = 0; i < (n); i++)
#else
#define UNROLLED(i, n) _Pragma("GCC unroll 64") for (int i = 0; i < (n); i++)
/* GCC drops the pragma, and warns, if the loop's condition has a branch of its own. */
#define ROLLED(i, n)                                                                               \
  _Pragma("GCC unroll 1") for (int i = 0, i##_runs = i < (n); i##_runs; i++, i##_runs = i < (n))
#endif

/* bench/native/count.c defines this, to count operations. */
#ifndef COUNT_EVENT
#define COUNT_EVENT(name) (void)0
#endif

/* Ends a step of unrolled code. Without it the loads of all steps gather at the top, and spill. */
#define FENCE __asm__ volatile("" ::: "memory")

/* Hides where a value came from, so that the compiler cannot turn a mask back into a branch. */
INLINE uint32_t opaque(uint32_t value) {
  __asm__("" : "+r"(value));
  return value;
}

INLINE uint64_t opaque_wide(uint64_t value) {
  __asm__("" : "+r"(value));
  return value;
}

/* Makes the compiler use the memory there. V8 builds a v128 literal in several instructions, and
 * spills what does not fit its registers. */
INLINE const void *opaque_address(const void *address) {
#ifdef __wasm__
  __asm__("" : "+r"(address));
#endif
  return address;
}

/* A fact about a secret that may decide a branch: that a point is infinite, or an encoding valid.
 * The constant-time test defines DECLASSIFY, and reports a branch on any other. */
#ifndef DECLASSIFY
#define DECLASSIFY(variable) (void)0
#endif
INLINE uint32_t revealed(uint32_t fact) {
  DECLASSIFY(fact);
  return fact;
}

/* All ones for 1, and zero for 0. */
INLINE uint32_t mask_of(uint32_t bit) { return opaque(0 - bit); }
INLINE uint64_t wide_mask_of(uint32_t bit) { return opaque_wide(0 - (uint64_t)bit); }
INLINE uint32_t word_is_zero(uint32_t word) { return opaque((~word & (word - 1)) >> 31); }
INLINE int min_int(int a, int b) { return a < b ? a : b; }
