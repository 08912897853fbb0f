/* Splitting a limb or a column into a digit and a carry. */
#pragma once

#include "../interface.h"

typedef enum {
  RADIX_INVERSE,
  PLUS_RADIX,
  MINUS_RADIX,
  HIGH_OFFSET, /* a sum that starts here rounds to multiples of the radix */
  TOP_OVER_P,  /* the weight of the top limb, and of the one above it, over p */
  NEXT_OVER_P,
  MINUS_PLUS,
  ZERO
} named_constant;

static const lane_constant NAMED_CONSTANTS[] = {
    [RADIX_INVERSE] = {1 / RADIX, 1 / RADIX},
    [PLUS_RADIX] = {RADIX, RADIX},
    [MINUS_RADIX] = {-RADIX, -RADIX},
    [HIGH_OFFSET] = {0x1.8p52 * RADIX, 0x1.8p52 * RADIX},
    [MINUS_PLUS] = {-1, 1},
    [ZERO] = {0, 0},
#ifndef EISENSTEIN
    [TOP_OVER_P] = {TOP_WEIGHT_OVER_P, TOP_WEIGHT_OVER_P},
    [NEXT_OVER_P] = {TOP_WEIGHT_OVER_P * RADIX, TOP_WEIGHT_OVER_P *RADIX},
#endif
};

INLINE lanes entry(const void *table, int index) {
  return lanes_load((const lane_constant *)opaque_address(table) + index);
}

INLINE lanes named(named_constant name) { return entry(NAMED_CONSTANTS, (int)name); }

typedef struct {
  lanes inverse, negated;
} radix;

INLINE radix load_radix(void) { return (radix){named(RADIX_INVERSE), named(MINUS_RADIX)}; }

/* Returns the carry, and leaves a digit of at most half the radix. */
INLINE lanes split(lanes *digit, lanes value, radix k) {
#ifdef KERNEL_POLYNOMIAL
  const lanes carry = lanes_nearest(lanes_mul_rounded(value, k.inverse));
#else
  const lanes carry = lanes_nearest(lanes_mul(value, k.inverse));
#endif
  *digit = lanes_madd(carry, k.negated, value);
  return carry;
}

/* A sum of squares is zero only if each term is, however it is rounded. */
INLINE lane_set lanes_without_limbs(operand a) {
  lanes sum = named(ZERO);
  ROLLED(i, LIMBS) {
    const lanes value = lanes_summarised(a[i]);
    sum = lanes_madd_rounded(value, value, sum);
  }
  return lanes_zero_set(sum) & ALL_LANES;
}

#ifndef EISENSTEIN
static lane_set zero_lanes_of_limbs(operand a) { return lanes_without_limbs(a); }
#endif
