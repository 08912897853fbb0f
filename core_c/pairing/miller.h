/* The Miller loop of the optimal ate pairing on a batch of finite pairs, in constant time. */
#pragma once

#include "../api.h"
#include "steps.h"

/* On each side. More would save little, and need more stack. */
enum { PAIRS_AT_ONCE = SIDES > 1 ? 10 : 32 };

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

/* Loads one point of each side's pair. */
static void load_sides(group g, element *r, const pairkit_pair *const pairs[SIDES]) {
  ROLLED(side, SIDES) {
    element one;
    element_load(g, side ? &one : r, g == G1 ? pairs[side]->g1 : pairs[side]->g2);
    if (side) element_select(g, r, 3u << 2 * side, &one, r);
  }
}

/* z = 1 tells only that a point was decoded and not computed. */
static bool needs_inversion(const miller_state *m, const pairkit_pair *const *pairs) {
  if (has_monic_lines(m, m->count - 1)) return true;
  uint32_t are_affine = 1;
  ROLLED(k, m->count * SIDES) {
    are_affine &= stored_z_is(G1, pairs[k]->g1, 1);
    are_affine &= stored_z_is(G2, pairs[k]->g2, 1);
  }
  return !revealed(are_affine);
}

/* Makes all points affine with one inversion. */
OUTLINE void start_pairs(miller_state *m, const pairkit_pair *const *pairs) {
  duo scratch[2 * PAIRS_AT_ONCE], zero, t[2], *const z_of_q = m->inverses + m->count;
  element loaded;
  const point *p = &loaded.point;
  duo_set_small(&zero, 0, 0);
  ROLLED(k, m->count) {
    const bool monic = has_monic_lines(m, k);
    load_sides(G1, &loaded, pairs + k * SIDES);
    duo_negate(&m->at[k][!monic], &p->x);
    duo_copy(&m->at[k][monic], monic ? &p->z : &p->y);
    duo_firsts(m->inverses + k, monic ? &p->y : &p->z, &zero);
    m->prepared[k] = pairs[k * SIDES]->prepared;
    if (k >= m->unprepared) continue;
    load_sides(G2, &loaded, pairs + k * SIDES);
    duo_copy_all(m->q[k].c, loaded.c, 2);
    duo_copy(z_of_q + k, &p->z);
  }
  if (needs_inversion(m, pairs))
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
    follow_chords(FP2, m->chords + k, m->inverses + k, together);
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

/* Takes 1 to PAIRS_AT_ONCE rows of SIDES pairs, those with a prepared point last, and only if there
 * is one side. Writes their product, with shared squarings, or else each row's own value.
 * `end`, unless it is NULL, gets the point where the first pair's homogeneous steps end. */
OUTLINE void miller_loop_finite(fp12 *f, const pairkit_pair *const *pairs, int count, bool separate,
                                bool affine, point *end) {
  const int results = separate ? count : 1;
  miller_state m;
  m.count = m.unprepared = count;
  while (m.unprepared && pairs[m.unprepared * SIDES - 1]->prepared) m.unprepared--;
  m.affine = affine && m.unprepared;
  m.separate = separate;
  start_pairs(&m, pairs);
  ROLLED(k, results) fp12_set_one(f + k);
  ROLLED(i, COUNT(MILLER_STEPS)) {
    const miller_step step = MILLER_STEPS[i];
    if (i && (step == STEP_DOUBLE || step == STEP_NEGATE)) {
      /* After the final exponentiation the conjugate is the inverse (Aranha et al., Lemma 1). */
      ROLLED(k, results) (step == STEP_DOUBLE ? fp12_sqr : fp12_conjugate)(f + k, f + k);
    }
    if (m.affine) affine_steps(&m, f, step);
    else projective_steps(&m, f, step);
    for (int k = m.unprepared; k < count && step != STEP_NEGATE; k++) {
      multiply_by_monic(&m, f, k, m.prepared[k]->lines + i);
    }
  }
  if (end) duo_copy_all(end->c, m.projective->c, 3);
}
