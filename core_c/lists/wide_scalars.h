/* packed_scalars.h on wide vectors, where each lane of each side has a scalar of its own. */
#pragma once

#include "../kernels/kernel.h"

#if SIDES > 1

_Static_assert(SIDES == WAYS && SCALAR_BYTES == 32, "four vectors hold a value's scalars");

/* Doubles only as the type that the lanes' moves take. */
typedef double whole_scalar __attribute__((vector_size(SCALAR_BYTES), aligned(1), may_alias));

#define BACKWARDS(at) at + 7, at + 6, at + 5, at + 4, at + 3, at + 2, at + 1, at

INLINE whole_scalar swap_within_words(whole_scalar a) {
  typedef uint8_t bytes __attribute__((vector_size(SCALAR_BYTES)));
  return (whole_scalar)__builtin_shufflevector((bytes)a, (bytes)a, BACKWARDS(0), BACKWARDS(8),
                                               BACKWARDS(16), BACKWARDS(24));
}

/* After a transposition the vectors have the upper and the lower halves of the scalars for the
 * first lanes, and then those for the second. */
INLINE void transpose_halves(lanes v[4]) {
  UNROLLED(k, 4 / WAYS) lanes_transpose(v + k * WAYS);
}

INLINE void words_of_scalars(lane_bits words[4], const uint8_t *list, const size_t at[2 * SIDES]) {
  whole_scalar s[2 * SIDES];
  lanes v[4];
  UNROLLED(k, 2 * SIDES) s[k] = swap_within_words(*(const whole_scalar *)(list + at[k]));
#if WAYS == 4
  UNROLLED(k, 4) v[k] = __builtin_shufflevector(s[2 * k], s[2 * k + 1], 0, 1, 2, 3, 4, 5, 6, 7);
#else
  UNROLLED(k, 4) v[k] = s[k / 2 + k % 2 * 2];
#endif
  transpose_halves(v);
  UNROLLED(k, 2) {
    words[3 - 2 * k] = (lane_bits)lanes_firsts(v[k], v[k + 2]);
    words[2 - 2 * k] = (lane_bits)lanes_seconds(v[k], v[k + 2]);
  }
}

INLINE void scalars_of_words(uint8_t *list, const size_t at[2 * SIDES], const lane_bits words[4]) {
  whole_scalar s[2 * SIDES];
  lanes v[4];
  UNROLLED(k, 2) {
    v[k] = lanes_firsts((lanes)words[3 - 2 * k], (lanes)words[2 - 2 * k]);
    v[k + 2] = lanes_seconds((lanes)words[3 - 2 * k], (lanes)words[2 - 2 * k]);
  }
  transpose_halves(v);
  UNROLLED(k, 4) {
#if WAYS == 4
    s[2 * k] = __builtin_shufflevector(v[k], v[k], 0, 1, 2, 3);
    s[2 * k + 1] = __builtin_shufflevector(v[k], v[k], 4, 5, 6, 7);
#else
    s[k / 2 + k % 2 * 2] = v[k];
#endif
  }
  UNROLLED(k, 2 * SIDES) {
    const int last_first = 2 * SIDES - 1 - k;
    *(whole_scalar *)(list + at[last_first]) = swap_within_words(s[last_first]);
  }
}

OUTLINE void value_from_bytes(duo *r, const uint8_t *list, const size_t at[2 * SIDES]) {
  lane_bits words[4];
  words_of_scalars(words, list, at);
  limbs_from_words(r->limb, words);
}

OUTLINE void value_to_bytes(uint8_t *list, const size_t at[2 * SIDES], const duo *a) {
  lane_bits words[4];
  limbs_to_words(words, a->limb);
  scalars_of_words(list, at, words);
}
#endif
