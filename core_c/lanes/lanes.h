/* Vectors of WAYS pairs of doubles, or of integers for IFMA; each operation treats the pairs alike.
 * Only this folder knows the instruction set.
 *
 * lanes_add, lanes_sub, lanes_mul, lanes_madd and lanes_msub must be exact, and only the operations
 * named _rounded or _nearest may round. proof/lanes.h is the back end that checks this. */
#pragma once

#include "../parameters.h"

#ifdef BOUND_PROOF
#include "../proof/lanes.h"
#ifdef KERNEL_IFMA
#include "../proof/lanes_ifma.h"
#endif
#else

/* Each supplies lanes_nearest (without fusing, for magnitudes below 2^51), lanes_zero_set, and
 * lanes_fused where the hardware has it. The wide ones also supply the operations that move pairs.
 */
#ifdef KERNEL_IFMA
#include "ifma.h"
#endif
#if WAYS == 4
#include "avx512.h"
#elif WAYS == 2
#include "avx2.h"
#elif defined(KERNEL_IFMA)
/* Only the checks have one pair of integers. */
#elif defined(__wasm_simd128__)
#include "simd128.h"
#elif defined(__SSE2__)
#include "sse2.h"
#elif defined(__aarch64__)
#include "neon.h"
#else
#error "No lanes for this processor: build with KERNEL_MONT64"
#endif

#if WAYS == 1
INLINE lanes lanes_load(const lane_constant *constant) { return (lanes)*constant; }
INLINE lanes lanes_load_both(const lane *constant) { return (lanes){*constant, *constant}; }

/* One lane of each pair, in both. */
INLINE lanes lanes_spread(const lanes *pair, int half) {
  const lane one = ((const lane *)pair)[half];
  return (lanes){one, one};
}
#endif

INLINE lanes lanes_of(lane first, lane second) {
  lanes value = {EVERY_WAY(first, second)};
#ifdef __wasm__
  __asm__("" : "+r"(value)); /* so that V8 builds the literal before a loop, not in each pass */
#endif
  return value;
}

/* Keeps the steps that lead to a value at this place. LLVM would move them down to its next use. */
INLINE lanes lanes_pinned(lanes a) {
#ifdef __wasm__
  __asm__ volatile("" : "+r"(a));
#endif
  return a;
}

/* The start of a sum: compilers drop an addition of -0, but not one of +0. */
INLINE lanes lanes_nothing(void) { return (lanes){EVERY_WAY(-(lane)0, -(lane)0)}; }
INLINE lanes lanes_add(lanes a, lanes b) { return a + b; }
INLINE lanes lanes_sub(lanes a, lanes b) { return a - b; }
INLINE lanes lanes_mul(lanes a, lanes b) { return a * b; }
INLINE lanes lanes_add_rounded(lanes a, lanes b) { return a + b; }
INLINE lanes lanes_mul_rounded(lanes a, lanes b) { return a * b; }

/* a b + c, which the fused kernel rounds once and the plain one twice. */
INLINE lanes lanes_madd_rounded(lanes a, lanes b, lanes c) {
#ifdef KERNEL_FUSED
  return lanes_fused(a, b, c);
#else
  return c + a * b;
#endif
}

INLINE lanes lanes_madd(lanes a, lanes b, lanes c) { return lanes_madd_rounded(a, b, c); }

/* c - a b */
INLINE lanes lanes_msub_rounded(lanes a, lanes b, lanes c) {
#if defined(KERNEL_FUSED) && defined(__wasm__)
  return lanes_fused_negated(a, b, c);
#elif defined(KERNEL_FUSED)
  return lanes_fused(-a, b, c);
#else
  return c - a * b;
#endif
}

INLINE lanes lanes_msub(lanes a, lanes b, lanes c) { return lanes_msub_rounded(a, b, c); }
INLINE lanes lanes_swap(lanes a) { return __builtin_shufflevector(a, a, INDEXES(1, 0)); }
INLINE lanes lanes_firsts(lanes a, lanes b) {
  return __builtin_shufflevector(a, b, INDEXES(0, 2 * WAYS));
}
INLINE lanes lanes_seconds(lanes a, lanes b) {
  return __builtin_shufflevector(a, b, INDEXES(1, 2 * WAYS + 1));
}

typedef lane_bits lane_mask;

INLINE lane_mask lanes_mask(lane_set chosen) {
  lane_mask mask = {0};
#if WAYS > 1
  mask -= (mask + chosen) >> (lane_bits){INDEXES(0, 1)} & 1;
  __asm__("" : "+v"(mask)); /* or a selection may become a load of the chosen lanes alone */
#else
  UNROLLED(i, 2) mask[i] = wide_mask_of(chosen >> i & 1);
#endif
  return mask;
}

/* a in the mask's lanes, b in the others. On bits, because V8 compiles `select` to a jump. */
INLINE lanes lanes_select(lane_mask mask, lanes a, lanes b) {
  return (lanes)(((lane_bits)a & mask) | ((lane_bits)b & ~mask));
}

INLINE lane_bits bits_of(uint64_t first, uint64_t second) {
  return (lane_bits){EVERY_WAY(first, second)};
}

/* As `opaque` in compiler.h. Native compilers have no vector select that is a branch. */
INLINE lane_bits opaque_bits(lane_bits a) { return (lane_bits)lanes_pinned((lanes)a); }

/* A constant that many steps use, which V8 would build for each. */
INLINE lane_bits bits_in_all(uint64_t value) { return opaque_bits(bits_of(value, value)); }

/* lanes_from_bits takes integers below 2^bits, and lanes_to_bits gives integers plus LANE_BIAS. On
 * doubles they must be below 2^51 in magnitude. `bias` is lanes_bias(), which the caller keeps. */
#ifdef KERNEL_IFMA
#define LANE_BIAS ((uint64_t)1 << 63)
INLINE lanes lanes_bias(void) { return (lanes)bits_of(LANE_BIAS, LANE_BIAS); }
INLINE lane_bits lanes_to_bits(lanes a, lanes bias) { return (lane_bits)a ^ (lane_bits)bias; }
INLINE lanes lanes_from_bits(lane_bits a, int bits, lanes bias) {
  return (void)bits, (void)bias, (lanes)a;
}
#else
#define LANE_BIAS 0x4338000000000000u /* the bits of 1.5 2^52 */
INLINE lanes lanes_bias(void) { return lanes_of(0x1.8p52, 0x1.8p52); }
INLINE lane_bits lanes_to_bits(lanes a, lanes bias) { return (lane_bits)(a + bias); }
INLINE lanes lanes_from_bits(lane_bits a, int bits, lanes bias) {
  return (void)bits, (lanes)(a | (lane_bits)bias) - bias;
}
#endif

/* The proof keeps only a value's bound from here on, which keeps the proof quick. */
INLINE lanes lanes_summarised(lanes a) { return a; }
#endif
