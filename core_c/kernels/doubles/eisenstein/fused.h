/* The fused Eisenstein kernel, for BLS12-381. u is S m, where S = 2^16 and m = A S^2 + 1 fills one
 * limb. The weights of the places are the powers of m, in which the ring's rule has only powers of
 * two:
 *
 *   S^3 m^3 = -S^2 m^2 + (1 + w) S m - w.
 *
 * A fused multiply-add leaves the exact remainder by m as cheaply as that by a power of two. */
#pragma once

#include "ring.h"

#define SHIFT_CUBED (SEED_SHIFT * SEED_SHIFT * SEED_SHIFT)

enum {
  SEED_M,
  M_INVERSE,
  SEED_A,
  SEED_S,
  S_INVERSE,
  S_SQUARED,
  S_CUBED,
  S_CUBED_INVERSE,
  M_OVER_S_CUBED,
  PRODUCT_OFFSET /* four times the usual one, which leaves room for factors that are sums */
};

static const lane_constant SEED_CONSTANTS[] = {
    [SEED_M] = TWICE(PLACE_RADIX),
    [M_INVERSE] = TWICE(1 / PLACE_RADIX),
    [SEED_A] = TWICE((PLACE_RADIX - 1) / SEED_SHIFT / SEED_SHIFT),
    [SEED_S] = TWICE(SEED_SHIFT),
    [S_INVERSE] = TWICE(1 / SEED_SHIFT),
    [S_SQUARED] = TWICE(SEED_SHIFT * SEED_SHIFT),
    [S_CUBED] = TWICE(SHIFT_CUBED),
    [S_CUBED_INVERSE] = TWICE(1 / SHIFT_CUBED),
    [M_OVER_S_CUBED] = TWICE(PLACE_RADIX / SHIFT_CUBED),
    [PRODUCT_OFFSET] = TWICE(0x1.8p54 * RADIX),
};

INLINE lanes seed_constant(int name) { return entry(SEED_CONSTANTS, name); }

/* A place is one integer, so its matrix is itself. */
enum { MATRIX_ROOM = 0 };
INLINE void prepare_matrices(lanes *room, operand b) { (void)room, (void)b; }
INLINE bool matrix_negates(int row, int n, int part) {
  return (void)row, (void)n, (void)part, false;
}

INLINE lanes matrix_part(const lanes *room, operand b, int place, int row, int n, int part) {
  (void)room, (void)row, (void)n;
  return part_of(eisenstein_at(b, 2 * place), part);
}

INLINE tally product_tally(void) {
  const lanes offset = seed_constant(PRODUCT_OFFSET);
  return (tally){offset, offset, lanes_nothing()};
}

/* Returns the remainder of plus - minus by m. The quotient is the carry. */
INLINE lanes close_column(tally plus, tally minus, lanes *carry) {
  const lanes high = sub(plus.high, minus.high), low = sub(plus.low, minus.low);
  const lanes inverse = seed_constant(M_INVERSE);
  *carry = lanes_nearest(lanes_madd_rounded(low, inverse, lanes_mul_rounded(high, inverse)));
  return add(lanes_msub(*carry, seed_constant(SEED_M), high), low);
}
