/* From integers to reduced values and back, by way of digits of LIMB_BITS bits. */
#pragma once

#include "../../integers/words.h"
#include "arithmetic.h"

INLINE void binary_from_integers(lanes *digits, const integer_pair *a) {
  UNROLLED(i, BINARY_DIGITS) {
    const int at = i * LIMB_BITS;
    digits[i] = lanes_from_integers(words_bits(a->lane[0].word, FIELD_WORDS, at),
                                    words_bits(a->lane[1].word, FIELD_WORDS, at),
                                    i < BINARY_DIGITS - 1 ? LIMB_BITS : FIELD_BITS - at);
  }
}

OUTLINE void limbs_from_integers(lanes *r, const integer_pair *a) {
  lanes digits[BINARY_DIGITS + 1];
  binary_from_integers(digits, a);
  limbs_from_binary(r, digits);
}

/* A first chain of carries finds the sign, and a second adds p to a negative value. */
INLINE void binary_to_integers(integer_pair *r, operand digits, int way) {
  const uint64_t digit_mask = ((uint64_t)1 << LIMB_BITS) - 1;
  ROLLED(half, 2) {
    int64_t values[BINARY_DIGITS], sum = 0;
    UNROLLED(i, BINARY_DIGITS) {
      values[i] = lane_to_integer(((const lane *)digits)[2 * (WAYS * i + way) + half]);
      sum = (sum >> LIMB_BITS) + values[i];
    }
    const uint64_t negative = wide_mask_of((uint32_t)((uint64_t)sum >> 63));
    uint64_t wide[FIELD_WORDS / 2] = {0};
    sum = 0;
    UNROLLED(i, BINARY_DIGITS) {
      const int at = i * LIMB_BITS / 64, shift = i * LIMB_BITS % 64;
      const uint64_t mask = i < BINARY_DIGITS - 1 ? digit_mask : UINT64_MAX;
      const uint64_t of_p = words_bits(MODULUS.word, FIELD_WORDS, i * LIMB_BITS) & mask;
      sum = (sum >> LIMB_BITS) + values[i] + (int64_t)(of_p & negative);
      const uint64_t digit = (uint64_t)sum & mask;
      wide[at] |= digit << shift;
      if (shift && at + 1 < COUNT(wide)) wide[at + 1] |= digit >> (64 - shift);
    }
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "two words make a wide one");
    __builtin_memcpy(r->lane[half].word, wide, sizeof wide);
  }
}

OUTLINE void limbs_to_integers(integer_pair *r, operand a) {
  lanes room[BINARY_DIGITS];
  binary_to_integers(r, limbs_as_binary(room, a), 0);
}
