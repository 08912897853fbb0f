/* Products of residues, and Montgomery's reduction. Each goes row by row, with the rows of digits.h
 * or, where the processor allows, those of x86_64.h. */
#pragma once

#include "modular.h"

/* Unrolling the rows of a product as well as its digits pays only while the code stays small. */
#if FIELD_BITS <= 640 && defined(__SIZEOF_INT128__)
#define FOR_ROWS UNROLLED
#else
#define FOR_ROWS ROLLED
#endif

/* fields/lone_root.c computes one lane, and only products. If 4p < R, factors below 2p then give a
 * result below 2p without the last subtraction. The conversion to an integer gives at most p, and p
 * only for a power of 0, which has stayed 0. */
#ifdef ONE_LANE_OF_PRODUCTS
enum { LIVE_LANES = 1, STAYS_BELOW_2P = FIELD_BITS + 2 <= 64 * DIGITS };
#else
enum { LIVE_LANES = 2, STAYS_BELOW_2P = false };
#endif

INLINE uint64_t add_row(bool by_mulx, uint64_t *r, const uint64_t *a, uint64_t b) {
#if HAS_ASSEMBLY
  if (by_mulx) return mulx_add_multiple(r, a, b, DIGITS);
#endif
  (void)by_mulx;
  return digits_add_multiple(r, a, b);
}

INLINE void product_by_rows(bool by_mulx, uint64_t *r, const uint64_t *a, const uint64_t *b) {
  COUNT_EVENT(products);
  uint64_t t[2 * DIGITS];
  if (by_mulx)
    UNROLLED(i, DIGITS) t[i] = 0;
  t[DIGITS] = by_mulx ? add_row(true, t, a, b[0]) : digits_times(t, a, b[0], 0);
  FOR_ROWS(i, DIGITS - 1) {
    r[i] = t[i];
    FENCE;
    t[DIGITS + i + 1] = add_row(by_mulx, t + i + 1, a, b[i + 1]);
  }
  digits_copy(r + DIGITS - 1, t + DIGITS - 1, DIGITS + 1);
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

/* r = wide / R mod p. The lower half, with the multiple of p that clears it, comes to at most p. */
INLINE void reduce_by_rows(bool by_mulx, uint64_t *r, const uint64_t *wide) {
  COUNT_EVENT(reductions);
  uint64_t t[2 * DIGITS];
  digits_copy(t, wide, DIGITS);
  uint64_t next = 0;
  FOR_ROWS(i, DIGITS) {
    uint64_t multiple = t[i] * (0 - (uint64_t)MODULUS_INVERSE);
    if (by_mulx) multiple = i % 2 ? next : two_multiples(t + i, &next);
    t[DIGITS + i] = add_row(by_mulx, t + i, P_DIGITS, multiple);
  }
  if (STAYS_BELOW_2P) digits_add(r, t + DIGITS, wide + DIGITS, 0, DIGITS);
  else modular_add(r, t + DIGITS, wide + DIGITS, DIGITS);
}

OUTLINE void portable_product(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  product_by_rows(false, r, a, b);
}

OUTLINE void portable_reduce(uint64_t *r, const uint64_t *wide) { reduce_by_rows(false, r, wide); }

INLINE void portable_square(uint64_t *r, const uint64_t *a) { portable_product(r, a, a); }

#if HAS_ASSEMBLY
OUTLINE void mulx_product(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  product_by_rows(true, r, a, b);
}

OUTLINE void mulx_reduce(uint64_t *r, const uint64_t *wide) { reduce_by_rows(true, r, wide); }

/* Row i is digit i times itself and twice the digits above it. Doubling needs the spare bit. */
OUTLINE void mulx_square(uint64_t *r, const uint64_t *a) {
  if (!HAS_SPARE_BIT) return mulx_product(r, a, a);
  COUNT_EVENT(products);
  uint64_t t[2 * DIGITS], row[DIGITS];
  UNROLLED(i, DIGITS) t[i] = 0;
  UNROLLED(i, DIGITS - 2) row[i + 2] = a[i + 2] << 1 | a[i + 1] >> 63;
  UNROLLED(i, DIGITS) {
    row[i] = a[i];
    if (i + 1 < DIGITS) row[i + 1] = a[i + 1] << 1;
    t[DIGITS + i] = mulx_add_multiple(t + 2 * i, row + i, a[i], DIGITS - i);
    digits_copy(r + 2 * i, t + 2 * i, 2);
    FENCE;
  }
}

#define FASTEST(name, ...)                                                                         \
  (__builtin_expect(pairkit_mulx == MULX_PRESENT, 1) ? mulx_##name(__VA_ARGS__)                    \
                                                     : portable_##name(__VA_ARGS__))
#else
#define FASTEST(name, ...) portable_##name(__VA_ARGS__)
#endif

#define digits_product(r, a, b) FASTEST(product, r, a, b)
#define digits_square(r, a) FASTEST(square, r, a)
#define montgomery_reduce(r, wide) FASTEST(reduce, r, wide)
