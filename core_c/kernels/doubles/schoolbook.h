/* Schoolbook products of limbs in one radix. */
#pragma once

#include "../limbs/arithmetic.h"
#include "../limbs/product_kinds.h"

INLINE lanes held_limb(lanes value, product_kind kind) {
  if (kind == IN_FP2) return lanes_madd(swap(value), named(MINUS_PLUS), value);
  return kind == SQUARE ? add(value, value) : value;
}

/* A strip of a stays in registers while b passes by. */
INLINE void multiply_limbs(lanes *r, operand a, operand b, product_kind kind, const lanes *shared,
                           int half) {
  enum { STRIPS = (LIMBS + STRIP_WIDTH - 1) / STRIP_WIDTH, OVERHANG = COLUMNS - 2 * LIMBS + 1 };
  UNROLLED(strip, STRIPS) {
    const int at = LIMBS * strip / STRIPS, width = LIMBS * (strip + 1) / STRIPS - at;
    const int first = kind == SQUARE ? at : 0;
    lanes x[STRIP_WIDTH], y[LIMBS];
    tally below;
    UNROLLED(i, width) x[i] = held_limb(a[at + i], kind);
    UNROLLED(k, LIMBS + width - 1 + OVERHANG) {
      if (k < first) continue;
      const bool written = strip > 0 && k < LIMBS - 1 + OVERHANG;
      tally t = tally_start(written          ? r[at + k]
                            : kind == IN_FP2 ? lanes_spread(shared + at + k, half)
                                             : lanes_nothing());
      if (k < LIMBS) y[k] = b[k];
      UNROLLED(back, width) {
        const int i = width - 1 - back, j = k - i;
        if (j < (kind == SQUARE ? at + i : 0) || j >= LIMBS) continue;
        const lanes held = kind == SQUARE && j == at + i ? y[j] : x[i];
#ifdef KERNEL_POLYNOMIAL
        tally_add(&t, held, y[j], has_factor_six(at + i, j));
#else
        tally_add(&t, held, y[j]);
#endif
      }
      r[at + k] = tally_finish(t, k > first ? &below : NULL);
      below = t;
      ROW_FENCE;
    }
  }
}
