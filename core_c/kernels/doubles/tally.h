/* The running sum of one column of products. */
#pragma once

#include "digits.h"

#ifdef KERNEL_FUSED
/* The sum is high - offset + low, where high is a multiple of the offset's last bit. Two
 * multiply-adds split a product exactly, which is right only where they round once. */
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
#else
typedef struct {
  lanes low;
} tally;

INLINE tally tally_start(lanes value) { return (tally){value}; }
INLINE void tally_add(tally *t, lanes x, lanes y) { t->low = lanes_madd(x, y, t->low); }

INLINE lanes tally_finish(tally t, const tally *below) {
  (void)below;
  return t.low;
}
#endif
