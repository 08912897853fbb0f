/* Residues as signed limbs, whose sums need no carry. In doubles (Naehrig, Niederhagen and Schwabe)
 * they have radix 2^LIMB_BITS, or are as polynomial.h and eisenstein/ have them. Only ifma/, on
 * integers, has a Montgomery form. */
#pragma once

#include "../../lanes/lanes.h"

#ifdef KERNEL_FUSED
#include "fused_tables.h"
#ifndef DERIVE_CARRIES
#include "fused_carries.h"
#endif
/* The high part of the top product has a column of its own. */
enum { COLUMNS = 2 * LIMBS };
#elif defined(KERNEL_IFMA)
#include "ifma_tables.h"
#ifndef DERIVE_CARRIES
#include "ifma_carries.h"
#endif
enum { COLUMNS = 2 * LIMBS };
#elif defined(KERNEL_POLYNOMIAL)
#include "polynomial_tables.h"
#ifndef DERIVE_CARRIES
#include "polynomial_carries.h"
#endif
enum { COLUMNS = 2 * LIMBS - 1 };
#else
#include "plain_tables.h"
#ifndef DERIVE_CARRIES
#include "plain_carries.h"
#endif
#ifdef EISENSTEIN
enum { COLUMNS = 2 * LIMBS - LIMBS / PLACES };
#else
enum { COLUMNS = 2 * LIMBS - 1 };
#endif
#endif

/* The bound of a reduced value: LIMB_BOUND for each limb but the top one, and TOP_LIMB_BOUND for
 * that, or else COEFFICIENT_BOUNDS. So a value on doubles in one radix lies strictly between -p and
 * p, and is 0 only if every limb is. */
#ifndef KERNEL_POLYNOMIAL
#define RADIX ((double)((uint64_t)1 << LIMB_BITS))
#endif
#if !defined(COEFFICIENT_BOUNDS) && !defined(KERNEL_IFMA)
#define LIMB_BOUND (RADIX / 2 + RADIX / 512)
#endif

/* Conversions pass through this many digits of LIMB_BITS bits. */
#ifndef BINARY_DIGITS
#define BINARY_DIGITS LIMBS
#endif

/* A slice has one limb of each side, or else as many limbs in a row as a vector has ways. */
enum {
  PER_SLICE = WAYS / SIDES,
  LIMB_SLICES = (LIMBS + PER_SLICE - 1) / PER_SLICE,
  COLUMN_SLICES = (COLUMNS + PER_SLICE - 1) / PER_SLICE
};

/* Between two transposes, a call would send the rows through memory once more. But long products on
 * doubles are too much code to repeat. */
#if WAYS > SIDES
#define ROW_REDUCTION INLINE
#else
#define ROW_REDUCTION OUTLINE
#endif
#if defined(KERNEL_IFMA) || (WAYS > SIDES && LIMBS <= 6)
#define ROW_PRODUCT INLINE
#else
#define ROW_PRODUCT OUTLINE
#endif

/* With AVX-512's 32 registers a short fused row does not spill, and a fence would only store it. */
#if defined(KERNEL_FUSED) && WAYS == 4 && LIMBS <= 8
#define ROW_FENCE (void)0
#else
#define ROW_FENCE FENCE
#endif

enum { SHARED_ROWS = LIMBS, SHARED_ROW_BITS = LIMB_BITS };

typedef lanes limb;
typedef lanes column;

INLINE lanes add(lanes x, lanes y) { return lanes_add(x, y); }
INLINE lanes sub(lanes x, lanes y) { return lanes_sub(x, y); }
INLINE lanes times_each(lanes x, int first, int second) {
  return lanes_mul(x, lanes_of(first, second));
}
INLINE lanes swap(lanes x) { return lanes_swap(x); }
INLINE lanes firsts(lanes x, lanes y) { return lanes_firsts(x, y); }
INLINE lanes seconds(lanes x, lanes y) { return lanes_seconds(x, y); }

INLINE lanes times(lanes x, int re, int im) {
  const lanes scaled = re == 1 ? x : re == 2 ? add(x, x) : lanes_mul(x, lanes_of(re, re));
  if (im == 0) return scaled;
  return lanes_madd(swap(x), lanes_of(-im, im), scaled);
}
