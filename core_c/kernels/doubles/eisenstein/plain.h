/* The plain Eisenstein kernel. A place has the coefficients of 1, u and u^2, and its weight is a
 * power of B = 2^21. */
#pragma once

#include "ring.h"

/* A place b of one factor acts on the other as the matrix whose columns are b, b u and b u^2:
 *
 *   b0   -w b2   -w t       t = b1 - b2        v = -w b2 + (1 + w) t
 *   b1    s       v         s = b0 + (1 + w) b2
 *   b2    t       s - t
 *
 * So products have no powers above u^2. The room holds the parts that b itself lacks. */
enum { MATRIX_PARTS = 15, MATRIX_ROOM = MATRIX_PARTS * PLACES };

INLINE int matrix_index(int place, int entry, int part) {
  return MATRIX_PARTS * place + (entry < DEGREE ? entry : 3 * entry - 2 * DEGREE + part);
}

INLINE void prepare_matrices(lanes *room, operand b) {
  UNROLLED(place, PLACES) {
    eisenstein e[7];
    UNROLLED(n, DEGREE) e[n] = eisenstein_at(b, place * PER_PLACE + 2 * n);
    const eisenstein t = e[3] = eisenstein_sub(e[1], e[2]), s = e[4] = add_turned(e[0], e[2]);
    e[5] = add_turned_back(add_turned(eisenstein_nothing(), t), e[2]);
    e[6] = eisenstein_sub(s, t);
    UNROLLED(n, 7)
      UNROLLED(part, 3) {
        if (n >= DEGREE || part == 2) AT(room, matrix_index(place, n, part)) = part_of(e[n], part);
        FENCE;
      }
  }
}

/* The parts of -w a are y, -(x - y) and x. */
INLINE bool matrix_negates(int row, int n, int part) { return !row && n && part == 1; }

INLINE lanes matrix_part(const lanes *room, operand b, int place, int row, int n, int part) {
  const int entry = ((const int[DEGREE][DEGREE]){{0, 2, 3}, {1, 4, 5}, {2, 3, 6}})[row][n];
  if (!row && n) part = (part + 1) % 3;
  return entry < DEGREE && part < 2 ? AT(b, place * PER_PLACE + 2 * entry + part)
                                    : AT(room, matrix_index(place, entry, part));
}

INLINE tally product_tally(void) { return tally_start(lanes_nothing()); }

INLINE lanes close_column(tally plus, tally minus, lanes *carry) {
  (void)carry;
  return sub(plus.low, minus.low);
}
