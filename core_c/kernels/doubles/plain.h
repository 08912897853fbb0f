/* The plain kernel: limbs of about 22 bits, whose products and sums are integers below 2^53. */
#pragma once

#ifndef SW
#define SW 6
#endif
#ifndef TOG
#define TOG 2
#endif
#ifndef CHAIN
#define CHAIN 100
#endif
#ifndef FACC
#define FACC 12
#endif
/* A strip holds this many limbs of each factor in registers, of which x86-64 has 16. */
enum { STRIP_WIDTH = SW, REDUCED_TOGETHER = TOG, FOLD_ACCUMULATORS = FACC };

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
  lanes carry, late;
} chain;

INLINE void chain_digit(lanes *digit, chain *c, lanes value, int j, int length, radix k) {
  lanes d;
  if (j % CHAIN == 0 && j > 0 && j < length - 2) {
    const lanes fresh = split(&d, value, k);
    c->late = split(digit, add(d, c->carry), k);
    c->carry = fresh;
  } else {
    c->carry = split(&d, add(value, c->carry), k);
    *digit = lanes_summarised(add(d, c->late));
    c->late = lanes_nothing();
  }
}

/* Carries the upper columns, folds them down with the rows of FOLD, and subtracts the multiple of
 * p that the top limbs show. Values side by side share the rows, and their carry chains overlap. */
INLINE void reduce_together(fp2 *r, fp2_wide *w, int count) {
  lanes upper[LIMBS][REDUCED_TOGETHER], quotient[REDUCED_TOGETHER];
  chain c[REDUCED_TOGETHER];
  radix k = load_radix();
  UNROLLED(e, count) c[e] = (chain){lanes_nothing(), lanes_nothing()};
  UNROLLED(j, LIMBS) UNROLLED(e, count) {
    lanes *top = &w[e].column[LIMBS - 1];
    chain_digit(j ? &upper[j - 1][e] : top, &c[e], lanes_summarised(top[j]), j, LIMBS, k);
    FENCE;
  }
  UNROLLED(e, count) upper[LIMBS - 1][e] = lanes_summarised(c[e].carry);

  const int strips = (LIMBS * count + FOLD_ACCUMULATORS - 1) / FOLD_ACCUMULATORS;
  UNROLLED(strip, strips) {
    const int at = LIMBS * strip / strips, width = LIMBS * (strip + 1) / strips - at;
    lanes sum[FOLD_ACCUMULATORS][REDUCED_TOGETHER];
    UNROLLED(i, width) UNROLLED(e, count) sum[i][e] = lanes_summarised(w[e].column[at + i]);
    const lane_constant *row = opaque_address(&FOLD[0][at]);
    ROLLED(h, LIMBS) {
      UNROLLED(i, width) UNROLLED(e, count) {
        sum[i][e] = lanes_madd(upper[h][e], lanes_load(row + i), sum[i][e]);
      }
      row += LIMBS;
    }
    UNROLLED(i, width) UNROLLED(e, count) r[e].limb[at + i] = sum[i][e];
    FENCE;
  }

  k = load_radix();
  UNROLLED(e, count) {
    const lanes *top = &r[e].limb[LIMBS - 3];
    const lanes second = lanes_madd_rounded(top[0], k.inverse, top[1]);
    const lanes estimate = lanes_madd_rounded(second, k.inverse, top[2]);
    quotient[e] = lanes_nearest(lanes_madd_rounded(estimate, named(TOP_OVER_P), lanes_nothing()));
    c[e] = (chain){lanes_nothing(), lanes_nothing()};
  }
  UNROLLED(j, LIMBS) UNROLLED(e, count) {
    const lanes value = lanes_madd(quotient[e], entry(MINUS_P, j), r[e].limb[j]);
    if (j < LIMBS - 1) chain_digit(&r[e].limb[j], &c[e], value, j, LIMBS - 1, k);
    else r[e].limb[j] = lanes_summarised(add(value, c[e].carry));
    if (e == count - 1) FENCE;
  }
}

__attribute__((noinline)) static void fp2_reduce(fp2 *r, fp2_wide *list, int count) {
  int done = 0;
  for (; done + REDUCED_TOGETHER <= count; done += REDUCED_TOGETHER) {
    reduce_together(r + done, list + done, REDUCED_TOGETHER);
  }
  for (; done < count; done++) reduce_together(r + done, list + done, 1);
}
