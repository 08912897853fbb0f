/* The form in which callers hold values: the coordinates as integers below p, whatever the kernel.
 */
#pragma once

#include "elements.h"

INLINE int integers_in(group g) { return g == G1 ? 3 : 2 * coordinates_of(g); }

OUTLINE void element_load(group g, element *r, const integer *stored) {
  if (g == G1) {
    /* (x, y) and (y, z): a second lane may hold anything. */
    ROLLED(k, 2) fp2_from_integers(r->c + k, (const integer_pair *)(stored + k));
    fp2_swap_lanes(&r->point.z, &r->point.y);
  } else {
    ROLLED(k, coordinates_of(g)) fp2_from_integers(r->c + k, (const integer_pair *)stored + k);
  }
}

OUTLINE void twins_load(element *r, const integer *first, const integer *second) {
  ROLLED(k, 3) fp2_from_integers(r->c + k, &(integer_pair){{first[k], second[k]}});
}

/* G1_TWINS stores two points. */
OUTLINE void element_store(group g, integer *stored, const element *a) {
  ROLLED(k, coordinates_of(g)) {
    integer_pair pair;
    fp2_to_integers(&pair, a->c + k);
    stored[field_of(g) == FP2 ? 2 * k : k] = pair.lane[0];
    if (g != G1) stored[g == G1_TWINS ? 3 + k : 2 * k + 1] = pair.lane[1];
  }
}

/* Pairings and encodings take a shortcut if z = 1. So that this tells nothing of a secret, a result
 * that happens to have z = 1 is stored with all coordinates negated. */
OUTLINE void store_result(group g, integer *stored, element *a) {
  if (g != GT) {
    fp2 one;
    field_set_one(field_of(g), &one);
    const lane_set looks_decoded = field_equal(field_of(g), &a->point.z, &one);
    ROLLED(k, 3) fp2_negate_lanes(a->c + k, looks_decoded);
  }
  element_store(g, stored, a);
}

/* Is the z of a stored point this small number? */
static bool stored_z_is(group g, const integer *stored, uint32_t value) {
  const integer *z = stored + (g == G1 ? 2 : 4);
  uint32_t same = word_is_zero(z->word[0] ^ value) & words_are_zero(z->word + 1, FIELD_WORDS - 1);
  if (g == G2) same &= words_are_zero(z[1].word, FIELD_WORDS);
  return same;
}

/* In G1 each lane sums every other point. */
static void sum_stored(group g, element *r, const integer *points, size_t count) {
  const size_t size = (size_t)integers_in(g);
  element term, second;
  if (g == G1 && count > 3) {
    element_set_identity(G1_TWINS, r);
    for (; count >= 2; count -= 2, points += 2 * size) {
      twins_load(&term, points, points + size);
      element_add(G1_TWINS, r, r, &term);
    }
    ROLLED(k, 3) fp2_swap_lanes(second.c + k, r->c + k);
    element_add(g, r, r, &second);
  } else {
    element_set_identity(g, r);
  }
  for (; count; count--, points += size) {
    element_load(g, &term, points);
    element_add(g, r, r, &term);
  }
}
