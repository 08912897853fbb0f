/* The plain kernel: limbs of about 22 bits, whose products and sums are integers below 2^53. */
#pragma once

#include "binary.h"
#include "tally.h"

enum {
  STRIP_WIDTH = 6,            /* limbs of each factor in registers, of which x86-64 has 16 */
  FOLDED_PAIRS = 4,           /* pairs of columns in registers */
  CHAINS = LIMBS < 16 ? 3 : 4 /* of carries, side by side */
};

/* Carries `length` columns, less a multiple of p if there is a quotient, and returns the last
 * carry. One long chain would leave the processor idle, so several short ones take turns. Then the
 * first digit of each takes in the carry of the chain below, with a second split. */
INLINE lanes carry_in_chains(lanes *digits, const lanes *columns, int length,
                             const lanes *quotient) {
  const radix k = load_radix();
  lanes carry[CHAINS], first[CHAINS], digit;
  UNROLLED(step, (length + CHAINS - 1) / CHAINS)
    UNROLLED(c, CHAINS) {
      const int j = length * c / CHAINS + step;
      if (j >= length * (c + 1) / CHAINS) continue;
      const lanes value = quotient ? lanes_madd(*quotient, entry(MINUS_P, j), columns[j])
                                   : lanes_summarised(columns[j]);
      carry[c] = split(&digit, step ? add(value, carry[c]) : value, k);
      if (c && !step) first[c] = lanes_pinned(digit);
      else digits[j] = lanes_summarised(digit);
      FENCE;
    }
  UNROLLED(c, CHAINS - 1) {
    lanes *start = digits + length * (c + 1) / CHAINS;
    const lanes late = split(&digit, add(first[c + 1], carry[c]), k);
    start[0] = lanes_summarised(digit);
    start[1] = lanes_summarised(add(start[1], late));
  }
  return carry[CHAINS - 1];
}

/* Adds the sum of upper[h] FOLD[h] to some pairs of columns. An entry of FOLD holds two limbs, and
 * meets each digit both ways round, which halves the loads. */
INLINE void fold_pairs(lanes *w, const lanes *upper, int at, int width) {
  const lane_constant *row = opaque_address(&FOLD[0][at]);
  lanes straight[FOLDED_PAIRS], crossed[FOLDED_PAIRS];
  UNROLLED(i, width) straight[i] = crossed[i] = named(ZERO);
  ROLLED(h, LIMBS) {
    const lanes digit = upper[h], swapped = swap(digit);
    UNROLLED(i, width) {
      straight[i] = lanes_madd(digit, lanes_load(row + i), straight[i]);
      crossed[i] = lanes_madd(swapped, lanes_load(row + i), crossed[i]);
    }
    row += COUNT(FOLD[0]);
  }
  UNROLLED(i, width) {
    lanes *pair = w + 2 * (at + i);
    pair[0] = add(lanes_summarised(pair[0]), firsts(straight[i], crossed[i]));
    pair[1] = add(lanes_summarised(pair[1]), seconds(crossed[i], straight[i]));
    FENCE;
  }
}

/* The same for an odd last column, whose limb stands twice in its entry. */
INLINE lanes fold_last(lanes sum, const lanes *upper) {
  const lane_constant *row = opaque_address(&FOLD[0][LIMBS / 2]);
  ROLLED(h, LIMBS) sum = lanes_madd(upper[h], lanes_load(row + h * COUNT(FOLD[0])), sum);
  return sum;
}

/* The multiple of p that the top three of LIMBS columns show. */
INLINE lanes quotient_of(const lanes *top) {
  const lanes inverse = named(RADIX_INVERSE);
  const lanes second = lanes_madd_rounded(top[-2], inverse, top[-1]);
  const lanes estimate = lanes_madd_rounded(second, inverse, top[0]);
  return lanes_nearest(lanes_madd_rounded(estimate, named(TOP_OVER_P), lanes_nothing()));
}

INLINE void subtract_and_carry(lanes *r, const lanes *w, lanes quotient) {
  const lanes carry = carry_in_chains(r, w, LIMBS - 1, &quotient);
  const lanes last = lanes_madd(quotient, entry(MINUS_P, LIMBS - 1), w[LIMBS - 1]);
  r[LIMBS - 1] = lanes_summarised(add(last, carry));
}

/* For LIMBS columns. */
INLINE void reduce_short_columns(lanes *r, const lanes *w) {
  subtract_and_carry(r, w, quotient_of(w + LIMBS - 1));
}

/* Carries the upper columns, folds them down, subtracts the multiple of p that the top limbs show,
 * and carries again. The top strip comes first, so that nothing waits for that multiple. */
OUTLINE void reduce_columns(lanes *r, lanes *w) {
  enum { PAIRS = LIMBS / 2, STRIPS = (PAIRS + FOLDED_PAIRS - 1) / FOLDED_PAIRS };
  lanes room[LIMBS + 1], *const digits = (lanes *)opaque_address(room), *const top = w + LIMBS - 1;
  digits[LIMBS] = lanes_summarised(carry_in_chains(digits, top, LIMBS, NULL));
  *top = LIMBS % 2 ? fold_last(digits[0], digits + 1) : digits[0];
  FENCE;
  UNROLLED(back, STRIPS) {
    const int strip = STRIPS - 1 - back, at = PAIRS * strip / STRIPS;
    fold_pairs(w, digits + 1, at, PAIRS * (strip + 1) / STRIPS - at);
    if (back) continue;
    digits[0] = quotient_of(top);
    FENCE;
  }
  subtract_and_carry(r, w, digits[0]);
}
