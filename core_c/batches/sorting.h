/* Sorts a list of pairs of any length into batches. Only which points are infinite or prepared
 * decides a branch. */
#pragma once

#include "batches.h"

static bool pair_is_finite(const pairkit_pair *pair) {
  const prepared_point *prepared = pair->prepared;
  return !revealed(stored_z_is(G1, pair->g1, 0)) &&
         !(prepared ? prepared->is_infinity : revealed(stored_z_is(G2, pair->g2, 0)));
}

typedef struct {
  const pairkit_pair *pair[PAIRS_AT_ONCE];
  int count;
} pair_batch;

static void add_to_batch(pair_batch *batch, miller_output *o, const pairkit_pair *pair) {
  int place = batch->count++;
  for (; place && !pair->prepared && batch->pair[place - 1]->prepared; place--) {
    batch->pair[place] = batch->pair[place - 1];
  }
  batch->pair[place] = pair;
  if (batch->count < PAIRS_AT_ONCE) return;
  run_miller_batch(o, batch->pair, batch->count);
  batch->count = 0;
}

static void store_one(integer *out) {
  ROLLED(k, 12) out[k] = (integer){{k == 0}};
}

#if WAYS > 1
/* Runs the last pairs that waited for a full batch, or leaves them to the lone ones. */
OUTLINE void finish_side_by_side(pair_batch *batch, miller_output *o, const pairkit_pair **pairs,
                                 int count) {
  /* At (0, 0) each line lies in Fp4, which the final exponentiation takes to 1. */
  const integer origin[3] = {[2] = {{1}}};
  const integer_pair generator[3] = {GENERATOR[G2][0], GENERATOR[G2][1], {{{{1}}}}};
  const pairkit_pair neutral = {origin, generator, NULL};
  if (!o->separate && filling_is_faster(count, !batch->count)) {
    while (count % WAYS) pairs[count++] = &neutral;
  }
  while (count % WAYS) add_to_batch(batch, o, pairs[--count]);
  if (count) PAIRKIT_API(run_miller_batch)(o, pairs, count);
}
#endif

/* Writes the Miller value of each pair, or the product of all. */
OUTLINE void miller_loops(integer *out, const pairkit_pair *pairs, size_t count, bool separate) {
  miller_output o = {pairs, out, separate, false};
  pair_batch batch = {{NULL}, 0};
#if WAYS > 1
  const pairkit_pair *side_by_side[SIDE_BY_SIDE_PAIRS];
  int waiting = 0;
#endif
  if (!separate) store_one(out);
  for (size_t k = 0; k < count; k++) {
    if (!pair_is_finite(pairs + k)) {
      if (separate) store_one(out + 12 * k);
      continue;
    }
#if WAYS > 1
    if (!pairs[k].prepared) {
      side_by_side[waiting++] = pairs + k;
      if (waiting == SIDE_BY_SIDE_PAIRS) PAIRKIT_API(run_miller_batch)(&o, side_by_side, waiting);
      waiting %= SIDE_BY_SIDE_PAIRS;
      continue;
    }
#endif
    add_to_batch(&batch, &o, pairs + k);
  }
#if WAYS > 1
  finish_side_by_side(&batch, &o, side_by_side, waiting);
#endif
  if (batch.count) run_miller_batch(&o, batch.pair, batch.count);
}

static void exponentiate_each(integer *values, size_t count) {
#if WAYS > 1
  for (; count >= WAYS; count -= WAYS, values += 12 * WAYS) {
    PAIRKIT_API(exponentiate_stored)(values, values);
  }
#endif
  for (; count; count--, values += 12) exponentiate_stored(values, values);
}
