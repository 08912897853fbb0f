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

/* Makes a doubling of `from` look like a chord, with the denominator 2y. */
OUTLINE void set_tangent(field f, affine_point *to, duo *denominator, const affine_point *from) {
  duo_wide t;
  field_squares(f, &t, &(operand){from->x.limb}, 1);
  FOR_COLUMNS(i) t.column[i] = times(t.column[i], 3, 0);
  duo_wide_add(&t, &from->y, 1);
  duo_reduce(&to->y, &t, 1);
  duo_copy(&to->x, &from->x);
  duo_add(denominator, &from->y, &from->y);
}

/* r[k] = a[k] times the denominator of chord k, in each lane of 1 to FULL_LIST chords. */
OUTLINE void twins_times_runs(duo *r, const duo *a, const chord *chords, int count) {
  factors list[FULL_LIST];
  duo_sum runs[FULL_LIST];
  duo_wide t[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) {
    list[k] = (factors){a[k].limb, runs[k].limb};
    difference_of(runs + k, chords[k].to.x.limb, chords[k].from.x.limb);
  }
  lane_products(t, list, count);
  duo_reduce(r, t, count);
}

/* Replaces `to` by the sum, in 1 to FULL_LIST chords. `slope` holds the inverses of their
 * denominators, and gets their slopes. */
OUTLINE void follow_chords(field f, chord *chords, duo *slope, int count) {
  factors list[FULL_LIST];
  operand slopes[FULL_LIST];
  duo_wide t[FULL_LIST];
  duo_sum differences[FULL_LIST];
  duo results[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) {
    slopes[k] = slope[k].limb;
    list[k] = (factors){slopes[k], differences[k].limb};
    difference_of(differences + k, chords[k].to.y.limb, chords[k].from.y.limb);
  }
  field_products(f, t, list, count);
  duo_reduce(slope, t, count);

  field_squares(f, t, slopes, count);
  ROLLED(k, count) {
    duo_wide_add(t + k, &chords[k].from.x, -1);
    duo_wide_add(t + k, &chords[k].to.x, -1);
  }
  duo_reduce(results, t, count);
  ROLLED(k, count) {
    duo_copy(&chords[k].to.x, results + k);
    difference_of(differences + k, chords[k].from.x.limb, results[k].limb);
  }

  field_products(f, t, list, count);
  ROLLED(k, count) duo_wide_add(t + k, &chords[k].from.y, -1);
  duo_reduce(results, t, count);
  ROLLED(k, count) duo_copy(&chords[k].to.y, results + k);
}
