/* Products of several digits by one. `by_mulx` is a constant, which chooses between the rows of
 * digits.h and those of x86_64.h. */
#pragma once

#include "x86_64.h"

/* Calls an inlined function whose first parameter is by_mulx. */
#define WITH_FASTEST_ROWS(function, ...)                                                           \
  (has_mulx() ? function(true, __VA_ARGS__) : function(false, __VA_ARGS__))

/* r = a b on DIGITS digits, and r += a b. Each returns the digit above them. */
INLINE uint64_t first_row(bool by_mulx, uint64_t *r, const uint64_t *a, uint64_t b) {
#if HAS_ASSEMBLY
  if (by_mulx) return mulx_multiple(r, a, b, DIGITS);
#endif
  (void)by_mulx;
  return digits_times(r, a, b, 0);
}

INLINE uint64_t add_row(bool by_mulx, uint64_t *r, const uint64_t *a, uint64_t b) {
#if HAS_ASSEMBLY
  if (by_mulx) return mulx_add_multiple(r, a, b, DIGITS);
#endif
  (void)by_mulx;
  return digits_add_multiple(r, a, b);
}

/* r = a b on a wide row. */
INLINE void wide_row(bool by_mulx, uint64_t *r, const uint64_t *a, uint64_t b) {
#if HAS_ASSEMBLY
  if (by_mulx) return mulx_wide_multiple(r, a, b);
#endif
  (void)by_mulx;
  const uint64_t carry = digits_times(r + DIGITS, a + DIGITS, b, digits_times(r, a, b, 0));
  r[2 * DIGITS] = a[2 * DIGITS] * b + carry;
}
