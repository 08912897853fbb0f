/* The plain kernel: limbs of about 22 bits, whose products and sums are integers below 2^53. */
#pragma once

enum {
  STRIP_WIDTH = 6,  /* limbs of each factor in registers, of which x86-64 has 16 */
  FOLDED_PAIRS = 5, /* pairs of columns in registers */
  CHAIN_LENGTH = 4  /* carries that wait for each other */
};

/* The running sum of one column. */
typedef struct {
  lanes low;
} tally;

INLINE tally tally_start(lanes value) { return (tally){value}; }
INLINE void tally_add(tally *t, lanes x, lanes y) { t->low = lanes_madd(x, y, t->low); }

INLINE lanes tally_finish(tally t, const tally *below) {
  (void)below;
  return t.low;
}

typedef struct {
  lanes carry; /* joins the next column before it is split */
  lanes late;  /* is small, and joins the next digit */
} chain;

/* The digit of column j of `length`. One long chain of carries would leave the processor idle, so
 * some columns start a new one, and take in the old one's carry with a second split. */
INLINE lanes next_digit(chain *c, lanes value, int j, int length, radix k) {
  const chain old = *c;
  lanes digit;
  if (j % CHAIN_LENGTH == 0 && j > 0 && j < length - 2) {
    c->carry = split(&digit, value, k);
    c->late = split(&digit, add(digit, old.carry), k);
  } else {
    c->carry = split(&digit, add(value, old.carry), k);
    c->late = lanes_nothing();
  }
  return lanes_summarised(add(digit, old.late));
}

/* r = low + the sum of upper[h] FOLD[h]. An entry of FOLD holds two limbs, and meets each digit
 * both ways round, which halves the loads. An odd last limb stands twice. */
INLINE void fold(lanes *r, const lanes *low, const lanes *upper) {
  enum { PAIRS = (LIMBS + 1) / 2, STRIPS = (PAIRS + FOLDED_PAIRS - 1) / FOLDED_PAIRS };
  UNROLLED(strip, STRIPS) {
    const int at = PAIRS * strip / STRIPS, width = PAIRS * (strip + 1) / STRIPS - at;
    const lane_constant *row = opaque_address(&FOLD[0][at]);
    lanes straight[FOLDED_PAIRS], crossed[FOLDED_PAIRS];
    UNROLLED(i, width) straight[i] = crossed[i] = named(ZERO);
    ROLLED(h, LIMBS) {
      const lanes digit = upper[h], swapped = swap(digit);
      UNROLLED(i, width) {
        straight[i] = lanes_madd(digit, lanes_load(row + i), straight[i]);
        crossed[i] = lanes_madd(swapped, lanes_load(row + i), crossed[i]);
      }
      row += PAIRS;
    }
    UNROLLED(i, width) {
      const int j = 2 * (at + i);
      const bool alone = j + 1 == LIMBS;
      r[j] = add(lanes_summarised(low[j]), alone ? straight[i] : firsts(straight[i], crossed[i]));
      if (!alone) r[j + 1] = add(lanes_summarised(low[j + 1]), seconds(crossed[i], straight[i]));
      FENCE;
    }
  }
}

/* Carries the upper columns, folds them down, subtracts the multiple of p that the top limbs show,
 * and carries again. */
OUTLINE void reduce_columns(lanes *r, lanes *w) {
  lanes digits[LIMBS], *upper = (lanes *)opaque_address(digits), *top = w + LIMBS - 1;
  radix k = load_radix();
  chain c = {lanes_nothing(), lanes_nothing()};
  UNROLLED(j, LIMBS) {
    *(j ? upper + j - 1 : top) = next_digit(&c, lanes_summarised(top[j]), j, LIMBS, k);
    FENCE;
  }
  upper[LIMBS - 1] = lanes_summarised(c.carry);
  fold(r, w, upper);

  k = load_radix();
  top = r + LIMBS - 1;
  const lanes second = lanes_madd_rounded(top[-2], k.inverse, top[-1]);
  const lanes estimate = lanes_madd_rounded(second, k.inverse, top[0]);
  const lanes quotient =
      lanes_nearest(lanes_madd_rounded(estimate, named(TOP_OVER_P), lanes_nothing()));
  c = (chain){lanes_nothing(), lanes_nothing()};
  UNROLLED(j, LIMBS) {
    const lanes value = lanes_madd(quotient, entry(MINUS_P, j), r[j]);
    r[j] = j < LIMBS - 1 ? next_digit(&c, value, j, LIMBS - 1, k)
                         : lanes_summarised(add(value, c.carry));
    FENCE;
  }
}
