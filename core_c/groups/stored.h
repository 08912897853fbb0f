/* The form in which callers hold values: the coordinates as integers below p, whatever the kernel.
 */
#pragma once

#include "elements.h"

INLINE int integers_in(group g) { return g == G1 ? 3 : 2 * coordinates_of(g); }

OUTLINE void element_load(group g, element *r, const integer *stored) {
  if (g == G1) {
    /* (x, y) and (y, z): a second lane may hold anything. */
    ROLLED(k, 2) duo_from_integers(r->c + k, (const integer_pair *)(stored + k));
    duo_swap_lanes(&r->point.z, &r->point.y);
  } else {
    duo_from_integers_all(r->c, (const integer_pair *)stored, coordinates_of(g));
  }
}

OUTLINE void twins_load(element *r, const integer *first, const integer *second) {
  integer_pair pairs[3];
  ROLLED(k, 3) pairs[k] = (integer_pair){{first[k], second[k]}};
  duo_from_integers_all(r->c, pairs, 3);
}

/* G1_TWINS stores two points. */
OUTLINE void element_store(group g, integer *stored, const element *a) {
  integer_pair pair;
  if (g == G1) {
    duo x_y;
    duo_firsts(&x_y, &a->point.x, &a->point.y);
    duo_to_integers((integer_pair *)stored, &x_y);
    duo_to_integers(&pair, &a->point.z);
    stored[2] = pair.lane[0];
  } else if (g == G1_TWINS) {
    ROLLED(k, 3) {
      duo_to_integers(&pair, a->c + k);
      ROLLED(half, 2) stored[3 * half + k] = pair.lane[half];
    }
  } else {
    duo_to_integers_all((integer_pair *)stored, a->c, coordinates_of(g));
  }
}

/* Is the z of a stored point this small number? */
static bool stored_z_is(group g, const integer *stored, uint32_t value) {
  const integer *z = stored + (g == G1 ? 2 : 4);
  uint32_t same = word_is_zero(z->word[0] ^ value) & words_are_zero(z->word + 1, FIELD_WORDS - 1);
  if (g == G2) same &= words_are_zero(z[1].word, FIELD_WORDS);
  return same;
}

/* An element of Fp12 has only one stored form. */
OUTLINE bool stored_fp12_equal(const integer *a, const integer *b) {
  uint32_t different = 0;
  ROLLED(k, 12)
    UNROLLED(i, FIELD_WORDS) different |= a[k].word[i] ^ b[k].word[i];
  return word_is_zero(different);
}

/* Negates residues if the bit is set. 0 stays 0. */
OUTLINE void negate_integers_if(uint32_t bit, integer *list, int count) {
  for (integer *a = list; a < list + count; a++) {
    const uint32_t mask = mask_of(bit & (words_are_zero(a->word, FIELD_WORDS) ^ 1));
    uint64_t carry = mask & 1;
    UNROLLED(i, FIELD_WORDS) {
      carry += (uint64_t)(a->word[i] ^ mask) + (MODULUS.word[i] & mask);
      a->word[i] = (uint32_t)carry;
      carry >>= 32;
    }
  }
}

/* Negates y, or conjugates in Fp12. */
static void negate_stored(group g, integer *out, const integer *a) {
  const int count = integers_in(g) / (g == GT ? 2 : 3);
  ROLLED(k, integers_in(g)) out[k] = a[k];
  negate_integers_if(1, out + count, count);
}

/* Pairings and encodings take a shortcut if z = 1. So that this tells nothing of a secret, a result
 * that happens to have z = 1 is stored with all coordinates negated. */
OUTLINE void store_result(group g, integer *stored, const element *a) {
  element_store(g, stored, a);
  if (g != GT) negate_integers_if(stored_z_is(g, stored, 1), stored, integers_in(g));
}

/* In G1 each lane sums every other point. */
static void sum_stored(group g, element *r, const integer *points, size_t count) {
  const size_t size = (size_t)integers_in(g);
  element term;
  if (g == G1 && count > 3) {
    for (bool first = true; count >= 2; count -= 2, points += 2 * size, first = false) {
      twins_load(first ? r : &term, points, points + size);
      if (!first) element_add(G1_TWINS, r, r, &term);
    }
    add_twins(r);
  } else if (count) {
    element_load(g, r, points);
    count--, points += size;
  } else {
    element_set_identity(g, r);
  }
  for (; count; count--, points += size) {
    element_load(g, &term, points);
    element_add(g, r, r, &term);
  }
}
