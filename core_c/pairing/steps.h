/* A point's way through the steps of a Miller loop, in homogeneous or in affine coordinates. */
#pragma once

#include "../groups/stored.h"

/* The point that an addition step adds. The last two steps of a BN curve move q on by psi. */
OUTLINE void addend_of_step(affine_point *r, affine_point *q, miller_step step) {
  if (step >= STEP_ADD_PSI) affine_endomorphism(FP2, q->c, q->c);
  duo_copy_all(r->c, q->c, 2);
  if (step == STEP_SUBTRACT || step == STEP_SUBTRACT_PSI2) duo_negate(&r->y, &r->y);
}

static void start_projective(field f, point *t, const affine_point *q) {
  duo_copy_all(t->c, q->c, 2);
  field_set_one(f, &t->z);
}

OUTLINE void projective_step(field f, line *l, point *t, affine_point *q, miller_step step) {
  if (step == STEP_DOUBLE) return doubling_step(f, l, t);
  if (step == STEP_NEGATE) return duo_negate(&t->y, &t->y);
  affine_point addend;
  addend_of_step(&addend, q, step);
  addition_step(f, l, t, &addend);
}

/* Sets up the chord of an affine step from the point in t->to, and gives the denominator to invert.
 */
OUTLINE void begin_affine_step(chord *t, duo *denominator, affine_point *q, miller_step step) {
  duo_copy_all(t->from.c, t->to.c, 2);
  if (step == STEP_DOUBLE) return set_tangent(FP2, &t->to, denominator, &t->from);
  addend_of_step(&t->to, q, step);
  duo_sub(denominator, &t->to.x, &t->from.x);
}

/* The lines of a fixed point of G2, with a place for each step. */
typedef struct {
  monic_line lines[COUNT(MILLER_STEPS)];
  bool is_infinity;
} prepared_point;

enum { PREPARED_BYTES = (sizeof(prepared_point) + 63) / 64 * 64 };

/* Takes homogeneous steps, and makes all their lines monic with one inversion. */
static void prepare_point(prepared_point *r, const integer *stored) {
  enum { STEPS = COUNT(MILLER_STEPS) };
  duo leading[STEPS], scratch[STEPS + 1];
  element t;
  affine_point q;
  line l;
  const bool is_infinity = revealed(stored_z_is(G2, stored, 0));
  element_load(G2, &t, stored);
  __builtin_memset(r, 0, PREPARED_BYTES);
  r->is_infinity = is_infinity;
  if (is_infinity) return;
  point_to_affine(FP2, &q, &t.point);
  start_projective(FP2, &t.point, &q);
  ROLLED(i, STEPS) {
    projective_step(FP2, &l, &t.point, &q, MILLER_STEPS[i]); /* STEP_NEGATE keeps the last line */
    duo_copy(leading + i, &l.a);
    duo_copy_all(r->lines[i].coefficient, l.coefficient + 1, 2);
  }
  field_invert_all(FP2, leading, STEPS, scratch);
  ROLLED(i, STEPS) {
    monic_line *monic = r->lines + i;
    field_mul_two(FP2, monic->coefficient, &monic->b, leading + i, &monic->c, leading + i);
  }
}
