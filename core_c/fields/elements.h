/* Constants, comparisons and inversion in Fp and Fp2. */
#pragma once

#include "../formulas/formulas.h"
#include "../integers/divsteps.h"

INLINE lane_set lanes_if(uint32_t bit) { return mask_of(bit) & ALL_LANES; }

/* Constants of Fp stand in both lanes, so G1's serve FP and FP_TWINS. */
INLINE int constants_of(field f) { return f == FP2; }

OUTLINE void duo_copy_all(duo *r, const duo *a, int count) {
  ROLLED(k, count) duo_copy(r + k, a + k);
}

static void field_set_one(field f, duo *r) { duo_set_small(r, 1, f != FP2); }

OUTLINE void field_mul_constant(field f, duo *r, const duo *a, const integer_pair *constant) {
  duo factor;
  duo_from_integers(&factor, constant);
  field_mul(f, r, a, &factor);
}

OUTLINE void duo_add_constant(duo *r, const duo *a, const integer_pair *constant) {
  duo term;
  duo_from_integers(&term, constant);
  duo_add(r, a, &term);
}

/* The lanes of the elements that are zero: both or neither, except in FP_TWINS. */
OUTLINE lane_set field_is_zero(field f, const duo *a) {
  const lane_set zero = duo_zero_lanes(a);
  /* Clang would turn 3 times a known bit into a select. */
  return f == FP_TWINS ? zero : 3 * opaque(zero & (f == FP2 ? zero >> 1 : zero) & FIRST_LANES);
}

OUTLINE lane_set field_equal(field f, const duo *a, const duo *b) {
  duo difference;
  duo_sub(&difference, a, b);
  return field_is_zero(f, &difference);
}

OUTLINE void duo_negate_lanes(duo *r, lane_set chosen) {
  duo negated;
  duo_negate(&negated, r);
  duo_select(r, chosen, &negated, r);
}

/* Replaces 0 by 1, so that it cannot spoil a shared inversion. Returns the lanes that were 0. */
OUTLINE lane_set field_avoid_zero(field f, duo *r) {
  const lane_set zero = field_is_zero(f, r);
  duo one;
  field_set_one(f, &one);
  duo_select(r, zero, &one, r);
  return zero;
}

/* 1/a = partner / (a partner), where that product is one element of Fp. The inverse of 0 is 0. */
OUTLINE void field_invert(field f, duo *r, const duo *a) {
  duo safe, partner, product;
  integer_pair number;
  duo_copy(&safe, a);
  const lane_set zero = field_avoid_zero(f, &safe);
  if (f == FP2) fp2_conjugate(&partner, &safe);
  else if (f == FP_TWINS) duo_swap_lanes(&partner, &safe);
  else field_set_one(f, &partner);
  field_mul(f, &product, &safe, &partner);
  if (SIDES > 1) {
    /* The sides share the inversion too. */
    duo other;
    duo_firsts(&other, &product, &product);
    ROLLED(side, SIDES - 1) {
      duo_rotate_sides(&other, &other);
      field_mul(FP_TWINS, &product, &product, &other);
      field_mul(FP_TWINS, &partner, &partner, &other);
    }
  }
  duo_to_integers(&number, &product);
  integer_invert(number.lane);
  number.lane[1] = number.lane[0];
  field_mul_constant(FP_TWINS, &product, &partner, &number);
  duo_select(r, zero, a, &product);
}

/* Montgomery's trick, on several chains of products that take turns. Their ends form one chain. */
OUTLINE void invert_by_products(field f, duo *list, int count, duo *scratch, int chains) {
  duo room[FULL_LIST], *const ends = scratch + count - chains;
  duo_copy_all(scratch, list, chains);
  for (int k = chains; k < count; k += chains) {
    field_mul_rows(f, scratch + k, scratch + k - chains, list + k, min_int(chains, count - k));
  }
  if (chains == 1) field_invert(f, ends, ends);
  else invert_by_products(f, ends, chains, room, 1);
  /* From k on, the scratch holds the inverses of the products, and the list those of its own. */
  for (int k = count; k > chains;) {
    const int together = min_int(chains, k - chains);
    k -= together;
    field_mul_rows(f, room, scratch + k, scratch + k - chains, together);
    field_mul_rows(f, scratch + k - chains, scratch + k, list + k, together);
    duo_copy_all(list + k, room, together);
  }
  duo_copy_all(list, scratch, chains);
}

/* (n, -n) for the n in one lane of a. Lane by lane, it takes an element of Fp2 to n times its
 * conjugate. */
static void conjugating_factor(duo *r, const duo *a, int half) {
  (half ? duo_seconds : duo_firsts)(r, a, a);
  fp2_conjugate(r, r);
}

/* Inverts at least one element with one inversion. The scratch has `count` places, rounded up to an
 * even number. Fp2 goes through norms (Acar et al., section 3). If an element is zero, the results
 * are wrong, and one of the first two is zero. */
OUTLINE void field_invert_all(field f, duo *list, int count, duo *scratch) {
  if (f != FP2 || count <= 2)
    return invert_by_products(f, list, count, scratch, min_int(count, FULL_LIST));
  const int twins = (count + 1) / 2;
  ROLLED(k, twins) fp2_norms(scratch + k, list + 2 * k, list + min_int(2 * k + 1, count - 1));
  invert_by_products(FP_TWINS, scratch, twins, scratch + twins, min_int(twins, FULL_LIST));
  for (int k = 0; k < count; k += FULL_LIST) {
    const int together = min_int(FULL_LIST, count - k);
    duo factor[FULL_LIST];
    ROLLED(j, together) conjugating_factor(factor + j, scratch + (k + j) / 2, j % 2);
    field_mul_rows(FP_TWINS, list + k, list + k, factor, together);
  }
}
