/* Residues as Eisenstein integers x + y w, where w^2 + w + 1 = 0.
 *
 * On these curves p is the norm of a prime of Z[w] that is a polynomial in the seed z. The modulus
 * is a small multiple of that prime with the leading coefficient 1, which gives a rule for powers
 * of u:
 *
 *   BLS12-381, u = -z:   u^3 = -u^2 + (1 + w) u - w
 *   BN, u = 6z:          u^2 = -2 (1 - w) u - 6
 *
 * x and y have half the length of p. So a product takes three products of halves, and a reduction
 * follows the rule in place of a table of folds. A residue has a few forms, which COFACTOR times
 * it does not.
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
