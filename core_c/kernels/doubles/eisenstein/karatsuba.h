/* (a + b w)(c + d w) = (ac - bd) + (ac - (a - b)(c - d)) w, with schoolbook products of the halves.
 */
#pragma once

#include "../../limbs/product_kinds.h"
#include "radix_change.h"

enum { PRODUCT_PLACES = 2 * PLACES - 1, HAS_CARRIES = COLUMNS > PRODUCT_PLACES *PER_PLACE };

/* The tallies of ac wait in memory, each where its two columns will stand. */
INLINE void store_tally(lanes *room, int at, tally t) {
  AT(room, at) = t.low;
#ifdef KERNEL_FUSED
  AT(room, at + 1) = t.high;
#endif
}

INLINE tally load_tally(const lanes *room, int at) {
  tally t = tally_start(AT(room, at));
#ifdef KERNEL_FUSED
  t.high = AT(room, at + 1);
#endif
  return t;
}

/* Adds one place of b, times each place of x. A square takes each pair of places once, and doubles
 * a factor. Three places need fewer doublings of their sums, each of which starts with its one
 * pair. */
INLINE void add_place(tally *t, const lanes x[HALF_LIMBS], const lanes *matrices, operand b,
                      int place, int row, int part, bool square) {
  const bool doubles_sums = square && PLACES == 3;
  UNROLLED(n, DEGREE) {
    const lanes y =
        square && DEGREE == 1 ? x[place] : matrix_part(matrices, b, place, row, n, part);
    UNROLLED(back, PLACES) {
      const int j = PLACES - 1 - back;
      if (square && j > place) continue;
      const lanes factor = square && !doubles_sums && j < place ? add(y, y) : y;
      tally *const sum = t + place + j;
      if (matrix_negates(row, n, part)) sum->low = lanes_msub(x[j * DEGREE + n], factor, sum->low);
      else tally_add(sum, x[j * DEGREE + n], factor);
      if (doubles_sums && j < place && n == DEGREE - 1) sum->low = add(sum->low, sum->low);
      sum->low = lanes_pinned(sum->low);
    }
  }
}

INLINE void put_column(lanes *r, int at, lanes column, const lanes *shared, int half) {
  AT(r, at) = shared ? add(column, lanes_spread(&AT(shared, at), half)) : column;
}

/* One part of a stays in registers while b passes by, once for each power of u in the result. The
 * top places come first, since a reduction needs those first, and gives those first. */
INLINE void multiply_limbs(lanes *r, operand a, operand b, product_kind kind, const lanes *shared,
                           int half) {
  enum { FIRST = MATRIX_ROOM, TWISTED = FIRST + COLUMNS };
  lanes room_itself[TWISTED + LIMBS], *const room = (lanes *)opaque_address(room_itself);
  prepare_matrices(room, b);
  if (kind == IN_FP2) {
    ASSUME(shared);
    const lanes signs = named(MINUS_PLUS);
    UNROLLED(i, LIMBS) {
      AT(room, TWISTED + i) = lanes_madd(swap(a[i]), signs, a[i]);
      FENCE;
    }
    a = opaque_address(room + TWISTED);
  }
  UNROLLED(part, 3) {
    lanes x[HALF_LIMBS];
    UNROLLED(back, HALF_LIMBS) {
      const int i = HALF_LIMBS - 1 - back;
      x[i] = lanes_pinned(part_of(eisenstein_at(a, 2 * i), part));
    }
    UNROLLED(row, DEGREE) {
      const tally start = product_tally();
      tally t[PRODUCT_PLACES];
      lanes above = lanes_nothing();
      UNROLLED(place, PRODUCT_PLACES) t[place] = start;
      UNROLLED(step, PRODUCT_PLACES) {
        const int place = PRODUCT_PLACES - 1 - step, at = place * PER_PLACE + 2 * row;
        if (step < PLACES) add_place(t, x, room, b, PLACES - 1 - step, row, part, kind == SQUARE);
        if (!part) store_tally(room, FIRST + at, t[place]);
        else {
          lanes carry;
          const lanes column = close_column(load_tally(room, FIRST + at), t[place], &carry);
          if (HAS_CARRIES)
            put_column(r, at + PER_PLACE + part - 1, add(above, carry), shared, half);
          if (!HAS_CARRIES || !place) put_column(r, at + part - 1, column, shared, half);
          above = column;
        }
        FENCE;
      }
    }
  }
}
