/* The fused kernel: limbs of 40 to 48 bits, whose products have a high and a low part. */
#pragma once

#include "binary.h"
#include "tally.h"

/* Limbs of each factor in registers, of which x86-64 has 16. Six spill a little, which costs less
 * than a second strip. A tally sums one strip, so the bound proof holds only for this width. */
enum { STRIP_WIDTH = LIMBS == 6 ? 6 : 5 };

/* The lowest upper digit is only as many bits above p as the limbs have to spare. If the quotient
 * can take it in and stay below 2^49, where its estimate is still good, that digit needs no row. */
enum { FIRST_ROW = (LIMBS + 1) * LIMB_BITS - FIELD_BITS <= 49 };

/* Carries the upper columns into digits. The multiple of p to subtract follows them, as one more.
 * Carries are small here, so no carry waits for another. */
INLINE void upper_digits(lanes *upper, const lanes *w) {
  const radix k = load_radix();
  lanes previous = lanes_nothing();
  lanes estimate = lanes_madd_rounded(w[LIMBS - 1], named(TOP_OVER_P), lanes_nothing());
  UNROLLED(h, LIMBS) {
    lanes digit = w[LIMBS + h];
    const lanes carry = h < LIMBS - 1 ? split(&digit, lanes_summarised(digit), k) : previous;
    upper[h] = digit = lanes_summarised(add(digit, previous));
    if (h >= FIRST_ROW)
      estimate = lanes_pinned(lanes_madd_rounded(digit, entry(FOLD_OVER_P, h), estimate));
    previous = carry;
  }
  /* The largest term comes last, so that only one sum is rounded at its size. */
  if (FIRST_ROW) estimate = lanes_madd_rounded(upper[0], named(NEXT_OVER_P), estimate);
  upper[LIMBS] = lanes_nearest(estimate);
}

/* Folds the upper digits down with the rows of FOLD, and carries. A strip of columns takes in one
 * row at a time: the steps of a single column would wait for each other. */
ROW_REDUCTION void reduce_columns(lanes *r, lanes *w) {
  enum { STRIPS = (LIMBS + STRIP_WIDTH - 1) / STRIP_WIDTH };
  lanes room[LIMBS + 1], *upper = (lanes *)opaque_address(room), previous = lanes_nothing();
  tally below;
  w[LIMBS - 1] = lanes_summarised(w[LIMBS - 1]);
  upper_digits(upper, w);
  UNROLLED(strip, STRIPS) {
    const int at = LIMBS - LIMBS * (STRIPS - strip) / STRIPS;
    const int width = LIMBS - LIMBS * (STRIPS - strip - 1) / STRIPS - at;
    const lane_constant *row = opaque_address(&FOLD[FIRST_ROW][at]);
    tally t[STRIP_WIDTH];
    UNROLLED(i, width) {
      t[i] = tally_start(at + i < LIMBS - 1 ? lanes_summarised(w[at + i]) : w[at + i]);
    }
    ROLLED(h, LIMBS + 1 - FIRST_ROW) {
      const lanes digit = upper[FIRST_ROW + h];
      UNROLLED(i, width) {
        tally_add(t + i, digit, lanes_load(row + i));
        t[i].low = lanes_pinned(t[i].low);
      }
      row += LIMBS;
    }
    ROW_FENCE;
    const radix k = load_radix();
    const lanes offset = named(HIGH_OFFSET);
    UNROLLED(i, width) {
      t[i].offset = offset;
      lanes value = tally_finish(t[i], at + i ? &below : NULL), carry = previous;
      if (at + i < LIMBS - 1) carry = split(&value, lanes_summarised(value), k);
      else if (FIRST_ROW)
        value = add(value, lanes_madd(upper[0], named(PLUS_RADIX), tally_high(t[i])));
      else value = add(value, tally_high(t[i]));
      r[at + i] = lanes_summarised(add(value, previous));
      previous = carry;
      below = t[i];
    }
    ROW_FENCE;
  }
}

/* For LIMBS + 1 columns: subtracts the multiple of p that the top two show, and carries. */
INLINE void reduce_short_columns(lanes *r, const lanes *w) {
  const radix k = load_radix();
  const lanes estimate = lanes_madd_rounded(w[LIMBS - 1], named(TOP_OVER_P), lanes_nothing());
  const lanes quotient = lanes_nearest(lanes_madd_rounded(w[LIMBS], named(NEXT_OVER_P), estimate));
  lanes previous = lanes_nothing();
  tally below;
  UNROLLED(i, LIMBS) {
    tally t = tally_start(i < LIMBS - 1 ? lanes_summarised(w[i]) : w[i]);
    tally_add(&t, quotient, entry(MINUS_P, i));
    lanes value = tally_finish(t, i ? &below : NULL), carry = previous;
    if (i < LIMBS - 1) carry = split(&value, lanes_summarised(value), k);
    else value = add(value, lanes_madd(w[LIMBS], named(PLUS_RADIX), tally_high(t)));
    r[i] = lanes_summarised(add(value, previous));
    previous = carry;
    below = t;
  }
}
