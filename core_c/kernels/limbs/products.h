/* Products in each lane and in Fp2, for all kernels on limbs. */
#pragma once

#include "arithmetic.h"

#ifdef KERNEL_IFMA
#include "../ifma/products.h"
#elif defined(EISENSTEIN)
#include "../doubles/eisenstein/karatsuba.h"
#else
#include "../doubles/schoolbook.h"
#endif

ROW_PRODUCT void multiply_lanes(lanes *r, operand a, operand b) {
  multiply_limbs(r, a, b, LANEWISE, NULL, 0);
}

ROW_PRODUCT void square_lanes(lanes *r, operand a) { multiply_limbs(r, a, a, SQUARE, NULL, 0); }

ROW_PRODUCT void finish_fp2_product(lanes *r, operand a, operand b, const lanes *shared, int half) {
  multiply_limbs(r, a, b, IN_FP2, shared, half);
}

/* a b = ((a0 - a1) b0 + s) + ((a0 + a1) b1 + s) i, where s = a1 (b0 - b1). Two products find
 * their s in the two lanes of one, so they cost three vector products and not four.
 * With one product, r_second is NULL and `second` is any valid pair. */
INLINE void multiply_fp2(lanes *r_first, factors first, lanes *r_second, factors second) {
  lanes room[2 * LIMBS], *x = (lanes *)opaque_address(room), *y = x + LIMBS, shared[COLUMNS];
  UNROLLED(i, LIMBS) {
    x[i] = seconds(first.a[i], second.a[i]);
    y[i] = sub(firsts(first.b[i], second.b[i]), seconds(first.b[i], second.b[i]));
    ROW_FENCE;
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
    ROW_FENCE;
  }
  multiply_lanes(r, x, y);
}
