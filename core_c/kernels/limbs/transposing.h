/* Between values, whose slices hold WAYS limbs each, and rows, which hold one limb of WAYS values.
 */
#pragma once

#include "../interface.h"

typedef struct {
  lanes at[WAYS * LIMB_SLICES];
} limb_rows;

typedef struct {
  lanes at[WAYS * COLUMN_SLICES];
} column_rows;

/* The last of `count` values fills the ways that are left. */
INLINE void gather(lanes *rows, const lanes *const *values, int count, int slices) {
  const lanes *from[WAYS];
  UNROLLED(way, WAYS) from[way] = values[min_int(way, count - 1)];
  UNROLLED(slice, slices) {
    lanes block[WAYS];
    UNROLLED(way, WAYS) block[way] = from[way][slice];
    lanes_transpose(block);
    UNROLLED(way, WAYS) rows[slice * WAYS + way] = block[way];
  }
}

INLINE void gather_adjacent(lanes *rows, const lanes *first, int count, int slices) {
  const lanes *values[WAYS];
  UNROLLED(way, WAYS) values[way] = first + min_int(way, count - 1) * slices;
  gather(rows, values, WAYS, slices);
}

/* Writes min(count, WAYS) adjacent values of `length` limbs or columns. */
INLINE void scatter(lanes *first, int count, const lanes *rows, int length) {
  const int slices = (length + WAYS - 1) / WAYS;
  UNROLLED(slice, slices) {
    lanes block[WAYS];
    UNROLLED(way, WAYS) {
      block[way] = slice * WAYS + way < length ? rows[slice * WAYS + way] : lanes_of(0, 0);
    }
    lanes_transpose(block);
    UNROLLED(way, WAYS) {
      if (way < count) first[way * slices + slice] = block[way];
    }
  }
}

INLINE factors gather_factors(limb_rows rows[2], const factors *list, int count) {
  operand a[WAYS], b[WAYS];
  UNROLLED(way, WAYS) {
    a[way] = list[min_int(way, count - 1)].a;
    b[way] = list[min_int(way, count - 1)].b;
  }
  gather(rows[0].at, a, WAYS, LIMB_SLICES);
  gather(rows[1].at, b, WAYS, LIMB_SLICES);
  return (factors){rows[0].at, rows[1].at};
}

INLINE void scatter_columns(duo_wide *r, int count, const column_rows *rows) {
  scatter(r->column, count, rows->at, COLUMNS);
}
