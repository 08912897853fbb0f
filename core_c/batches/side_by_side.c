/* A unit of a build for wide vectors, compiled with the same flags as curve.c. It is the
 * same pairing code, where each way of a vector belongs to another pair. */
#define SIDES WAYS
#define PAIRS_AT_ONCE 10

/* This unit needs only part of what the headers define. */
#pragma GCC diagnostic ignored "-Wunused-function"

#include "batches.h"

_Static_assert(SIDE_BY_SIDE_PAIRS == PAIRS_AT_ONCE * SIDES, "a batch fills the state");

void PAIRKIT_API(run_miller_batch)(miller_output *o, const pairkit_pair *const *pairs, int count) {
  run_miller_batch(o, pairs, count);
}

void PAIRKIT_API(exponentiate_stored)(integer *out, const integer *values) {
  exponentiate_stored(out, values);
}
