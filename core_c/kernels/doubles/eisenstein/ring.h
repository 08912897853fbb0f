/* Residues as Eisenstein integers x + y w, where w^2 + w + 1 = 0, for BLS12-381.
 *
 * With u the magnitude of the curve's seed, 3p is the norm of u^3 + u^2 - (1 + w) u + w. Z[w]
 * modulo that number is the ring of integers modulo 3p, and there
 *
 *   u^3 = -u^2 + (1 + w) u - w.
 *
 * x and y have half the length of p. So a product takes three products of halves, and a reduction
 * follows this rule in place of a table of folds.
 *
 * A value has PLACES places, lowest first. Each holds DEGREE such integers, x before y. */
#pragma once

#include "../tally.h"

enum { PER_PLACE = 2 * DEGREE, HALF_LIMBS = LIMBS / 2 };

/* LLVM folds an index into a load's offset only if it knows early that it is not negative. */
#define AT(row, index) (row)[(uint8_t)(index)]

#define TWICE(value)                                                                               \
  { value, value }

typedef struct {
  lanes x, y;
} eisenstein;

INLINE eisenstein eisenstein_at(const lanes *row, int index) {
  return (eisenstein){AT(row, index), AT(row, index + 1)};
}

/* Karatsuba's three parts are x, y and x - y. */
INLINE lanes part_of(eisenstein a, int part) {
  return !part ? a.x : part == 1 ? a.y : sub(a.x, a.y);
}

INLINE eisenstein eisenstein_sub(eisenstein a, eisenstein b) {
  return (eisenstein){sub(a.x, b.x), sub(a.y, b.y)};
}

/* a + (1 + w) b and a - w b: these factors turn by a sixth of the circle. */
INLINE eisenstein add_turned(eisenstein a, eisenstein b) {
  return (eisenstein){add(a.x, part_of(b, 2)), add(a.y, b.x)};
}

INLINE eisenstein add_turned_back(eisenstein a, eisenstein b) {
  return (eisenstein){add(a.x, b.y), sub(a.y, part_of(b, 2))};
}

INLINE eisenstein eisenstein_nothing(void) {
  return (eisenstein){lanes_nothing(), lanes_nothing()};
}
