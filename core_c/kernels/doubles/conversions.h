/* From integers to reduced values and back, by way of LIMBS digits of LIMB_BITS bits. */
#pragma once

#include "../../integers/words.h"
#include "arithmetic.h"

/* A sum of squares is zero only if each term is, however it is rounded. */
static lane_set zero_lanes_of_limbs(operand a) {
  lanes sum = named(ZERO);
  ROLLED(i, LIMBS) {
    const lanes value = lanes_summarised(a[i]);
    sum = lanes_madd_rounded(value, value, sum);
  }
  return lanes_zero_set(sum) & ALL_LANES;
}

OUTLINE void limbs_from_integers(lanes *r, const integer_pair *a) {
  lanes digits[LIMBS];
  UNROLLED(i, LIMBS) {
    const int at = i * LIMB_BITS;
    digits[i] = lanes_from_integers(words_bits(a->lane[0].word, FIELD_WORDS, at),
                                    words_bits(a->lane[1].word, FIELD_WORDS, at),
                                    i < LIMBS - 1 ? LIMB_BITS : FIELD_BITS - at);
  }
  limbs_from_binary(r, digits);
}

OUTLINE void limbs_to_integers(integer_pair *r, operand a) {
  lanes room[LIMBS];
  const operand digits = limbs_as_binary(room, a);
  ROLLED(half, 2) {
    const lane *limbs = (const lane *)digits + half;
    uint32_t *words = r->lane[half].word;
    /* A limb goes in as two pieces, so that no shift overflows. */
    int64_t pending = 0, next = 0;
    int i = 0;
    UNROLLED(w, FIELD_WORDS) {
      UNROLLED(attempt, 2) {
        const int shift = i * LIMB_BITS - 32 * w;
        if (i == LIMBS || shift >= 32) continue;
        const int64_t value = lane_to_integer(limbs[2 * WAYS * i++]);
        pending += (uint32_t)((uint64_t)value << shift);
        next += value >> (32 - shift);
      }
      words[w] = (uint32_t)pending;
      pending = (pending >> 32) + next;
      next = 0;
    }
    words_add_masked(words, MODULUS.word, mask_of((uint32_t)pending & 1), FIELD_WORDS);
  }
}
