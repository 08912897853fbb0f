/* Hashing to the curve by trying one x after another. The caller supplies the uniform bytes. */
#pragma once

#include "codec.h"

/* 128 bits more than an element has, and a byte that chooses y. */
enum { UNIFORM_BYTES = FQ_BYTES + 16 + 1 };

/* One point reaches only q of about q^2 divisor classes. The sum of three is close to uniform. */
enum { POINTS_IN_HASH = GENUS == 1 ? 1 : 3, DEGENERATE_INDEX = 3 };

typedef struct {
  uint8_t index, attempt[4]; /* the prefix, with the attempt big-endian */
  pairkit_insecure_target target;
  element sum;
} hash_state;

EXPORTED size_t INSECURE_API(hash_state_size)(void) { return sizeof(hash_state); }
EXPORTED size_t INSECURE_API(uniform_size)(void) { return UNIFORM_BYTES; }

EXPORTED bool INSECURE_API(hash_start)(void *state, pairkit_insecure_target target) {
  const bool general = target == PAIRKIT_INSECURE_SUBGROUP;
  if (!general && GENUS == 1) return false;
  if (target == PAIRKIT_INSECURE_DEGENERATE_IN_SUBGROUP && !SUBGROUP_IS_TRACE_ZERO) return false;
  *(hash_state *)state = (hash_state){.index = general ? 0 : DEGENERATE_INDEX, .target = target};
  return true;
}

EXPORTED pairkit_insecure_progress INSECURE_API(hash_step)(void *out, void *state,
                                                           const uint8_t *uniform) {
  hash_state *s = state;
  element point = {.degree = 1};
  fq_from_bytes(point.x, uniform, UNIFORM_BYTES - 1);
  const bool needs_test = s->target == PAIRKIT_INSECURE_DEGENERATE_IN_SUBGROUP;
  if (!element_complete(&point, uniform[UNIFORM_BYTES - 1] & 1) ||
      (needs_test && !is_in_subgroup(PAIRKIT_INSECURE_G, &point))) {
    for (int i = 3; i >= 0; i--)
      if (++s->attempt[i]) break;
    return PAIRKIT_INSECURE_MORE;
  }
  if (s->target == PAIRKIT_INSECURE_SUBGROUP) {
    element_add(&s->sum, &s->sum, &point);
    memset(s->attempt, 0, sizeof s->attempt);
    if (++s->index < POINTS_IN_HASH) return PAIRKIT_INSECURE_MORE;
    insecure_multiply(PAIRKIT_INSECURE_G, &point, &s->sum, COFACTOR, sizeof COFACTOR);
    if (!point.degree) return PAIRKIT_INSECURE_HIT_IDENTITY;
  }
  *(element *)out = point;
  return PAIRKIT_INSECURE_DONE;
}
