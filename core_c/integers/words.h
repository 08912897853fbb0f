/* Integers as rows of 32-bit words, lowest first. In constant time, unless a comment says
 * otherwise. */
#pragma once

#include "../compiler.h"

/* The 64 bits from a public position on, with zeros past the end. */
INLINE uint64_t words_bits(const uint32_t *a, int length, int position) {
  const int at = position / 32, shift = position % 32;
  uint64_t bits = at < length ? a[at] : 0;
  if (at + 1 < length) bits |= (uint64_t)a[at + 1] << 32;
  bits >>= shift;
  if (at + 2 < length && shift) bits |= (uint64_t)a[at + 2] << (64 - shift);
  return bits;
}

/* r += a & mask. Returns the carry. */
static inline uint32_t words_add_masked(uint32_t *r, const uint32_t *a, uint32_t mask, int length) {
  uint64_t carry = 0;
  ROLLED(i, length) {
    carry += (uint64_t)r[i] + (a[i] & mask);
    r[i] = (uint32_t)carry;
    carry >>= 32;
  }
  return (uint32_t)carry;
}

/* r = a - b. Returns the borrow, which says whether a < b. */
static inline uint32_t words_sub(uint32_t *r, const uint32_t *a, const uint32_t *b, int length) {
  int64_t borrow = 0;
  ROLLED(i, length) {
    borrow += (int64_t)a[i] - b[i];
    r[i] = (uint32_t)borrow;
    borrow >>= 32;
  }
  return (uint32_t)borrow & 1;
}

/* r = a b + the first b_length words of r. It has a_length + b_length words, of which the
 * others start as 0. The time shows which words of a are 0. */
INLINE void words_add_product(uint32_t *r, const uint32_t *a, int a_length, const uint32_t *b,
                              int b_length) {
  ROLLED(i, a_length) {
    const uint64_t word = a[i];
    uint64_t carry = 0;
    if (!word) continue;
    UNROLLED(j, b_length) {
      carry += word * b[j] + r[i + j];
      r[i + j] = (uint32_t)carry;
      carry >>= 32;
    }
    r[i + b_length] = (uint32_t)carry;
  }
}

static inline void words_negate_if(uint32_t *r, uint32_t negative, int length) {
  const uint32_t mask = mask_of(negative);
  uint64_t carry = negative;
  ROLLED(i, length) {
    carry += r[i] ^ mask;
    r[i] = (uint32_t)carry;
    carry >>= 32;
  }
}

static inline uint32_t words_are_zero(const uint32_t *a, int length) {
  uint32_t any = 0;
  ROLLED(i, length) any |= a[i];
  return word_is_zero(any);
}

/* From big-endian bytes, of which there are at most 4 length. */
static inline void words_from_bytes(uint32_t *r, int length, const uint8_t *bytes, int size) {
  ROLLED(i, length) {
    uint32_t word = 0;
    UNROLLED(j, 4) {
      if (4 * i + j < size || size == 4 * length)
        word |= (uint32_t)bytes[size - 1 - 4 * i - j] << 8 * j;
    }
    r[i] = word;
  }
}

static inline void words_to_bytes(uint8_t *bytes, int size, const uint32_t *a) {
  ROLLED(i, (size + 3) / 4) {
    const uint32_t word = a[i];
    UNROLLED(j, 4) {
      if (4 * i + j < size || size % 4 == 0) bytes[size - 1 - 4 * i - j] = (uint8_t)(word >> 8 * j);
    }
  }
}
