/* The base field F_q. An output may be the same object as an input.
 *
 * prime.h and small.h each define fq, in which all-zero bytes are 0, with fq_set, fq_add, fq_sub,
 * fq_mul, fq_square, fq_invert, fq_is_zero, fq_from_bytes and fq_to_bytes. */
#pragma once

#include <string.h>

#include "../parameters.h"

#if FIELD_DEGREE == 1
#include "prime.h"
#else
#include "small.h"
#endif

static inline void fq_negate(fq *r, const fq *a) { fq_sub(r, &(fq){0}, a); }

INLINE void fq_add_integer(fq *r, const fq *a, int value) {
  fq small;
  fq_set(&small, value);
  fq_add(r, a, &small);
}

static bool fq_equal(const fq *a, const fq *b) {
  fq difference;
  fq_sub(&difference, a, b);
  return fq_is_zero(&difference);
}

/* The other solution of the curve's equation y^2 + H y = c. */
static void fq_other_solution(fq *r, const fq *y) {
  fq_add_integer(r, y, CURVE_H);
  fq_negate(r, r);
}

/* Does y encode as a larger integer than the other solution? */
static bool fq_is_larger_solution(const fq *y) {
  uint8_t bytes[2][FQ_BYTES];
  fq other;
  fq_other_solution(&other, y);
  fq_to_bytes(bytes[0], y);
  fq_to_bytes(bytes[1], &other);
  return memcmp(bytes[0], bytes[1], FQ_BYTES) > 0;
}

static bool fq_is_solution(const fq *y, const fq *c) {
  fq left;
  fq_square(&left, y);
  if (CURVE_H) fq_add(&left, &left, y);
  return fq_equal(&left, c);
}

#if CURVE_H
/* The half trace, for which y^2 + y = c + Tr(c). */
static void fq_candidate_solution(fq *y, const fq *c) {
  *y = *c;
  ROLLED(i, FIELD_DEGREE / 2) {
    fq_frobenius_all(y, 1, 2);
    fq_add(y, y, c);
  }
}
#else
/* c^((q + 1)/4), for which y^2 = c or -c. */
static void fq_candidate_solution(fq *y, const fq *c) {
  fq power[16];
  fq_set(power, 1);
  ROLLED(i, 15) fq_mul(power + i + 1, power + i, c);
  *y = power[0];
  ROLLED(i, 2 * COUNT(SQUARE_ROOT_EXPONENT)) {
    ROLLED(bit, 4) fq_square(y, y);
    fq_mul(y, y, power + (SQUARE_ROOT_EXPONENT[i / 2] >> (i % 2 ? 0 : 4) & 15));
  }
}
#endif

/* Finds the larger or the smaller y with y^2 + H y = c, if there is one. y must not be c. */
OUTLINE bool fq_solve(fq *y, const fq *c, bool larger) {
  fq_candidate_solution(y, c);
  if (fq_is_larger_solution(y) != larger) fq_other_solution(y, y);
  return fq_is_solution(y, c);
}
