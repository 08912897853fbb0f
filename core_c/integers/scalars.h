/* Arithmetic modulo r, the order of the groups, in constant time. Operands are below the order
 * unless a comment says otherwise, and an output may be an input. */
#pragma once

#include "divsteps.h"

typedef struct {
  uint32_t word[SCALAR_WORDS];
} scalar;

static void scalar_from_bytes(scalar *r, const uint8_t *bytes) {
  words_from_bytes(r->word, SCALAR_WORDS, bytes, SCALAR_BYTES);
}

static void scalar_to_bytes(uint8_t *bytes, const scalar *a) {
  words_to_bytes(bytes, SCALAR_BYTES, a->word);
}

/* For any a. */
static uint32_t scalar_is_below_order(const scalar *a) {
  scalar difference;
  return words_sub(difference.word, a->word, ORDER, SCALAR_WORDS);
}

/* r = sum modulo the order, for a sum below 2^32 times the order. The sum is overwritten. */
OUTLINE void scalar_from_sum(scalar *r, uint32_t sum[SCALAR_WORDS + 1]) {
  /* Barrett's quotient from the top 64 bits, which is off by less than 2^-29 before rounding
   * down. So less than (1 + 2^-29) times the order remains, and the generator checks that it fits.
   */
  const uint64_t top = words_bits(sum, SCALAR_WORDS + 1, SCALAR_BITS - 32);
  const uint64_t low = (uint32_t)top, high = top >> 32;
  const uint64_t first = low * ORDER_RECIPROCAL[1] + (low * ORDER_RECIPROCAL[0] >> 32);
  const uint64_t second = high * ORDER_RECIPROCAL[0] + (uint32_t)first;
  const uint64_t quotient = (high * ORDER_RECIPROCAL[1] + (first >> 32) + (second >> 32)) >> 30;
  uint64_t owed = 0;
  ROLLED(i, SCALAR_WORDS) {
    /* Subtracts quotient times the order, by adding it to the complement. */
    owed += quotient * ORDER[i] + (uint32_t)~sum[i];
    sum[i] = ~(uint32_t)owed;
    owed >>= 32;
  }

  const uint32_t borrow = words_sub(r->word, sum, ORDER, SCALAR_WORDS);
  words_add_masked(r->word, ORDER, mask_of(borrow), SCALAR_WORDS);
}

/* r = x a + y b, for x + y <= 2^32 and any a and b that keep this sum below 2^32 times the order.
 */
OUTLINE void scalar_combine(scalar *r, const scalar *a, uint32_t x, const scalar *b, uint32_t y) {
  uint32_t sum[SCALAR_WORDS + 1];
  uint64_t carry = 0;
  ROLLED(i, SCALAR_WORDS) {
    carry += (uint64_t)x * a->word[i] + (uint64_t)y * b->word[i];
    sum[i] = (uint32_t)carry;
    carry >>= 32;
  }
  sum[SCALAR_WORDS] = (uint32_t)carry;
  scalar_from_sum(r, sum);
}

/* SCALAR_BYTES bytes, modulo the order. */
static void scalar_read(scalar *r, const uint8_t *bytes) {
  scalar_from_bytes(r, bytes);
  scalar_combine(r, r, 1, r, 0);
}

static void scalar_reduce(scalar *r, const uint8_t *bytes, size_t length) {
  /* Fewer bytes than the order has need no reduction. The rest come three at a time. */
  size_t i = length < SCALAR_BYTES ? length : SCALAR_BYTES - 3 + (length - SCALAR_BYTES) % 3;
  words_from_bytes(r->word, SCALAR_WORDS, bytes, (int)i);
  for (; i < length; i += 3) {
    const uint32_t piece = (uint32_t)bytes[i] << 16 | (uint32_t)bytes[i + 1] << 8 | bytes[i + 2];
    scalar_combine(r, r, 1 << 24, &(scalar){{piece}}, 1);
  }
}

static void scalar_add(scalar *r, const scalar *a, const scalar *b) {
  scalar_combine(r, a, 1, b, 1);
}

static void scalar_subtract(scalar *r, const scalar *a, const scalar *b) {
  const uint32_t borrow = words_sub(r->word, a->word, b->word, SCALAR_WORDS);
  words_add_masked(r->word, ORDER, mask_of(borrow), SCALAR_WORDS);
}

static void scalar_negate(scalar *r, const scalar *a) { scalar_subtract(r, &(scalar){{0}}, a); }

/* Horner's rule on the digits of b, which may be the order or more. */
static void scalar_multiply(scalar *r, const scalar *a, const scalar *b) {
  enum { DIGIT_BITS = 31 };
  const uint32_t radix = 1u << DIGIT_BITS;
  scalar product = {{0}};
  for (int digit = 32 * SCALAR_WORDS / DIGIT_BITS; digit >= 0; digit--) {
    const uint64_t bits = words_bits(b->word, SCALAR_WORDS, digit * DIGIT_BITS);
    scalar_combine(&product, &product, radix, a, (uint32_t)bits % radix);
  }
  *r = product;
}

/* The inverse of 0 is 0. */
static void scalar_invert(scalar *a) {
  _Static_assert(SCALAR_BITS <= FIELD_BITS, "words_invert has room for the order");
  static const odd_modulus order = {ORDER, SCALAR_WORDS, BATCHES_FOR(SCALAR_BITS), ORDER_INVERSE};
  words_invert(a->word, &order);
}
