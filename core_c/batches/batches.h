/* Batches of Miller loops and final exponentiations, from stored values to stored values. Both
 * curve.c and side_by_side.c compile this, so it is all that passes between them. */
#pragma once

#include "../exports.h"
#include "../pairing/final_exponentiation.h"
#include "crossover.h"
#include "loading.h"

/* Where the Miller values of a list of pairs go. */
typedef struct {
  const pairkit_pair *list;
  integer *out;
  bool separate; /* one value for each pair of the list, or else their product */
  bool started;  /* the product has a factor */
} miller_output;

/* Stores the first side, and moves the next one there. */
static void store_side(integer *out, fp12 *f) {
  duo_to_integers_all((integer_pair *)out, f->c, 6);
  if (SIDES > 1)
    ROLLED(k, 6) duo_rotate_sides(f->c + k, f->c + k);
}

/* `count` is a multiple of SIDES, and the pairs are as miller_loop_finite takes them. */
OUTLINE void run_miller_batch(miller_output *o, const pairkit_pair *const *pairs, int count) {
  fp12 f[PAIRS_AT_ONCE];
  element factor;
  int unprepared = 0;
  ROLLED(k, count) unprepared += !pairs[k]->prepared;
  miller_loop_finite(f, pairs, count / SIDES, o->separate, affine_is_faster(unprepared), NULL);
  if (o->separate) {
    ROLLED(k, count) store_side(o->out + 12 * (pairs[k] - o->list), f + k / SIDES);
    return;
  }
  for (int distance = 1; distance < SIDES; distance *= 2) {
    ROLLED(step, distance)
      ROLLED(k, 6) duo_rotate_sides(factor.c + k, step ? factor.c + k : f->c + k);
    fp12_mul(f, f, &factor.fp12);
  }
  if (o->started) {
    element_load(GT, &factor, o->out);
    fp12_mul(f, f, &factor.fp12);
  }
  store_side(o->out, f);
  o->started = true;
}

/* On SIDES values in a row. */
OUTLINE void exponentiate_stored(integer *out, const integer *values) {
  element f, one;
  ROLLED(side, SIDES) {
    element_load(GT, side ? &one : &f, values + 12 * side);
    if (side) element_select(GT, &f, 3u << 2 * side, &one, &f);
  }
  final_exponentiation(&f);
  ROLLED(side, SIDES) store_side(out + 12 * side, &f.fp12);
}

#if WAYS > 1
/* The two above, with SIDES = WAYS. */
enum { SIDE_BY_SIDE_PAIRS = 10 * WAYS };
void PAIRKIT_API(run_miller_batch)(miller_output *o, const pairkit_pair *const *pairs, int count);
void PAIRKIT_API(exponentiate_stored)(integer *out, const integer *values);
#endif
