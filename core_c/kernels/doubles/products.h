/* Schoolbook products of limbs, for all kernels on doubles. */
#pragma once

#include "arithmetic.h"

typedef enum {
  LANEWISE, /* a b */
  SQUARE,   /* a a, where b = a */
  IN_FP2    /* ((1 + i) a) b, plus one half of `shared` in both lanes */
} product_kind;

INLINE lanes held_limb(lanes value, product_kind kind) {
  if (kind == IN_FP2) return lanes_madd(swap(value), named(MINUS_PLUS), value);
  return kind == SQUARE ? add(value, value) : value;
}

/* Multiplies lane by lane. A strip of a stays in registers while b passes by. */
INLINE void schoolbook(lanes *r, operand a, operand b, product_kind kind, const lanes *shared,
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
      FENCE;
    }
  }
}

OUTLINE void multiply_lanes(lanes *r, operand a, operand b) {
  schoolbook(r, a, b, LANEWISE, NULL, 0);
}

OUTLINE void square_lanes(lanes *r, operand a) { schoolbook(r, a, a, SQUARE, NULL, 0); }

OUTLINE void finish_fp2_product(lanes *r, operand a, operand b, const lanes *shared, int half) {
  schoolbook(r, a, b, IN_FP2, shared, half);
}

/* a b = ((a0 - a1) b0 + s) + ((a0 + a1) b1 + s) i, where s = a1 (b0 - b1). Two products find
 * their s in the two lanes of one, so they cost three vector products and not four.
 * With one product, r_second is NULL and `second` is any valid pair. */
INLINE void multiply_fp2(lanes *r_first, factors first, lanes *r_second, factors second) {
  lanes room[2 * LIMBS], *x = (lanes *)opaque_address(room), *y = x + LIMBS, shared[COLUMNS];
  UNROLLED(i, LIMBS) {
    x[i] = seconds(first.a[i], second.a[i]);
    y[i] = sub(firsts(first.b[i], second.b[i]), seconds(first.b[i], second.b[i]));
    FENCE;
  }
  multiply_lanes(shared, x, y);
  finish_fp2_product(r_first, first.a, first.b, shared, 0);
  if (r_second) finish_fp2_product(r_second, second.a, second.b, shared, 1);
}

/* a^2 = (a0 + a1)(a0 - a1) + (a1 + a1) a0 i, one vector product. */
INLINE void square_fp2(lanes *r, operand a) {
  lanes room[2 * LIMBS], *x = (lanes *)opaque_address(room), *y = x + LIMBS;
  UNROLLED(i, LIMBS) {
    const lanes value = a[i], imaginary = seconds(value, value);
    x[i] = add(value, imaginary);
    y[i] = firsts(sub(value, imaginary), value);
    FENCE;
  }
  multiply_lanes(r, x, y);
}
