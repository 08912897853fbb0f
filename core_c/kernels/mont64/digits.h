/* Rows of 64-bit digits, lowest first. Lengths are constants, so that loops unroll into chains of
 * additions with carry. Nothing else may stand inside a chain, or the carry leaves its flag. */
#pragma once

#include "../../parameters.h"
#include "mont64_tables.h"

#ifdef __x86_64__
#include <x86intrin.h>
#endif

/* A wide row holds a sum of multiples of products, in two's complement. */
enum { DIGITS = FIELD_WORDS / 2, WIDE_DIGITS = 2 * DIGITS + 1 };

static const uint64_t ZERO_DIGITS[WIDE_DIGITS];

typedef uint8_t carry_bit;

INLINE uint64_t add_with_carry(uint64_t a, uint64_t b, carry_bit *carry) {
  unsigned long long sum;
#if defined(__x86_64__)
  *carry = _addcarry_u64(*carry, a, b, &sum);
#elif defined(__SIZEOF_INT128__) && __has_builtin(__builtin_addcll)
  unsigned long long out;
  sum = __builtin_addcll(a, b, *carry, &out);
  *carry = (carry_bit)out;
#else
  /* On bits, because a comparison of digits may become a branch. */
  sum = a + b + *carry;
  *carry = (carry_bit)(((a & b) | ((a | b) & ~sum)) >> 63);
#endif
  return sum;
}

INLINE uint64_t sub_with_borrow(uint64_t a, uint64_t b, carry_bit *borrow) {
#ifdef __x86_64__
  unsigned long long difference;
  *borrow = _subborrow_u64(*borrow, a, b, &difference);
  return difference;
#else
  return ~add_with_carry(~a, b, borrow);
#endif
}

/* Returns the low digit of a b. */
INLINE uint64_t multiply_digit(uint64_t a, uint64_t b, uint64_t *high) {
#ifdef __SIZEOF_INT128__
  const __uint128_t product = (__uint128_t)a * b;
  *high = (uint64_t)(product >> 64);
  return (uint64_t)product;
#else
  const uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
  const uint64_t low = a0 * b0, first = a0 * b1 + (low >> 32), second = a1 * b0 + (uint32_t)first;
  *high = a1 * b1 + (first >> 32) + (second >> 32);
  return second << 32 | (uint32_t)low;
#endif
}

INLINE void digits_copy(uint64_t *r, const uint64_t *a, int length) {
  UNROLLED(i, length) r[i] = a[i];
}

/* For digits that leave the registers. Compilers would gather them in vectors, which is slower. */
INLINE void digits_store(volatile uint64_t *r, const uint64_t *a, int length) {
  UNROLLED(i, length) r[i] = a[i];
}

INLINE carry_bit digits_add(uint64_t *r, const uint64_t *a, const uint64_t *b, carry_bit carry,
                            int length) {
  UNROLLED(i, length) r[i] = add_with_carry(a[i], b[i], &carry);
  return carry;
}

INLINE carry_bit digits_sub(uint64_t *r, const uint64_t *a, const uint64_t *b, carry_bit borrow,
                            int length) {
  UNROLLED(i, length) r[i] = sub_with_borrow(a[i], b[i], &borrow);
  return borrow;
}

/* r = a b + addend, on DIGITS digits. Returns the digit above them. */
INLINE uint64_t digits_times(uint64_t *r, const uint64_t *a, uint64_t b, uint64_t addend) {
  uint64_t low[DIGITS], high[DIGITS];
  carry_bit carry = 0;
  UNROLLED(i, DIGITS) low[i] = multiply_digit(a[i], b, high + i);
  const bool has_addend = !__builtin_constant_p(addend) || addend;
  r[0] = has_addend ? add_with_carry(low[0], addend, &carry) : low[0];
  carry = digits_add(r + 1, low + 1, high, carry, DIGITS - 1);
  return add_with_carry(high[DIGITS - 1], 0, &carry);
}

/* r += a b, on DIGITS digits. Returns the digit above them. */
INLINE uint64_t digits_add_multiple(uint64_t *r, const uint64_t *a, uint64_t b) {
  uint64_t row[DIGITS];
  const uint64_t top = digits_times(row, a, b, 0);
  carry_bit carry = digits_add(r, r, row, 0, DIGITS);
  return add_with_carry(top, 0, &carry);
}
