/* limbs/conversions.h for a different integer in each lane of each side. The integers come as
 * vectors of their 64-bit words, lowest first. */
#pragma once

#include "../limbs/conversions.h"

typedef int64_t lane_integers __attribute__((vector_size(sizeof(lanes))));

enum { LONG_WORDS = FIELD_WORDS / 2 };

INLINE uint64_t limb_mask(int i) { return i < LIMBS - 1 ? ((uint64_t)1 << LIMB_BITS) - 1 : ~0ull; }

INLINE void duo_from_words(duo *r, const lane_bits words[LONG_WORDS]) {
  const lanes offset = lanes_of(0x1p52, 0x1p52);
  lanes digits[LIMBS];
  UNROLLED(i, LIMBS) {
    const int at = i * LIMB_BITS / 64, shift = i * LIMB_BITS % 64;
    lane_bits bits = words[at] >> shift;
    if (shift + LIMB_BITS > 64 && at + 1 < LONG_WORDS) bits |= words[at + 1] << (64 - shift);
    digits[i] = (lanes)((bits & limb_mask(i)) | (lane_bits)offset) - offset;
  }
  limbs_from_binary(r->limb, digits);
}

INLINE void duo_to_words(lane_bits words[LONG_WORDS], const duo *a) {
  const lanes offset = lanes_of(0x1.8p52, 0x1.8p52);
  lane_integers values[LIMBS], sum = {0};
  UNROLLED(i, LIMBS) {
    values[i] = (lane_integers)(a->limb[i] + offset) - (lane_integers)offset;
    sum = (sum >> LIMB_BITS) + values[i];
  }
  const lane_integers negative = sum >> 63;
  UNROLLED(i, LONG_WORDS) words[i] = (lane_bits){0};
  sum = (lane_integers){0};
  UNROLLED(i, LIMBS) {
    const int at = i * LIMB_BITS / 64, shift = i * LIMB_BITS % 64;
    const uint64_t of_p = words_bits(MODULUS.word, FIELD_WORDS, i * LIMB_BITS) & limb_mask(i);
    sum = (sum >> LIMB_BITS) + values[i] + (negative & (int64_t)of_p);
    const lane_bits digit = (lane_bits)sum & limb_mask(i);
    words[at] |= digit << shift;
    if (shift + LIMB_BITS > 64 && at + 1 < LONG_WORDS) words[at + 1] |= digit >> (64 - shift);
  }
}
