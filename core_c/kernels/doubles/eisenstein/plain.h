/* The plain Eisenstein kernel. A place has a coefficient for each power of u below the rule's. The
 * weights of the places are 1, B and B^2, where B is about the cube root of u. */
#pragma once

#include "ring.h"

/* sum + value RULE[row][k] */
INLINE lanes add_by_rule(lanes sum, lanes value, int row, int k) {
  const double factor = RULE[row][k][0];
  if (factor == 0) return sum;
  if (factor == 1 || factor == -1) return factor == 1 ? add(sum, value) : sub(sum, value);
  return lanes_madd(value, entry(RULE, 2 * row + k), sum);
}

/* r += q u, in one place. */
INLINE void add_times_u(lanes r[PER_PLACE], const lanes q[PER_PLACE]) {
  const eisenstein top = eisenstein_at(q, PER_PLACE - 2);
  UNROLLED(i, PER_PLACE) {
    if (i >= 2) r[i] = add(r[i], q[i - 2]);
    if (RULE[i][0][0] == -RULE[i][1][0]) r[i] = add_by_rule(r[i], part_of(top, 2), i, 0);
    else r[i] = add_by_rule(add_by_rule(r[i], top.x, i, 0), top.y, i, 1);
  }
}

/* A place b of one factor acts on the other as the matrix whose column n is b u^n. So products have
 * no higher powers of u than their factors. The room holds the parts that are nowhere else. */
enum { MATRIX_ROOM = 3 * DEGREE * DEGREE * PLACES };

INLINE int matrix_index(int place, int row, int n, int part) {
  return 3 * (DEGREE * (DEGREE * place + n) + row) + part;
}

/* If the rule ends in -w, the first row is -w a for entries a of the last. Its parts are then y,
 * -(x - y) and x of a. */
INLINE bool is_turned_back(int row, int n) {
  return n && !row && RULE[0][0][0] == 0 && RULE[0][1][0] == 1;
}

INLINE bool matrix_negates(int row, int n, int part) { return is_turned_back(row, n) && part == 1; }

INLINE void prepare_matrices(lanes *room, operand b) {
  UNROLLED(place, PLACES) {
    lanes columns[DEGREE][PER_PLACE];
    UNROLLED(n, DEGREE) {
      UNROLLED(i, PER_PLACE) columns[n][i] = n ? lanes_nothing() : AT(b, place * PER_PLACE + i);
      if (n) add_times_u(columns[n], columns[n - 1]);
      UNROLLED(k, 3 * DEGREE) {
        const int row = k / 3, part = k % 3;
        if ((!n && part < 2) || is_turned_back(row, n)) continue;
        AT(room, matrix_index(place, row, n, part)) =
            part_of(eisenstein_at(columns[n], 2 * row), part);
        FENCE;
      }
    }
  }
}

INLINE lanes matrix_part(const lanes *room, operand b, int place, int row, int n, int part) {
  if (is_turned_back(row, n)) row = DEGREE - 1, n--, part = (part + 1) % 3;
  return !n && part < 2 ? AT(b, place * PER_PLACE + 2 * row + part)
                        : AT(room, matrix_index(place, row, n, part));
}

INLINE tally product_tally(void) { return tally_start(lanes_nothing()); }

INLINE lanes close_column(tally plus, tally minus, lanes *carry) {
  *carry = lanes_nothing();
  return sub(plus.low, minus.low);
}
