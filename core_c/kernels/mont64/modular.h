/* Arithmetic on one residue. A row of DIGITS digits is below p. A row of 2 DIGITS is below p R,
 * which means that its upper half is below p; so only that half is ever corrected. */
#pragma once

#include "digits.h"
#include "mont64_tables.h"
#include "x86_64.h"

/* Then 2p < R, and a sum of two residues fits their digits. */
enum { HAS_SPARE_BIT = FIELD_BITS < 64 * DIGITS };

/* r = a + p if `wanted`, and else a, modulo R. */
INLINE void add_p_if(uint64_t *r, const uint64_t *a, carry_bit wanted) {
  const uint64_t mask = wide_mask_of(wanted);
  uint64_t masked[DIGITS];
  UNROLLED(i, DIGITS) masked[i] = opaque_wide(P_DIGITS[i] & mask);
  digits_add(r, a, masked, 0, DIGITS);
}

/* Takes a + overflow R from below 2p to below p. Destroys a. */
INLINE void subtract_excess(uint64_t *r, uint64_t *a, carry_bit overflow) {
  const carry_bit borrow = digits_sub(a, a, P_DIGITS, 0, DIGITS);
  add_p_if(r, a, HAS_SPARE_BIT ? borrow : borrow ^ overflow);
}

INLINE void modular_add(uint64_t *r, const uint64_t *a, const uint64_t *b, int length) {
  const int low = length - DIGITS;
  uint64_t upper[DIGITS];
  const carry_bit carry = digits_add(r, a, b, 0, low);
  subtract_excess(r + low, upper, digits_add(upper, a + low, b + low, carry, DIGITS));
}

INLINE void modular_sub(uint64_t *r, const uint64_t *a, const uint64_t *b, int length) {
  const int low = length - DIGITS;
  uint64_t upper[DIGITS];
  const carry_bit borrow = digits_sub(r, a, b, 0, low);
  add_p_if(r + low, upper, digits_sub(upper, a + low, b + low, borrow, DIGITS));
}

INLINE void modular_negate(uint64_t *r, const uint64_t *a, int length) {
  static const uint64_t zero[2 * DIGITS];
  modular_sub(r, zero, a, length);
}

/* a / 2^(FIELD_BITS - 32) rounded down, modulo 2^64, where `top` is the digit above a. */
INLINE uint64_t leading_bits(const uint64_t *a, uint64_t top) {
  enum { AT = (FIELD_BITS - 32) / 64, SHIFT = (FIELD_BITS - 32) % 64 };
  const uint64_t above = AT + 1 < DIGITS ? a[DIGITS - 1] : top;
  return a[AT] >> SHIFT | above << 1 << (63 - SHIFT);
}

/* r = m a, for m <= 2^29. The upper half u of the product is below m p. The estimate of u / p
 * rounds three times, always down: u's leading bits lose at most 2^-31, and those of p and their
 * reciprocal each a share of 2^-31. So it is short by less than 1, and leaves less than 2p. */
INLINE void modular_scale(uint64_t *r, const uint64_t *a, uint32_t m, int length) {
  const int low = length - DIGITS;
  uint64_t upper[DIGITS], multiple[DIGITS], quotient;
  uint64_t top = digits_times(upper, a + low, m, low ? digits_times(r, a, m, 0) : 0);
  const uint64_t reciprocal = ((uint64_t)1 << 63) / (leading_bits(P_DIGITS, 0) + 1);
  multiply_digit(2 * leading_bits(upper, top), reciprocal, &quotient);
  top -= digits_times(multiple, P_DIGITS, quotient, 0);
  top -= digits_sub(upper, upper, multiple, 0, DIGITS);
  subtract_excess(r + low, upper, (carry_bit)top);
}

/* r = m a for m = 0, 2, 3 or 4, by at most two sums. r is not a. On x86-64 it beats the above. */
INLINE void modular_scale_by_sums(uint64_t *r, const uint64_t *a, uint32_t m, int length) {
  if (m == 0)
    UNROLLED(i, length) r[i] = 0;
  else modular_add(r, a, a, length);
  if (m > 2) modular_add(r, r, m == 3 ? a : r, length);
}
