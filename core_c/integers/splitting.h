/* Splitting a scalar along an endomorphism, and the digits of its parts. Constant time. */
#pragma once

#include "scalars.h"

typedef struct {
  uint32_t magnitude[PART_WORDS];
  uint32_t negative;
} scalar_part;

/* Short parts whose sum of parts[i] eigenvalue^i is the scalar modulo r: (k, 0, ...) less a nearby
 * vector of the lattice, found by Babai's rounding. */
OUTLINE void scalar_split(scalar_part *parts, const lattice *l, const uint8_t *bytes) {
  enum { FRACTION = SCALAR_WORDS + 1 };
  uint32_t k[FRACTION];
  words_from_bytes(k, FRACTION, bytes, SCALAR_BYTES);
  uint32_t nearby[COUNT(l->basis)][2 * PART_WORDS] = {{0}}; /* only the lower halves count */
  ROLLED(i, l->dimension) {
    uint32_t multiple[2 * FRACTION] = {[FRACTION - 1] = 1u << 31};
    words_add_product(multiple, l->reciprocal[i], FRACTION, k, FRACTION);
    ROLLED(j, l->dimension) {
      words_add_product(nearby[j], l->basis[i][j], PART_WORDS, multiple + FRACTION, PART_WORDS);
    }
  }
  ROLLED(j, l->dimension) {
    uint32_t *part = parts[j].magnitude;
    words_sub(part, k, nearby[j], PART_WORDS);
    parts[j].negative = part[PART_WORDS - 1] >> 31;
    words_negate_if(part, parts[j].negative, PART_WORDS);
    ROLLED(w, PART_WORDS) k[w] = 0;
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
