/* Arithmetic on one residue. A row of DIGITS digits is below p. A row of 2 DIGITS is below p R,
 * which means that its upper half is below p; so only that half is ever corrected. */
#pragma once

#include "digits.h"
#include "mont64_tables.h"

/* Then 2p < R, and a sum of two residues fits their digits. */
enum { HAS_SPARE_BIT = FIELD_BITS < 64 * DIGITS };

/* Unrolling the rows of a product as well as its digits pays only while the code stays small. */
#if FIELD_BITS <= 640 && defined(__SIZEOF_INT128__)
#define FOR_ROWS UNROLLED
#else
#define FOR_ROWS ROLLED
#endif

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

OUTLINE void digits_product(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  COUNT_EVENT(products);
  uint64_t t[2 * DIGITS];
  t[DIGITS] = digits_times(t, a, b[0], 0);
  FOR_ROWS(i, DIGITS - 1) {
    r[i] = t[i];
    FENCE;
    t[DIGITS + i + 1] = digits_add_multiple(t + i + 1, a, b[i + 1]);
  }
  digits_copy(r + DIGITS - 1, t + DIGITS - 1, DIGITS + 1);
}

/* r = wide / R mod p. The lower half, with the multiple of p that clears it, comes to at most p. */
OUTLINE void montgomery_reduce(uint64_t *r, const uint64_t *wide) {
  COUNT_EVENT(reductions);
  uint64_t t[2 * DIGITS];
  digits_copy(t, wide, DIGITS);
  FOR_ROWS(i, DIGITS) {
    t[DIGITS + i] = digits_add_multiple(t + i, P_DIGITS, t[i] * (0 - (uint64_t)MODULUS_INVERSE));
  }
  modular_add(r, t + DIGITS, wide + DIGITS, DIGITS);
}
