/* The group law in affine coordinates, for additions that share one inversion. */
#pragma once

#include "field.h"

typedef union {
  struct {
    duo x, y;
  };
  duo c[2];
} affine_point;

/* An addition from + to, whose slope is (to.y - from.y)/(to.x - from.x). */
typedef struct {
  affine_point from, to;
} chord;

/* The same by addresses, of x and then y. The result replaces `to`. `home` is the caller's. */
typedef struct {
  duo *from, *to, **home;
} addition;

INLINE addition addition_of(chord *c) { return (addition){c->from.c, c->to.c, NULL}; }

/* Makes a doubling of `from` look like a chord, with the denominator 2y. */
OUTLINE void set_tangent(field f, affine_point *to, duo *denominator, const affine_point *from) {
  duo_wide t;
  field_squares(f, &t, &(operand){from->x.limb}, 1);
  FOR_COLUMNS(i) put(t.column[i], times(t.column[i], 3, 0));
  duo_wide_add(&t, &from->y, 1);
  duo_reduce(&to->y, &t, 1);
  duo_copy(&to->x, &from->x);
  duo_add(denominator, &from->y, &from->y);
}

/* r[k] = a[k] times the denominators of two additions, for 1 to FULL_LIST values. Here a point is
 * one value, with x in its first lane. */
OUTLINE void twins_times_runs(duo *r, const duo *a, const addition *pair, int count) {
  factors list[FULL_LIST];
  duo_sum runs[FULL_LIST];
  duo_wide t[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) {
    const addition first = *pair++, second = *pair++;
    list[k] = (factors){a[k].limb, runs[k].limb};
    UNROLLED(i, LIMB_SLICES) {
      runs[k].limb[i] = firsts(sub(first.to->limb[i], first.from->limb[i]),
                               sub(second.to->limb[i], second.from->limb[i]));
    }
  }
  lane_products(t, list, count);
  duo_reduce(r, t, count);
}

/* Replaces `to` by the sum, in 1 to FULL_LIST chords. `slope` holds the inverses of their
 * denominators, and gets their slopes. */
OUTLINE void follow_chords(field f, const addition *chords, duo *slope, int count) {
  factors list[FULL_LIST];
  operand slopes[FULL_LIST];
  duo_wide t[FULL_LIST];
  duo_sum differences[FULL_LIST];
  duo results[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) {
    slopes[k] = slope[k].limb;
    list[k] = (factors){slopes[k], differences[k].limb};
    difference_of(differences + k, chords[k].to[1].limb, chords[k].from[1].limb);
  }
  field_products(f, t, list, count);
  duo_reduce(slope, t, count);

  field_squares(f, t, slopes, count);
  ROLLED(k, count) {
    duo_wide_add(t + k, chords[k].from, -1);
    duo_wide_add(t + k, chords[k].to, -1);
  }
  duo_reduce(results, t, count);
  ROLLED(k, count) {
    duo_copy(chords[k].to, results + k);
    difference_of(differences + k, chords[k].from->limb, results[k].limb);
  }

  field_products(f, t, list, count);
  ROLLED(k, count) duo_wide_add(t + k, chords[k].from + 1, -1);
  duo_reduce(results, t, count);
  ROLLED(k, count) duo_copy(chords[k].to + 1, results + k);
}
