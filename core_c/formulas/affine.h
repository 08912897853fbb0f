/* The group law in affine coordinates, for additions that share one inversion. */
#pragma once

#include "field.h"

typedef union {
  struct {
    fp2 x, y;
  };
  fp2 c[2];
} affine_point;

/* A sum of two points, or a double: the first point, and the slope rise/run of their line.
 * `run` is x2 - x1 in a sum; in a double it is 0 and the slope's denominator stands elsewhere. */
typedef struct {
  affine_point from;
  fp2 run, rise;
} chord;

/* 3 x^2, the rise of a tangent. Its denominator is 2y. */
OUTLINE void tangent_rise(field f, fp2 *r, const fp2 *x) {
  fp2_wide t;
  field_squares(f, &t, &(operand){x->limb}, 1);
  FOR_COLUMNS(i) t.column[i] = times(t.column[i], 3, 0);
  fp2_reduce(r, &t, 1);
}

/* Replaces `from` by the third point on each of one or two chords, reflected. `slope` holds the
 * inverses of their denominators, and gets their slopes. */
OUTLINE void follow_chords(field f, chord *chords, fp2 *slope, int count) {
  factors list[2];
  operand slopes[2];
  fp2_wide t[2];
  fp2_sum gaps[2];
  fp2 x[2], y[2];
  ASSUME(count == 1 || count == 2);
  ROLLED(k, count) list[k] = (factors){chords[k].rise.limb, slope[k].limb};
  field_products(f, t, list, count);
  field_reduce(f, slope, t, count);

  ROLLED(k, count) slopes[k] = slope[k].limb;
  field_squares(f, t, slopes, count);
  ROLLED(k, count) {
    fp2_wide_add(t + k, &chords[k].from.x, -2);
    fp2_wide_add(t + k, &chords[k].run, -1);
  }
  field_reduce(f, x, t, count);

  ROLLED(k, count) {
    difference_of(gaps + k, chords[k].from.x.limb, x[k].limb);
    list[k] = (factors){slopes[k], gaps[k].limb};
  }
  field_products(f, t, list, count);
  ROLLED(k, count) fp2_wide_add(t + k, &chords[k].from.y, -1);
  field_reduce(f, y, t, count);
  ROLLED(k, count) {
    fp2_copy(&chords[k].from.x, x + k);
    fp2_copy(&chords[k].from.y, y + k);
  }
}
