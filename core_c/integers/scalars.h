/* Scalars: arithmetic modulo r, and splitting along an endomorphism. All in constant time. */
#pragma once

#include "../parameters.h"
#include "words.h"

typedef struct {
  uint32_t word[SCALAR_WORDS];
} scalar;

static void scalar_from_bytes(scalar *r, const uint8_t *bytes) {
  words_from_bytes(r->word, SCALAR_WORDS, bytes, SCALAR_BYTES);
}

/* r = r factor + a mod the order, for r and a below it: a step of Horner's rule. */
OUTLINE void scalar_multiply_add(scalar *r, uint32_t factor, const scalar *a) {
  uint32_t sum[SCALAR_WORDS + 1];
  uint64_t carry = 0;
  ROLLED(i, SCALAR_WORDS) {
    carry += (uint64_t)factor * r->word[i] + a->word[i];
    sum[i] = (uint32_t)carry;
    carry >>= 32;
  }
  sum[SCALAR_WORDS] = (uint32_t)carry;

  /* Barrett's quotient from the top 64 bits, which is off by less than 2^-29 before rounding
   * down. So less than (1 + 2^-29) times the order remains, and the generator checks that it fits.
   */
  const uint64_t top = words_bits(sum, COUNT(sum), SCALAR_BITS - 32);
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

static void scalar_reduce(scalar *r, const uint8_t *bytes, size_t length) {
  *r = (scalar){{0}};
  uint32_t piece = 0; /* three bytes, or fewer at the start */
  for (size_t i = 0; i < length; i++) {
    piece = piece << 8 | bytes[i];
    if ((length - 1 - i) % 3) continue;
    scalar_multiply_add(r, 1 << 24, &(scalar){{piece}});
    piece = 0;
  }
}

typedef struct {
  uint32_t magnitude[PART_WORDS];
  uint32_t negative;
} scalar_part;

/* Short parts whose sum of parts[i] eigenvalue^i is the scalar modulo r: (k, 0, ...) less a nearby
 * vector of the lattice, found by Babai's rounding. */
OUTLINE void scalar_split(scalar_part *parts, const lattice *l, const uint8_t *bytes) {
  enum { FRACTION = SCALAR_WORDS + 1 };
  scalar k;
  scalar_from_bytes(&k, bytes);
  ROLLED(j, l->dimension) parts[j] = (scalar_part){{0}, 0};
  ROLLED(i, l->dimension) {
    uint32_t multiple[FRACTION + PART_WORDS] = {[FRACTION - 1] = 1u << 31};
    words_add_product(multiple, COUNT(multiple), k.word, SCALAR_WORDS, l->reciprocal[i], FRACTION);
    ROLLED(j, l->dimension) {
      words_add_product(parts[j].magnitude, PART_WORDS, multiple + FRACTION, PART_WORDS,
                        l->basis[i][j], PART_WORDS);
    }
  }
  ROLLED(j, l->dimension) {
    uint32_t *part = parts[j].magnitude;
    words_sub(part, k.word, part, PART_WORDS);
    parts[j].negative = part[PART_WORDS - 1] >> 31;
    words_negate_if(part, parts[j].negative, PART_WORDS);
    k = (scalar){{0}};
  }
}

/* Booth's digit of this window, from -2^(width - 1) to 2^(width - 1), with the part's sign.
 * There are bits / width + 1 windows. */
static inline int32_t scalar_digit(const scalar_part *part, int window, int width) {
  const uint64_t bits = window ? words_bits(part->magnitude, PART_WORDS, window * width - 1)
                               : (uint64_t)part->magnitude[0] << 1;
  const int32_t value = (int32_t)(bits & ((2u << width) - 1));
  const int32_t digit = ((value + 1) >> 1) - (value >> width << width);
  const int32_t sign = (int32_t)mask_of(part->negative);
  return (digit ^ sign) - sign;
}
