/* Schoolbook products of limbs, for both kernels. */
#pragma once

/* r = a b lane by lane or, given `shared`, (1 + i) a times b lane by lane, plus shared in both.
 * A strip of a stays in registers while b passes by. */
INLINE void schoolbook(lanes *r, operand a, operand b, bool in_fp2, const lane *shared) {
  enum { STRIPS = (LIMBS + STRIP_WIDTH - 1) / STRIP_WIDTH, OVERHANG = COLUMNS - 2 * LIMBS + 1 };
  UNROLLED(strip, STRIPS) {
    const int at = LIMBS * strip / STRIPS, width = LIMBS * (strip + 1) / STRIPS - at;
    lanes x[STRIP_WIDTH], y[LIMBS];
    UNROLLED(i, width) {
      x[i] = in_fp2 ? lanes_madd(swap(a[at + i]), named(MINUS_PLUS), a[at + i]) : a[at + i];
    }
    tally below;
    UNROLLED(k, LIMBS + width - 1 + OVERHANG) {
      const bool written = strip > 0 && k < LIMBS - 1 + OVERHANG;
      tally t = tally_start(written  ? r[at + k]
                            : in_fp2 ? lanes_spread(shared + 2 * (at + k))
                                     : lanes_nothing());
      if (k < LIMBS) y[k] = b[k];
      UNROLLED(i, width) {
        const int held = width - 1 - i;
        if (k - held >= 0 && k - held < LIMBS) tally_add(&t, x[held], y[k - held]);
      }
      r[at + k] = tally_finish(t, k ? &below : NULL);
      below = t;
      FENCE;
    }
  }
}

OUTLINE void lane_product(fp2_wide *r, operand a, operand b) {
  schoolbook(r->column, a, b, false, NULL);
}

OUTLINE void finish_fp2_product(fp2_wide *r, operand a, operand b, const lane *shared) {
  schoolbook(r->column, a, b, true, shared);
}

static void lane_products(fp2_wide *r, const factors *list, int count) {
  ROLLED(k, count) lane_product(r + k, list[k].a, list[k].b);
}

static void lane_squares(fp2_wide *r, const operand *list, int count) {
  ROLLED(k, count) lane_product(r + k, list[k], list[k]);
}

/* a b = ((a0 - a1) b0 + s) + ((a0 + a1) b1 + s) i, where s = a1 (b0 - b1). Two products find
 * their s in the two lanes of one, so they cost three vector products and not four. */
__attribute__((noinline)) static void fp2_products(fp2_wide *r, const factors *list, int count) {
  for (int k = 0; k < count; k += 2) {
    const factors first = list[k], second = list[min_int(k + 1, count - 1)];
    fp2_sum x, y;
    fp2_wide shared;
    limb *xs = (limb *)opaque_address(x.limb), *ys = (limb *)opaque_address(y.limb);
    UNROLLED(i, LIMBS) {
      xs[i] = seconds(first.a[i], second.a[i]);
      ys[i] = sub(firsts(first.b[i], second.b[i]), seconds(first.b[i], second.b[i]));
      FENCE;
    }
    lane_product(&shared, xs, ys);
    const lane *halves = (const lane *)shared.column;
    finish_fp2_product(r + k, first.a, first.b, halves);
    if (k + 1 < count) finish_fp2_product(r + k + 1, second.a, second.b, halves + 1);
  }
}

/* a^2 = (a0 + a1)(a0 - a1) + (a1 + a1) a0 i, one vector product. */
__attribute__((noinline)) static void fp2_squares(fp2_wide *r, const operand *list, int count) {
  ROLLED(k, count) {
    const operand a = list[k];
    fp2_sum x, y;
    limb *xs = (limb *)opaque_address(x.limb), *ys = (limb *)opaque_address(y.limb);
    UNROLLED(i, LIMBS) {
      const lanes value = a[i], imaginary = seconds(value, value);
      xs[i] = add(value, imaginary);
      ys[i] = firsts(sub(value, imaginary), value);
      FENCE;
    }
    lane_product(r + k, xs, ys);
  }
}
