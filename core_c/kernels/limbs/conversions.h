/* From integers to reduced values and back, by way of digits of LIMB_BITS bits. All lanes go at
 * once: `words` are vectors of the integers' 64-bit words, lowest first. */
#pragma once

#include "../../integers/words.h"
#include "arithmetic.h"

enum { LONG_WORDS = FIELD_WORDS / 2, TOP_DIGIT = BINARY_DIGITS - 1 };

INLINE int digit_bits(int i) { return i < TOP_DIGIT ? LIMB_BITS : FIELD_BITS - i * LIMB_BITS; }
INLINE uint64_t digit_mask(int i) { return ((uint64_t)1 << digit_bits(i)) - 1; }

INLINE void limbs_from_words(lanes *r, const lane_bits words[LONG_WORDS]) {
  const lane_bits mask = bits_in_all(digit_mask(0));
  const lanes bias = lanes_bias();
  lanes digits[BINARY_DIGITS];
  UNROLLED(i, BINARY_DIGITS) {
    const int at = i * LIMB_BITS / 64, shift = i * LIMB_BITS % 64;
    lane_bits bits = words[at] >> shift;
    if (shift + digit_bits(i) > 64) bits |= words[at + 1] << (64 - shift);
    bits = i < TOP_DIGIT ? bits & mask : bits & digit_mask(i);
    digits[i] = lanes_from_bits(bits, digit_bits(i), bias);
  }
  limbs_from_binary(r, digits);
}

/* A first chain of carries finds the sign, and a second adds p to a negative value. Each sum holds
 * LANE_BIAS, since few instruction sets shift signed 64-bit lanes. */
INLINE void limbs_to_words(lane_bits words[LONG_WORDS], operand a) {
  lanes room[BINARY_DIGITS];
  const operand digits = limbs_as_binary(room, a);
  const lanes bias = lanes_bias();
  const lane_bits carried_bias = bits_in_all(LANE_BIAS >> LIMB_BITS);
  lane_bits values_room[BINARY_DIGITS], *const values = (lane_bits *)opaque_address(values_room),
                                               sum;
  UNROLLED(i, BINARY_DIGITS) {
    const lane_bits biased = lanes_to_bits(digits[i], bias);
    const lane_bits value = values[i] = i ? biased - carried_bias : biased;
    sum = opaque_bits(i ? (sum >> LIMB_BITS) + value : value);
    FENCE;
  }
  const lane_bits negative = opaque_bits(-((sum - LANE_BIAS) >> 63)),
                  mask = bits_in_all(digit_mask(0));
  UNROLLED(i, LONG_WORDS) words[i] = bits_of(0, 0);
  UNROLLED(i, BINARY_DIGITS) {
    const int at = i * LIMB_BITS / 64, shift = i * LIMB_BITS % 64;
    const uint64_t of_p = words_bits(MODULUS.word, FIELD_WORDS, i * LIMB_BITS) & digit_mask(i);
    const lane_bits term = values[i] + (negative & of_p);
    sum = i ? (sum >> LIMB_BITS) + term : term;
    const lane_bits digit = i < TOP_DIGIT ? sum & mask : sum & digit_mask(i);
    words[at] |= digit << shift;
    if (shift + digit_bits(i) > 64) words[at + 1] |= digit >> (64 - shift);
  }
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "two words make a long one");

/* One pair of integers for each way. The last of `count` fills the ways that are left. */
INLINE void limbs_from_integer_list(lanes *r, const integer_pair *list, int count) {
  lane_bits words[LONG_WORDS];
  UNROLLED(i, LONG_WORDS) {
    lane_bits all = bits_of(0, 0);
    UNROLLED(k, 2 * WAYS) {
      uint64_t word;
      __builtin_memcpy(&word, list[min_int(k / 2, count - 1)].lane[k % 2].word + 2 * i,
                       sizeof word);
      all[k] = word;
    }
    words[i] = all;
  }
  limbs_from_words(r, words);
}

/* Writes the first min(count, WAYS) ways. */
INLINE void limbs_to_integer_list(integer_pair *list, operand a, int count) {
  lane_bits words[LONG_WORDS];
  limbs_to_words(words, a);
  UNROLLED(k, 2 * WAYS) {
    if (k / 2 >= count) break;
    UNROLLED(i, LONG_WORDS) {
      const uint64_t word = words[i][k];
      __builtin_memcpy(list[k / 2].lane[k % 2].word + 2 * i, &word, sizeof word);
    }
  }
}

OUTLINE void limbs_from_integers(lanes *r, const integer_pair *a) {
  limbs_from_integer_list(r, a, 1);
}
OUTLINE void limbs_to_integers(integer_pair *r, operand a) { limbs_to_integer_list(r, a, 1); }
