/* Linear operations on one residue, a row of DIGITS digits below p. An output may be an input. */
#pragma once

#include "chains.h"
#include "rows.h"

/* Then 2p < R, and a sum of two residues fits their digits. */
enum { HAS_SPARE_BIT = FIELD_BITS < 64 * DIGITS };

/* r = a + p if `wanted`, and else a, modulo R. Destroys a. */
INLINE void add_p_if(uint64_t *r, uint64_t *a, carry_bit wanted) {
  const uint64_t mask = wide_mask_of(wanted);
  uint64_t masked[DIGITS];
  UNROLLED(i, DIGITS) masked[i] = opaque_wide(P_DIGITS[i] & mask);
  held_chain(a, PLUS, masked, DIGITS);
  digits_store(r, a, DIGITS);
}

/* Takes a + overflow R from below 2p to below p. Destroys a. */
INLINE void subtract_excess(uint64_t *r, uint64_t *a, carry_bit overflow) {
#if HAS_ASSEMBLY
  if (HAS_SPARE_BIT) return store_corrected(r, a, MINUS);
#endif
  const carry_bit borrow = held_chain(a, MINUS, P_DIGITS, DIGITS);
  add_p_if(r, a, HAS_SPARE_BIT ? borrow : borrow ^ overflow);
}

INLINE void modular_add(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  uint64_t t[DIGITS];
  digits_copy(t, a, DIGITS);
  subtract_excess(r, t, held_chain(t, PLUS, b, DIGITS));
}

INLINE void modular_sub(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  uint64_t t[DIGITS];
  digits_copy(t, a, DIGITS);
  const carry_bit borrow = held_chain(t, MINUS, b, DIGITS);
#if HAS_ASSEMBLY
  if (HAS_SPARE_BIT) return store_corrected(r, t, PLUS);
#endif
  add_p_if(r, t, borrow);
}

INLINE void modular_halve(uint64_t *r, const uint64_t *a) {
  const uint64_t odd = wide_mask_of(a[0] & 1);
  uint64_t t[DIGITS + 1];
  UNROLLED(i, DIGITS) t[i] = P_DIGITS[i] & odd;
  t[DIGITS] = held_chain(t, PLUS, a, DIGITS);
  UNROLLED(i, DIGITS) t[i] = t[i] >> 1 | t[i + 1] << 63;
  digits_store(r, t, DIGITS);
}

/* For factors. With a spare bit these three skip the correction (Aranha et al., section 3), and
 * give at most 2p. */
INLINE void lazy_add(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  if (!HAS_SPARE_BIT) return modular_add(r, a, b);
  uint64_t t[DIGITS];
  digits_copy(t, a, DIGITS);
  held_chain(t, PLUS, b, DIGITS);
  digits_store(r, t, DIGITS);
  FENCE;
}

INLINE void lazy_sub(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  if (!HAS_SPARE_BIT) return modular_sub(r, a, b);
  uint64_t t[DIGITS];
  digits_copy(t, a, DIGITS);
  held_chain(t, PLUS, out_of_sight(P_DIGITS), DIGITS);
  held_chain(t, MINUS, b, DIGITS);
  digits_store(r, t, DIGITS);
  FENCE;
}

INLINE void lazy_negated_sum(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  if (!HAS_SPARE_BIT) return modular_add(r, a, b), modular_sub(r, ZERO_DIGITS, r);
  uint64_t t[DIGITS];
  UNROLLED(i, DIGITS) t[i] = P_DIGITS[i] << 1 | (i ? P_DIGITS[i - 1] >> 63 : 0);
  held_chain(t, MINUS, a, DIGITS);
  held_chain(t, MINUS, b, DIGITS);
  digits_store(r, t, DIGITS);
  FENCE;
}

/* a / 2^(FIELD_BITS - 32) rounded down, modulo 2^64, where `top` is the digit above a. */
INLINE uint64_t leading_bits(const uint64_t *a, uint64_t top) {
  enum { AT = (FIELD_BITS - 32) / 64, SHIFT = (FIELD_BITS - 32) % 64 };
  const uint64_t above = AT + 1 < DIGITS ? a[DIGITS - 1] : top;
  return a[AT] >> SHIFT | above << 1 << (63 - SHIFT);
}

/* r = a mod p, for an a of DIGITS + 1 digits below 2^29 p, which it destroys. The estimate of a / p
 * rounds three times, always down: a's leading bits lose at most 2^-31, and those of p and their
 * reciprocal each a share of 2^-31. So it is short by less than 1, and leaves less than 2p. */
INLINE void subtract_multiple(bool by_mulx, uint64_t *r, uint64_t *a) {
  const uint64_t reciprocal = ((uint64_t)1 << 63) / (leading_bits(P_DIGITS, 0) + 1);
  uint64_t multiple[DIGITS + 1], quotient;
  multiply_digit(leading_bits(a, a[DIGITS]), 2 * reciprocal, &quotient);
  multiple[DIGITS] = first_row(by_mulx, multiple, P_DIGITS, quotient);
  held_chain(a, MINUS, multiple, DIGITS + !HAS_SPARE_BIT);
  subtract_excess(r, a, !HAS_SPARE_BIT && a[DIGITS] & 1);
}

/* r = m a, for m <= 2^29. */
INLINE void modular_scale(bool by_mulx, uint64_t *r, const uint64_t *a, uint32_t m) {
  uint64_t t[DIGITS + 1];
  t[DIGITS] = first_row(by_mulx, t, a, m);
  subtract_multiple(by_mulx, r, t);
}
