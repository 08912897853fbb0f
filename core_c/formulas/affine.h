/* The group law in affine coordinates, for additions that share one inversion. */
#pragma once

#include "field.h"

typedef union {
  struct {
    fp2 x, y;
  };
  fp2 c[2];
} affine_point;

/* An addition from + to, whose slope is (to.y - from.y)/(to.x - from.x). */
typedef struct {
  affine_point from, to;
} chord;

/* Makes a doubling of `from` look like a chord, with the denominator 2y. */
OUTLINE void set_tangent(field f, affine_point *to, fp2 *denominator, const affine_point *from) {
  fp2_wide t;
  field_squares(f, &t, &(operand){from->x.limb}, 1);
  FOR_COLUMNS(i) t.column[i] = times(t.column[i], 3, 0);
  fp2_wide_add(&t, &from->y, 1);
  fp2_reduce(&to->y, &t, 1);
  fp2_copy(&to->x, &from->x);
  fp2_add(denominator, &from->y, &from->y);
}

/* Replaces `to` by the sum, in one or two chords. `slope` holds the inverses of their denominators,
 * and gets their slopes. */
OUTLINE void follow_chords(field f, chord *chords, fp2 *slope, int count) {
  factors list[2];
  operand slopes[2];
  fp2_wide t[2];
  fp2_sum differences[2];
  ASSUME(count == 1 || count == 2);
  ROLLED(k, count) {
    slopes[k] = slope[k].limb;
    list[k] = (factors){slopes[k], differences[k].limb};
    difference_of(differences + k, chords[k].to.y.limb, chords[k].from.y.limb);
  }
  field_products(f, t, list, count);
  fp2_reduce(slope, t, count);

  field_squares(f, t, slopes, count);
  ROLLED(k, count) {
    fp2_wide_add(t + k, &chords[k].from.x, -1);
    fp2_wide_add(t + k, &chords[k].to.x, -1);
    fp2_reduce(&chords[k].to.x, t + k, 1);
  }

  ROLLED(k, count) difference_of(differences + k, chords[k].from.x.limb, chords[k].to.x.limb);
  field_products(f, t, list, count);
  ROLLED(k, count) {
    fp2_wide_add(t + k, &chords[k].from.y, -1);
    fp2_reduce(&chords[k].to.y, t + k, 1);
  }
}
