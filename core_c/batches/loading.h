/* Miller loops on stored pairs. Each side of a value takes a pair of its own. */
#pragma once

#include "../pairing/miller.h"
#include "../pairing/subgroup_test.h"
#include "pair.h"

/* Loads one point of each side's pair. */
static void load_sides(group g, element *r, const pairkit_pair *const pairs[SIDES]) {
  ROLLED(side, SIDES) {
    element one;
    element_load(g, side ? &one : r, g == G1 ? pairs[side]->g1 : pairs[side]->g2);
    if (side) element_select(g, r, 3u << 2 * side, &one, r);
  }
}

/* Takes 1 to PAIRS_AT_ONCE rows of SIDES finite pairs, those with a prepared point last, and only
 * if there is one side. Writes their product, or else each row's own value. `end`, unless it is
 * NULL, gets the point where the first pair's homogeneous steps end. */
OUTLINE void miller_loop_finite(fp12 *f, const pairkit_pair *const *pairs, int rows, bool separate,
                                bool affine, point *end) {
  miller_state m;
  int unprepared = rows;
  while (unprepared && pairs[unprepared * SIDES - 1]->prepared) unprepared--;
  plan_pairs(&m, rows, unprepared, affine, separate);
  ROLLED(k, rows) {
    element p, q;
    load_sides(G1, &p, pairs + k * SIDES);
    if (k < unprepared) load_sides(G2, &q, pairs + k * SIDES);
    set_pair(&m, k, &p.point, &q.point, pairs[k * SIDES]->prepared);
  }
  /* z = 1 tells only that a point was decoded and not computed. */
  uint32_t every_z_is_one = unprepared == rows;
  ROLLED(k, unprepared * SIDES) {
    every_z_is_one &= stored_z_is(G1, pairs[k]->g1, 1);
    every_z_is_one &= stored_z_is(G2, pairs[k]->g2, 1);
  }
  miller_loop(f, &m, revealed(every_z_is_one));
  if (end) duo_copy_all(end->c, m.projective->c, 3);
}

static bool miller_loop_with_subgroup_test(fp12 *f, const pairkit_pair pairs[2]) {
  element q, end;
  miller_loop_finite(f, (const pairkit_pair *[]){pairs, pairs + 1}, 2, false, false, &end.point);
  element_load(G2, &q, pairs->g2);
  return steps_show_membership(&q, &end);
}
