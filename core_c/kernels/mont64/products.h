/* Products of residues, and Montgomery's reduction, row by row. The rows with mulx are short
 * enough to be inlined into their callers; the others are called. */
#pragma once

#include "modular.h"

/* Unrolling the rows of a product as well as its digits pays only while the code stays small. */
#if FIELD_BITS <= 640 && defined(__SIZEOF_INT128__)
#define FOR_ROWS UNROLLED
#else
#define FOR_ROWS ROLLED
#endif

/* fields/lone_root.c computes only products. If 4p < R, factors below 2p then give a result below
 * 2p without the last subtraction. The conversion to an integer gives at most p, and p only for a
 * power of 0, which has stayed 0. */
#ifdef ONLY_PRODUCTS
enum { STAYS_BELOW_2P = FIELD_BITS + 2 <= 64 * DIGITS };
#else
enum { STAYS_BELOW_2P = false };
#endif

/* The wide row r = a b, plus the lower 2 DIGITS of an addend if `adds`. r may be the addend. */
INLINE void product_by_rows(bool by_mulx, uint64_t *r, const uint64_t *a, const uint64_t *b,
                            bool adds, const uint64_t *addend) {
  COUNT_EVENT(products);
  uint64_t t[WIDE_DIGITS];
  if (adds) digits_copy(t, addend, DIGITS);
  t[DIGITS] = adds ? add_row(by_mulx, t, a, b[0]) : first_row(by_mulx, t, a, b[0]);
  FOR_ROWS(i, DIGITS - 1) {
    digits_store(r + i, t + i, 1);
    FENCE;
    t[DIGITS + i + 1] = add_row(by_mulx, t + i + 1, a, b[i + 1]);
  }
  digits_store(r + DIGITS - 1, t + DIGITS - 1, 1);
  const carry_bit carry = adds ? held_chain(t + DIGITS, PLUS, addend + DIGITS, DIGITS) : 0;
  t[2 * DIGITS] = HAS_SPARE_BIT ? 0 : carry; /* callers add up at most 4p^2 */
  digits_store(r + DIGITS, t + DIGITS, DIGITS + 1);
}

OUTLINE void portable_product(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  product_by_rows(false, r, a, b, false, NULL);
}

OUTLINE void portable_product_added(uint64_t *r, const uint64_t *a, const uint64_t *b,
                                    const uint64_t *addend) {
  product_by_rows(false, r, a, b, true, addend);
}

INLINE void wide_product(bool by_mulx, uint64_t *r, const uint64_t *a, const uint64_t *b) {
  if (by_mulx) product_by_rows(true, r, a, b, false, NULL);
  else portable_product(r, a, b);
}

INLINE void wide_product_added(bool by_mulx, uint64_t *r, const uint64_t *a, const uint64_t *b,
                               const uint64_t *addend) {
  if (by_mulx) product_by_rows(true, r, a, b, true, addend);
  else portable_product_added(r, a, b, addend);
}

/* Row i is digit i times itself and twice the digits above it. Doubling needs a spare bit in a. */
INLINE void wide_square(bool by_mulx, uint64_t *r, const uint64_t *a) {
  /* In a root's chain, a short product ends sooner without the wait for the doubled digits. */
  const bool is_waited_for = STAYS_BELOW_2P && DIGITS <= 4;
  if (!by_mulx || !HAS_SPARE_BIT || is_waited_for) return wide_product(by_mulx, r, a, a);
#if HAS_ASSEMBLY
  COUNT_EVENT(products);
  uint64_t t[2 * DIGITS], row[DIGITS];
  digits_copy(t, a, DIGITS);
  held_chain(t + 1, PLUS, a + 1, DIGITS - 1);
  digits_store(row, t, DIGITS);
  UNROLLED(i, DIGITS) {
    if (i) row[i] = a[i];
    if (i && i + 1 < DIGITS) row[i + 1] = 2 * a[i + 1];
    t[DIGITS + i] = i ? mulx_add_multiple(t + 2 * i, row + i, a[i], DIGITS - i)
                      : mulx_multiple(t, row, a[0], DIGITS);
    digits_store(r + 2 * i, t + 2 * i, 2);
    FENCE;
  }
  r[2 * DIGITS] = 0;
#endif
}

/* The two digits of -t / p modulo 2^128, so that the second row need not wait for the first. */
INLINE uint64_t two_multiples(const uint64_t *t, uint64_t *second) {
  const uint64_t low = 0 - (uint64_t)MODULUS_INVERSE;
  uint64_t carry;
  multiply_digit(low, P_DIGITS[0], &carry);
  const uint64_t high = low * (carry + 1 + low * P_DIGITS[1]); /* one step of Newton's method */
  const uint64_t first = multiply_digit(t[0], low, second);
  *second += t[0] * high + t[1] * low;
  return first;
}

/* r = (the lower DIGITS of a wide row, plus the multiple of p that clears them) / R <= p. */
INLINE void fold_by_rows(bool by_mulx, uint64_t *r, const uint64_t *wide) {
  COUNT_EVENT(reductions);
  uint64_t t[2 * DIGITS], next = 0;
  digits_copy(t, wide, DIGITS);
  FOR_ROWS(i, DIGITS) {
    uint64_t multiple = t[i] * (0 - (uint64_t)MODULUS_INVERSE);
    if (by_mulx) multiple = i % 2 ? next : two_multiples(t + i, &next);
    t[DIGITS + i] = add_row(by_mulx, t + i, P_DIGITS, multiple);
  }
  digits_copy(r, t + DIGITS, DIGITS);
}

OUTLINE void portable_fold(uint64_t *r, const uint64_t *wide) { fold_by_rows(false, r, wide); }

INLINE void fold_lower_half(bool by_mulx, uint64_t *r, const uint64_t *wide) {
  uint64_t folded[DIGITS]; /* r itself would be kept out of the registers */
  if (by_mulx) return fold_by_rows(true, r, wide);
  portable_fold(folded, wide);
  digits_copy(r, folded, DIGITS);
}

/* r = wide / R mod p, for 0 <= wide < p R. */
INLINE void reduce_product(bool by_mulx, uint64_t *r, const uint64_t *wide) {
  uint64_t t[DIGITS];
  fold_lower_half(by_mulx, t, wide);
  const carry_bit overflow = held_chain(t, PLUS, wide + DIGITS, DIGITS);
  if (STAYS_BELOW_2P) digits_store(r, t, DIGITS);
  else subtract_excess(r, t, overflow);
}

/* The same for |wide| < (2^28 - 1) p R. */
INLINE void reduce_wide(bool by_mulx, uint64_t *r, const uint64_t *wide) {
  uint64_t t[DIGITS + 1];
  fold_lower_half(by_mulx, t, wide);
  t[DIGITS] = 0;
  held_chain(t, PLUS, wide + DIGITS, DIGITS + 1);
  held_chain(t, PLUS, out_of_sight(P_LIFT), DIGITS + 1);
  subtract_multiple(by_mulx, r, t);
}
