/* The Miller loop of the optimal ate pairing, for many pairs with shared squarings.
 * Only whether a point is infinite decides a branch. */
#pragma once

#include "../api.h"
#include "../groups/stored.h"

enum { PAIRS_AT_ONCE = 32 };

typedef struct {
  line lines[COUNT(MILLER_STEPS)];
  bool is_infinity;
} prepared_point;

/* A point of G2 on its way through the steps. */
typedef struct {
  affine_point q;
  point t;
} walker;

static void walker_start(walker *w) {
  fp2_copy_all(w->t.c, w->q.c, 2);
  field_set_one(FP2, &w->t.z);
}

OUTLINE void walker_step(walker *w, line *l, miller_step step) {
  if (step == STEP_DOUBLE) return doubling_step(l, &w->t);
  if (step == STEP_NEGATE) return fp2_negate(&w->t.y, &w->t.y);
  if (step >= STEP_ADD_PSI) affine_endomorphism(FP2, w->q.c, w->q.c);
  affine_point q;
  fp2_copy_all(q.c, w->q.c, 2);
  if (step == STEP_SUBTRACT || step == STEP_SUBTRACT_PSI2) fp2_negate(&q.y, &q.y);
  addition_step(l, &w->t, &q);
}

static void prepare_point(prepared_point *r, const integer *stored) {
  element q;
  walker w;
  r->is_infinity = stored_z_is(G2, stored, 0);
  element_load(G2, &q, stored);
  point_to_affine(FP2, &w.q, &q.point);
  walker_start(&w);
  ROLLED(i, COUNT(MILLER_STEPS)) walker_step(&w, r->lines + i, MILLER_STEPS[i]);
}

typedef struct {
  line_argument p;
  walker walker;                  /* unused if the point is prepared */
  const prepared_point *prepared; /* or NULL */
} active_pair;

/* Makes all points affine with one inversion. */
OUTLINE void start_pairs(active_pair *r, const pairkit_pair *const *pairs, int count) {
  fp2 z[2 * PAIRS_AT_ONCE], scratch[2 * PAIRS_AT_ONCE], zero, t[2];
  element loaded;
  int used = 0;
  fp2_set_small(&zero, 0, 0);
  ROLLED(k, count) {
    element_load(G1, &loaded, pairs[k]->g1);
    fp2_copy(&r[k].p.y, &loaded.point.y);
    fp2_negate(&r[k].p.minus_x, &loaded.point.x);
    fp2_firsts(z + used++, &loaded.point.z, &zero);
    r[k].prepared = pairs[k]->prepared;
    if (r[k].prepared) continue;
    element_load(G2, &loaded, pairs[k]->g2);
    fp2_copy_all(r[k].walker.q.c, loaded.c, 2);
    fp2_copy(z + used++, &loaded.point.z);
  }
  field_invert_all(FP2, z, used, scratch);
  const fp2 *inverse = z;
  for (active_pair *pair = r; pair < r + count; pair++, inverse++) {
    field_mul_two(FP, t, &pair->p.y, inverse, &pair->p.minus_x, inverse);
    fp2_firsts(&pair->p.y, t, t);
    fp2_firsts(&pair->p.minus_x, t + 1, t + 1);
    if (pair->prepared) continue;
    affine_point *q = &pair->walker.q;
    inverse++;
    field_mul_two(FP2, q->c, &q->x, inverse, &q->y, inverse);
    walker_start(&pair->walker);
  }
}

/* For 1 to PAIRS_AT_ONCE finite pairs. Two lines cost less if they are multiplied together first,
 * so a line waits for another until f is needed. */
OUTLINE void miller_loop_finite(fp12 *f, const pairkit_pair *const *pairs, int count) {
  active_pair active[PAIRS_AT_ONCE];
  line lines[2];
  fp12 two_lines;
  int waiting = 0;
  start_pairs(active, pairs, count);
  fp12_set_one(f);
  fp2_set_small(two_lines.c + LINE_PAIR_GAP, 0, 0);
  ROLLED(i, COUNT(MILLER_STEPS)) {
    const miller_step step = MILLER_STEPS[i];
    if (i && (step == STEP_DOUBLE || step == STEP_NEGATE)) {
      if (waiting) fp12_mul_line(f, lines);
      waiting = 0;
      /* After the final exponentiation the conjugate is the inverse (Aranha et al., Lemma 1). */
      (step == STEP_DOUBLE ? fp12_sqr : fp12_conjugate)(f, f);
    }
    for (active_pair *pair = active; pair < active + count; pair++) {
      line *l = lines + waiting;
      if (!pair->prepared) walker_step(&pair->walker, l, step);
      if (step == STEP_NEGATE) continue;
      line_evaluate(l, pair->prepared ? pair->prepared->lines + i : l, &pair->p);
      if (++waiting < 2) continue;
      line_mul_line(&two_lines, lines, lines + 1);
      fp12_mul(f, f, &two_lines);
      waiting = 0;
    }
  }
  if (waiting) fp12_mul_line(f, lines);
}

static bool pair_is_finite(const pairkit_pair *pair) {
  const prepared_point *prepared = pair->prepared;
  return !stored_z_is(G1, pair->g1, 0) &&
         !(prepared ? prepared->is_infinity : stored_z_is(G2, pair->g2, 0));
}

static void miller_loop(fp12 *r, const pairkit_pair *pairs, size_t count) {
  bool started = false;
  fp12_set_one(r);
  for (size_t next = 0; next < count;) {
    const pairkit_pair *finite[PAIRS_AT_ONCE];
    int found = 0;
    for (; next < count && found < PAIRS_AT_ONCE; next++) {
      if (pair_is_finite(pairs + next)) finite[found++] = pairs + next;
    }
    if (!found) break;
    fp12 factor;
    miller_loop_finite(started ? &factor : r, finite, found);
    if (started) fp12_mul(r, r, &factor);
    started = true;
  }
}
