/* One subgroup test for a long list of points on the curve or the twist. Variable time.
 *
 * Each point has a random weight of 128 bits. For each bit, buckets give the sum of the points that
 * have it set. A few such sums in a row make one test, in which a point's factor is those bits of
 * its weight. Two factors differ by less than any prime of the cofactor, so at most one of them
 * lets a point outside the subgroup pass, whatever the others are. So all tests pass for at most
 * one of its 2^128 weights. A single weighted sum would not do, since the cofactors have small
 * primes. */
#pragma once

#include "buckets.h"
#include "subgroups.h"

enum { WEIGHT_BYTES = 16, HALF_WEIGHT_BITS = 64 };

/* Below this length the points' own tests are faster. G1 of a BN curve needs none. */
INLINE bool joint_test_pays(group g, size_t count) {
  return g == G1 ? FAMILY != FAMILY_BN && count >= 200 : count >= 96;
}

/* These digits have no sign, so a row has twice the buckets of their width. */
OUTLINE bucket_shape joint_test_shape(size_t count) {
  int bits = 5;
  while (bits < 10 && count >> (bits + 3)) bits++;
  return (bucket_shape){bits + 1, (2 * HALF_WEIGHT_BITS - 1) / bits + 1, 0};
}

INLINE size_t joint_test_size(group g, size_t count) {
  return joint_test_pays(g, count) ? bucket_set_size(g, joint_test_shape(count)) : 0;
}

/* The weight is big-endian. */
static void drop_weighted(bucket_set *s, const duo *cell, const uint8_t *weight) {
  const int bits = s->shape.width - 1;
  uint32_t words[WEIGHT_BYTES / 4 + 1];
  duo *const kept = make_room(s, 1);
  words_from_bytes(words, COUNT(words), weight, WEIGHT_BYTES);
  cell_copy(s->queue.g, kept, cell);
  ROLLED(row, s->shape.rows) {
    const uint32_t digit = bits_at(words, row * bits) & ((1u << bits) - 1);
    if (digit) drop_cell(s, ((size_t)row << bits) + digit - 1, kept);
  }
}

/* Puts the sum for one bit of the weights in these lanes of r, unless it is infinity. */
static void select_sum_of_bit(const bucket_set *s, element *r, lane_set lanes, int bit) {
  const int bits = s->shape.width - 1;
  const duo *cell = s->buckets[(bit / bits << bits) + (1 << bit % bits) - 1];
  element sum;
  if (!cell) return;
  if (s->queue.g == G1) duo_transpose(sum.c, sum.c + 1, cell, cell);
  else cell_copy(G2, sum.c, cell);
  field_set_one(queue_field(s->queue.g), &sum.point.z);
  element_select(G2, r, lanes, &sum, r);
}

/* Do all points pass? If so, r is the sum of each times a + b lambda, where a and b are the upper
 * and the lower half of its weight, and lambda is the eigenvalue of G1. In G1 the halves are twins.
 */
static bool finish_joint_test(bucket_set *s, element *r) {
  const group g = s->queue.g, lanes = group_over(queue_field(g));
  const int step = points_per_value(g);
  element halves[2], tested, term;
  fold_buckets(s);
  for (int half = 0; half < 2; half += step) {
    element *const total = halves + half;
    element_set_identity(lanes, total);
    for (int bit = HALF_WEIGHT_BITS - 1, taken = 0; bit >= 0; bit--) {
      element_set_identity(lanes, &term);
      ROLLED(k, step) {
        select_sum_of_bit(s, &term, g == G1 ? 1u << k : ALL_LANES,
                          (half + k) * HALF_WEIGHT_BITS + bit);
      }
      element_double(lanes, total, total);
      if (taken++) {
        element_double(lanes, &tested, &tested);
        element_add(lanes, &tested, &tested, &term);
      } else {
        element_copy(lanes, &tested, &term);
      }
      if (bit && taken < BITS_OF_A_TEST[g]) continue;
      if (element_in_subgroup(lanes, &tested) != ALL_LANES) return false;
      element_add(lanes, total, total, &tested);
      taken = 0;
    }
  }
  if (g == G1) {
    ROLLED(k, 3) duo_swap_lanes(halves[1].c + k, halves->c + k);
  } else {
    /* On G2, lambda is -psi^2. */
    element_endomorphism(g, halves, halves);
    element_negate(g, halves, halves);
  }
  element_endomorphism(g, r, halves);
  element_add(g, r, r, halves + 1);
  return true;
}
