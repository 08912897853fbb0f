/* The kernel interface on doubles. The plain and the fused kernel differ in how they sum a column
 * of products, and in their reduction. */
#pragma once

#include "../../integers/words.h"
#include "digits.h"

#ifdef KERNEL_FUSED
#include "fused.h"
#else
#include "plain.h"
#endif

#include "products.h"

static void fp2_wide_add(fp2_wide *r, const fp2 *a, int multiple) {
  const lanes factor = lanes_of(multiple, multiple);
  FOR_LIMBS(i) r->column[i] = lanes_madd(a->limb[i], factor, r->column[i]);
}

__attribute__((noinline)) static void fp2_sum_carry(fp2_sum *list, int count) {
  ROLLED(k, count) carry_once(list[k].limb, LIMBS);
}

__attribute__((noinline)) static void fp2_wide_carry(fp2_wide *list, int count) {
  ROLLED(k, count) carry_once(list[k].column, COLUMNS);
}

/* Subtracts the multiple of p that the top two limbs show, and carries. */
__attribute__((noinline)) static void fp2_settle(fp2 *r, const fp2_sum *a) {
  const radix k = load_radix();
  const lanes top = lanes_madd_rounded(a->limb[LIMBS - 2], k.inverse, a->limb[LIMBS - 1]);
  const lanes quotient = lanes_nearest(lanes_madd_rounded(top, named(TOP_OVER_P), lanes_nothing()));
  lanes previous = lanes_nothing(), digit;
  ROLLED(i, LIMBS - 1) {
    const lanes carry = split(&digit, lanes_madd(quotient, entry(MINUS_P, i), a->limb[i]), k);
    r->limb[i] = lanes_summarised(add(digit, previous));
    previous = carry;
  }
  const lanes last = lanes_madd(quotient, entry(MINUS_P, LIMBS - 1), a->limb[LIMBS - 1]);
  r->limb[LIMBS - 1] = lanes_summarised(add(last, previous));
}

__attribute__((noinline)) static void fp2_select(fp2 *r, lane_set chosen, const fp2 *a,
                                                 const fp2 *b) {
  UNROLLED(i, LIMBS) r->limb[i] = lanes_select(chosen, a->limb[i], b->limb[i]);
}

/* A sum of squares is zero only if each term is, however it is rounded. */
static lane_set fp2_zero_lanes(const fp2 *a) {
  lanes sum = named(ZERO);
  FOR_LIMBS(i) {
    const lanes value = lanes_summarised(a->limb[i]);
    sum = lanes_madd_rounded(value, value, sum);
  }
  return lanes_zero_set(sum);
}

__attribute__((noinline)) static void fp2_from_integers(fp2 *r, const integer_pair *a) {
  fp2_sum digits;
  UNROLLED(i, LIMBS) {
    const int at = i * LIMB_BITS;
    digits.limb[i] = lanes_from_integers(words_bits(a->lane[0].word, FIELD_WORDS, at),
                                         words_bits(a->lane[1].word, FIELD_WORDS, at),
                                         i < LIMBS - 1 ? LIMB_BITS : FIELD_BITS - at);
  }
  fp2_settle(r, &digits);
}

__attribute__((noinline)) static void fp2_to_integers(integer_pair *r, const fp2 *a) {
  ROLLED(half, 2) {
    const lane *limbs = (const lane *)a->limb + half;
    uint32_t *words = r->lane[half].word;
    /* A limb goes in as two pieces, so that no shift overflows. */
    int64_t pending = 0, next = 0;
    int i = 0;
    UNROLLED(w, FIELD_WORDS) {
      UNROLLED(attempt, 2) {
        const int shift = i * LIMB_BITS - 32 * w;
        if (i == LIMBS || shift >= 32) continue;
        const int64_t value = lane_to_integer(limbs[2 * i++]);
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
