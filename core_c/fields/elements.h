/* Constants, comparisons and inversion in Fp and Fp2. */
#pragma once

#include "../formulas/formulas.h"
#include "../integers/divsteps.h"

INLINE lane_set lanes_if(uint32_t bit) { return mask_of(bit) & ALL_LANES; }

/* Constants of Fp stand in both lanes, so G1's serve FP and FP_TWINS. */
INLINE int constants_of(field f) { return f == FP2; }

OUTLINE void fp2_copy_all(fp2 *r, const fp2 *a, int count) {
  ROLLED(k, count) fp2_copy(r + k, a + k);
}

OUTLINE void fp2_set_small(fp2 *r, uint32_t first, uint32_t second) {
  const integer_pair value = {{{{first}}, {{second}}}};
  fp2_from_integers(r, &value);
}

static void field_set_one(field f, fp2 *r) { fp2_set_small(r, 1, f != FP2); }

OUTLINE void field_mul_constant(field f, fp2 *r, const fp2 *a, const integer_pair *constant) {
  fp2 factor;
  fp2_from_integers(&factor, constant);
  field_mul(f, r, a, &factor);
}

OUTLINE void fp2_add_constant(fp2 *r, const fp2 *a, const integer_pair *constant) {
  fp2 term;
  fp2_from_integers(&term, constant);
  fp2_add(r, a, &term);
}

/* The lanes of the elements that are zero: both or neither, except in FP_TWINS. */
OUTLINE lane_set field_is_zero(field f, const fp2 *a) {
  const lane_set zero = fp2_zero_lanes(a);
  /* Clang would turn 3 times a known bit into a select. */
  return f == FP_TWINS ? zero : 3 * opaque(zero & (f == FP2 ? zero >> 1 : zero) & FIRST_LANES);
}

OUTLINE lane_set field_equal(field f, const fp2 *a, const fp2 *b) {
  fp2 difference;
  fp2_sub(&difference, a, b);
  return field_is_zero(f, &difference);
}

OUTLINE void fp2_negate_lanes(fp2 *r, lane_set chosen) {
  fp2 negated;
  fp2_negate(&negated, r);
  fp2_select(r, chosen, &negated, r);
}

/* Replaces 0 by 1, so that it cannot spoil a shared inversion. Returns the lanes that were 0. */
OUTLINE lane_set field_avoid_zero(field f, fp2 *r) {
  const lane_set zero = field_is_zero(f, r);
  fp2 one;
  field_set_one(f, &one);
  fp2_select(r, zero, &one, r);
  return zero;
}

/* 1/a = partner / (a partner), where that product is one element of Fp. The inverse of 0 is 0. */
OUTLINE void field_invert(field f, fp2 *r, const fp2 *a) {
  fp2 safe, partner, product;
  integer_pair number;
  fp2_copy(&safe, a);
  const lane_set zero = field_avoid_zero(f, &safe);
  if (f == FP2) fp2_conjugate(&partner, &safe);
  else if (f == FP_TWINS) fp2_swap_lanes(&partner, &safe);
  else field_set_one(f, &partner);
  field_mul(f, &product, &safe, &partner);
  if (SIDES > 1) {
    /* The sides share the inversion too. */
    fp2 other;
    fp2_firsts(&other, &product, &product);
    ROLLED(side, SIDES - 1) {
      fp2_rotate_sides(&other, &other);
      field_mul(FP_TWINS, &product, &product, &other);
      field_mul(FP_TWINS, &partner, &partner, &other);
    }
  }
  fp2_to_integers(&number, &product);
  integer_invert(number.lane);
  number.lane[1] = number.lane[0];
  field_mul_constant(FP_TWINS, &product, &partner, &number);
  fp2_select(r, zero, a, &product);
}

/* Montgomery's trick, on several chains of products that take turns. Their ends form one chain. */
OUTLINE void invert_by_products(field f, fp2 *list, int count, fp2 *scratch, int chains) {
  fp2 room[FULL_LIST], *const ends = scratch + count - chains;
  fp2_copy_all(scratch, list, chains);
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
    fp2_copy_all(list + k, room, together);
  }
  fp2_copy_all(list, scratch, chains);
}

/* Inverts at least one element, none of them zero, with one inversion. The scratch has `count`
 * places, rounded up to an even number. Fp2 goes through norms (Acar et al., section 3). */
OUTLINE void field_invert_all(field f, fp2 *list, int count, fp2 *scratch) {
  if (f != FP2 || count <= 2)
    return invert_by_products(f, list, count, scratch, min_int(count, FULL_LIST));
  const int twins = (count + 1) / 2;
  ROLLED(k, twins) fp2_norms(scratch + k, list + 2 * k, list + min_int(2 * k + 1, count - 1));
  invert_by_products(FP_TWINS, scratch, twins, scratch + twins, min_int(twins, FULL_LIST));
  for (int k = 0; k < count; k += FULL_LIST) {
    const int together = min_int(FULL_LIST, count - k);
    fp2 factor[FULL_LIST];
    ROLLED(j, together) {
      const fp2 *inverses = scratch + (k + j) / 2;
      (j % 2 ? fp2_seconds : fp2_firsts)(factor + j, inverses, inverses);
      fp2_conjugate(factor + j, factor + j);
    }
    field_mul_rows(FP_TWINS, list + k, list + k, factor, together);
  }
}
