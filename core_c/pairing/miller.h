/* The Miller loop of the optimal ate pairing on a batch of finite pairs, in constant time. */
#pragma once

#include "steps.h"

/* More would save little, and need more stack. */
#ifndef PAIRS_AT_ONCE
#define PAIRS_AT_ONCE 32
#endif

typedef struct {
  int count, unprepared; /* the pairs without a prepared point come first */
  bool affine;           /* their steps are affine */
  bool separate;         /* each pair has an f of its own */
  const prepared_point *prepared[PAIRS_AT_ONCE];
  duo at[PAIRS_AT_ONCE][2]; /* the points of G1, as evaluate_line takes them */
  affine_point q[PAIRS_AT_ONCE];
  union {
    point projective[PAIRS_AT_ONCE];
    chord chords[PAIRS_AT_ONCE];
  };
  duo inverses[2 * PAIRS_AT_ONCE];
} miller_state;

INLINE bool has_monic_lines(const miller_state *m, int k) {
  return m->affine || k >= m->unprepared;
}

/* For 1 to PAIRS_AT_ONCE pairs, which set_pair then gives. */
static void plan_pairs(miller_state *m, int count, int unprepared, bool affine, bool separate) {
  m->count = count;
  m->unprepared = unprepared;
  m->affine = affine && unprepared;
  m->separate = separate;
}

/* Reads q for the first m->unprepared pairs, and `prepared` for the others. */
static void set_pair(miller_state *m, int k, const point *p, const point *q,
                     const prepared_point *prepared) {
  const bool monic = has_monic_lines(m, k);
  duo zero;
  duo_set_small(&zero, 0, 0);
  duo_negate(&m->at[k][!monic], &p->x);
  duo_copy(&m->at[k][monic], monic ? &p->z : &p->y);
  duo_firsts(m->inverses + k, monic ? &p->y : &p->z, &zero);
  m->prepared[k] = prepared;
  if (k >= m->unprepared) return;
  duo_copy_all(m->q[k].c, q->c, 2);
  duo_copy(m->inverses + m->count + k, &q->z);
}

/* Makes all points affine with one inversion. */
OUTLINE void start_pairs(miller_state *m, bool every_z_is_one) {
  duo scratch[2 * PAIRS_AT_ONCE], t[2], *const z_of_q = m->inverses + m->count;
  if (!every_z_is_one || has_monic_lines(m, m->count - 1))
    field_invert_all(FP2, m->inverses, m->count + m->unprepared, scratch);
  ROLLED(k, m->count) {
    field_mul_two(FP, t, &m->at[k][0], m->inverses + k, &m->at[k][1], m->inverses + k);
    ROLLED(j, 2) duo_firsts(&m->at[k][j], t + j, t + j);
  }
  ROLLED(k, m->unprepared) {
    affine_point *q = m->q + k;
    field_mul_two(FP2, q->c, &q->x, z_of_q + k, &q->y, z_of_q + k);
    if (m->affine) duo_copy_all(m->chords[k].to.c, q->c, 2);
    else start_projective(FP2, m->projective + k, q);
  }
}

static void multiply_by_monic(const miller_state *m, fp12 *f, int k, const monic_line *l) {
  fp12_mul_monic_line(m->separate ? f + k : f, l, m->at[k]);
}

/* All pairs share one inversion (Acar et al., Algorithm 1). */
OUTLINE void affine_steps(miller_state *m, fp12 *f, miller_step step) {
  const int count = m->unprepared;
  if (step == STEP_NEGATE) {
    ROLLED(k, count) duo_negate(&m->chords[k].to.y, &m->chords[k].to.y);
    return;
  }
  ROLLED(k, count) begin_affine_step(m->chords + k, m->inverses + k, m->q + k, step);
  field_invert_all(FP2, m->inverses, count, m->inverses + PAIRS_AT_ONCE);
  for (int k = 0; k < count; k += 2) {
    const int together = min_int(2, count - k);
    monic_line lines[2];
    const addition steps[2] = {addition_of(m->chords + k), addition_of(m->chords + k + 1)};
    follow_chords(FP2, steps, m->inverses + k, together);
    chord_lines(lines, m->chords + k, m->inverses + k, together);
    ROLLED(j, together) multiply_by_monic(m, f, k + j, lines + j);
  }
}

static void projective_steps(miller_state *m, fp12 *f, miller_step step) {
  ROLLED(k, m->unprepared) {
    line l;
    projective_step(FP2, &l, m->projective + k, m->q + k, step);
    if (step != STEP_NEGATE) fp12_mul_line(m->separate ? f + k : f, &l, m->at[k]);
  }
}

/* Writes the product of the pairs' values, with shared squarings, or else each pair's own. */
static void miller_loop(fp12 *f, miller_state *m, bool every_z_is_one) {
  const int results = m->separate ? m->count : 1;
  start_pairs(m, every_z_is_one);
  ROLLED(k, results) fp12_set_one(f + k);
  ROLLED(i, COUNT(MILLER_STEPS)) {
    const miller_step step = MILLER_STEPS[i];
    if (i && (step == STEP_DOUBLE || step == STEP_NEGATE)) {
      /* After the final exponentiation the conjugate is the inverse (Aranha et al., Lemma 1). */
      ROLLED(k, results) (step == STEP_DOUBLE ? fp12_sqr : fp12_conjugate)(f + k, f + k);
    }
    if (m->affine) affine_steps(m, f, step);
    else projective_steps(m, f, step);
    for (int k = m->unprepared; k < m->count && step != STEP_NEGATE; k++) {
      multiply_by_monic(m, f, k, m->prepared[k]->lines + i);
    }
  }
}
