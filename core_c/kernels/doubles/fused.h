/* The fused kernel: limbs of about 43 bits. Two multiply-adds split a product exactly into a high
 * and a low part, which is right only where the multiply-add rounds once. */
#pragma once

/* Limbs of each factor in registers, of which x86-64 has 16. */
enum { STRIP_WIDTH = 5 };

/* The running sum of one column is high - offset + low, where high is a multiple of the radix. */
typedef struct {
  lanes offset, high, low;
} tally;

INLINE tally tally_start(lanes value) {
  const lanes offset = named(HIGH_OFFSET);
  return (tally){offset, offset, value};
}

INLINE void tally_add(tally *t, lanes x, lanes y) {
  const lanes high = lanes_madd_rounded(x, y, t->high);
  t->low = add(t->low, lanes_madd(x, y, sub(t->high, high)));
  t->high = high;
}

INLINE lanes tally_high(tally t) { return sub(t.high, t.offset); }

/* A column is its own low part and the high part of the one below it, if there is one. */
INLINE lanes tally_finish(tally t, const tally *below) {
  return below ? lanes_madd(tally_high(*below), named(RADIX_INVERSE), t.low) : t.low;
}

/* The lowest upper digit is only as many bits above p as the limbs have to spare. If the quotient
 * can take it in and stay below 2^49, where its estimate is still good, that digit needs no row. */
enum { FIRST_ROW = (LIMBS + 1) * LIMB_BITS - FIELD_BITS <= 49 };

/* Carries the upper columns and folds them down with the rows of FOLD. The multiple of p to
 * subtract is estimated first, and folded in as one more row. Carries are small here, so no carry
 * waits for another. */
OUTLINE void reduce_columns(lanes *r, lanes *w) {
  const radix k = load_radix();
  lanes upper[LIMBS], previous = lanes_nothing(), digit;
  const lanes top = lanes_summarised(w[LIMBS - 1]);
  lanes estimate = lanes_madd_rounded(top, named(TOP_OVER_P), lanes_nothing());
  UNROLLED(h, LIMBS) {
    digit = w[LIMBS + h];
    const lanes carry = h < LIMBS - 1 ? split(&digit, lanes_summarised(digit), k) : previous;
    upper[h] = lanes_summarised(add(digit, previous));
    if (h >= FIRST_ROW) estimate = lanes_madd_rounded(upper[h], entry(FOLD_OVER_P, h), estimate);
    previous = carry;
  }
  if (FIRST_ROW) estimate = lanes_madd_rounded(upper[0], named(NEXT_OVER_P), estimate);
  const lanes quotient = lanes_nearest(estimate);

  tally below;
  previous = lanes_nothing();
  UNROLLED(j, LIMBS) {
    tally t = tally_start(j < LIMBS - 1 ? lanes_summarised(w[j]) : top);
    UNROLLED(h, LIMBS)
      if (h >= FIRST_ROW) tally_add(&t, upper[h], entry(FOLD, h * LIMBS + j));
    tally_add(&t, quotient, entry(MINUS_P, j));
    const lanes value = tally_finish(t, j ? &below : NULL);
    if (j < LIMBS - 1) {
      const lanes carry = split(&digit, lanes_summarised(value), load_radix());
      r[j] = lanes_summarised(add(digit, previous));
      previous = carry;
    } else {
      const lanes high =
          FIRST_ROW ? lanes_madd(upper[0], named(PLUS_RADIX), tally_high(t)) : tally_high(t);
      r[j] = lanes_summarised(add(add(value, high), previous));
    }
    below = t;
    FENCE;
  }
}
