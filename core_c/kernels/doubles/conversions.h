/* Into the bound of a stored value, and between it and integers. */
#pragma once

#include "../../integers/words.h"

/* Subtracts the multiple of p that the top two limbs show, and carries. */
OUTLINE void settle_limbs(lanes *r, operand a) {
  const radix k = load_radix();
  const lanes top = lanes_madd_rounded(a[LIMBS - 2], k.inverse, a[LIMBS - 1]);
  const lanes quotient = lanes_nearest(lanes_madd_rounded(top, named(TOP_OVER_P), lanes_nothing()));
  lanes previous = lanes_nothing(), digit;
  ROLLED(i, LIMBS - 1) {
    const lanes carry = split(&digit, lanes_madd(quotient, entry(MINUS_P, i), a[i]), k);
    r[i] = lanes_summarised(add(digit, previous));
    previous = carry;
  }
  const lanes last = lanes_madd(quotient, entry(MINUS_P, LIMBS - 1), a[LIMBS - 1]);
  r[LIMBS - 1] = lanes_summarised(add(last, previous));
}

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
  settle_limbs(r, digits);
}

OUTLINE void limbs_to_integers(integer_pair *r, operand a) {
  ROLLED(half, 2) {
    const lane *limbs = (const lane *)a + half;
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
