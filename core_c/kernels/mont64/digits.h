/* Rows of 64-bit digits, lowest first. */
#pragma once

/* Returns the low digit of a b + c + *carry, and leaves the high one in *carry. */
INLINE uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c, uint64_t *carry) {
#ifdef __SIZEOF_INT128__
  const __uint128_t sum = (__uint128_t)a * b + c + *carry;
  *carry = (uint64_t)(sum >> 64);
  return (uint64_t)sum;
#else
  const uint64_t a0 = (uint32_t)a, a1 = a >> 32, b0 = (uint32_t)b, b1 = b >> 32;
  const uint64_t low = a0 * b0 + (uint32_t)c + (uint32_t)*carry;
  const uint64_t first = a0 * b1 + (c >> 32) + (low >> 32);
  const uint64_t second = a1 * b0 + (*carry >> 32) + (uint32_t)first;
  *carry = a1 * b1 + (first >> 32) + (second >> 32);
  return second << 32 | (uint32_t)low;
#endif
}

INLINE void digits_copy(uint64_t *r, const uint64_t *a, int length) {
  for (int i = 0; i < length; i++) r[i] = a[i];
}

/* r = a + (b & mask). Returns the carry. */
INLINE uint32_t digits_add(uint64_t *r, const uint64_t *a, const uint64_t *b, uint64_t mask,
                           int length) {
  uint64_t carry = 0;
  for (int i = 0; i < length; i++) r[i] = multiply_add(a[i], 1, b[i] & mask, &carry);
  return (uint32_t)carry;
}

/* Returns the borrow. */
INLINE uint32_t digits_sub(uint64_t *r, const uint64_t *a, const uint64_t *b, int length) {
  uint64_t carry = 1;
  for (int i = 0; i < length; i++) r[i] = multiply_add(a[i], 1, ~b[i], &carry);
  return (uint32_t)carry ^ 1;
}

/* Takes a value below 2p, whose top bit is `overflow`, to below p. */
INLINE void subtract_excess(uint64_t *r, uint32_t overflow) {
  const uint32_t borrow = digits_sub(r, r, P_DIGITS, DIGITS);
  digits_add(r, r, P_DIGITS, wide_mask_of(borrow & ~overflow), DIGITS);
}

/* These two work modulo p on DIGITS digits, and modulo p R on twice as many. */
static void modular_add(uint64_t *r, const uint64_t *a, const uint64_t *b, int length) {
  subtract_excess(r + length - DIGITS, digits_add(r, a, b, UINT64_MAX, length));
}

static void modular_sub(uint64_t *r, const uint64_t *a, const uint64_t *b, int length) {
  const uint64_t mask = wide_mask_of(digits_sub(r, a, b, length));
  digits_add(r + length - DIGITS, r + length - DIGITS, P_DIGITS, mask, DIGITS);
}

static void digits_product(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  UNROLLED(i, DIGITS) {
    uint64_t carry = 0;
    UNROLLED(j, DIGITS) r[i + j] = multiply_add(a[i], b[j], i ? r[i + j] : 0, &carry);
    r[i + DIGITS] = carry;
  }
}

/* r = wide / R mod p, for wide < p R. Destroys wide. */
static void montgomery_reduce(uint64_t *r, uint64_t *wide) {
  uint64_t carries[DIGITS]; /* they land in the upper half, which chooses no multiple */
  UNROLLED(i, DIGITS) {
    const uint64_t multiple = 0 - wide[i] * MODULUS_INVERSE;
    carries[i] = 0;
    UNROLLED(j, DIGITS) wide[i + j] = multiply_add(multiple, P_DIGITS[j], wide[i + j], &carries[i]);
  }
  subtract_excess(r, digits_add(r, wide + DIGITS, carries, UINT64_MAX, DIGITS));
}
