/* The kernel interface in integer arithmetic. */
#pragma once

#include "../interface.h"

INLINE const uint64_t *lane_of(operand a, int half) { return (const uint64_t *)a + half * DIGITS; }
INLINE const uint64_t *first_lane(const duo *a) { return lane_of(a->limb, 0); }
INLINE uint64_t *reduced_lane(duo *r, int half) { return (uint64_t *)r + half * DIGITS; }
INLINE uint64_t *wide_lane(duo_wide *r, int half) { return (uint64_t *)r + half * WIDE_DIGITS; }

INLINE void lane_products_by_rows(bool by_mulx, duo_wide *r, const factors *list, int count) {
  ROLLED(k, count)
    ROLLED(half, 2) {
      wide_product(by_mulx, wide_lane(r + k, half), lane_of(list[k].a, half),
                   lane_of(list[k].b, half));
    }
}

INLINE void lane_squares_by_rows(bool by_mulx, duo_wide *r, const operand *list, int count) {
  ROLLED(k, count)
    ROLLED(half, 2) wide_square(by_mulx, wide_lane(r + k, half), lane_of(list[k], half));
}

/* Both parts start from (a0 + a1) b0, and gain a1 (-b0 - b1) and a0 (b1 - b0). That takes three
 * products, as Karatsuba's method does, but no subtraction of wide rows. */
INLINE void fp2_products_by_rows(bool by_mulx, duo_wide *r, const factors *list, int count) {
  for (const factors *end = list + count; list < end; list++, r++) {
    const uint64_t *a0 = lane_of(list->a, 0), *a1 = lane_of(list->a, 1);
    const uint64_t *b0 = lane_of(list->b, 0), *b1 = lane_of(list->b, 1);
    uint64_t *real = wide_lane(r, 0), *imaginary = wide_lane(r, 1);
    uint64_t sum[DIGITS], difference[DIGITS], negated_sum[DIGITS];
    lazy_add(sum, a0, a1);
    lazy_sub(difference, b1, b0);
    lazy_negated_sum(negated_sum, b0, b1);
    wide_product(by_mulx, real, b0, sum);
    wide_product_added(by_mulx, imaginary, a0, difference, real);
    wide_product_added(by_mulx, real, a1, negated_sum, real);
  }
}

/* (a0 + a1)(a0 - a1) + (a0 + a0) a1 i */
INLINE void fp2_squares_by_rows(bool by_mulx, duo_wide *r, const operand *list, int count) {
  for (const operand *end = list + count; list < end; list++, r++) {
    const uint64_t *real = lane_of(*list, 0), *imaginary = lane_of(*list, 1);
    uint64_t sum[DIGITS], difference[DIGITS], twice[DIGITS];
    lazy_add(twice, real, real);
    lazy_add(sum, real, imaginary);
    lazy_sub(difference, real, imaginary);
    wide_product(by_mulx, wide_lane(r, 1), imaginary, twice);
    wide_product(by_mulx, wide_lane(r, 0), sum, difference);
  }
}

INLINE void reduce_by_rows(bool by_mulx, duo *r, duo_wide *list, int count) {
  const uint64_t *wide = wide_lane(list, 0), *const end = wide_lane(list + count, 0);
  for (uint64_t *out = reduced_lane(r, 0); wide < end; wide += WIDE_DIGITS, out += DIGITS)
    reduce_wide(by_mulx, out, wide);
}

OUTLINE void lane_products(duo_wide *r, const factors *list, int count) {
  WITH_FASTEST_ROWS(lane_products_by_rows, r, list, count);
}

OUTLINE void lane_squares(duo_wide *r, const operand *list, int count) {
  WITH_FASTEST_ROWS(lane_squares_by_rows, r, list, count);
}

OUTLINE void fp2_products(duo_wide *r, const factors *list, int count) {
  WITH_FASTEST_ROWS(fp2_products_by_rows, r, list, count);
}

OUTLINE void fp2_squares(duo_wide *r, const operand *list, int count) {
  WITH_FASTEST_ROWS(fp2_squares_by_rows, r, list, count);
}

OUTLINE void duo_reduce(duo *r, duo_wide *list, int count) {
  WITH_FASTEST_ROWS(reduce_by_rows, r, list, count);
}

/* A reduced value a is a R as an unreduced one, so it meets only the upper half. */
INLINE void duo_wide_add(duo_wide *r, const duo *a, int multiple) {
  UNROLLED(half, 2) {
    uint64_t t[DIGITS + 1], term[DIGITS + 1] = {0}, *upper = wide_lane(r, half) + DIGITS;
    digits_copy(t, upper, DIGITS + 1);
    digits_copy(term, lane_of(a->limb, half), DIGITS);
    for (int k = multiple; k > 0; k--) held_chain(t, PLUS, term, DIGITS + 1);
    for (int k = multiple; k < 0; k++) held_chain(t, MINUS, term, DIGITS + 1);
    digits_store(upper, t, DIGITS + 1);
  }
}

INLINE void duo_sum_carry(duo_sum *list, int count) { (void)list, (void)count; }
INLINE void duo_wide_carry(duo_wide *list, int count) { (void)list, (void)count; }

static void duo_settle(duo *r, const duo_sum *a) { r->limb[0] = a->limb[0]; }

OUTLINE void duo_select(duo *r, lane_set chosen, const duo *a, const duo *b) {
  UNROLLED(half, 2) {
    const uint64_t mask = wide_mask_of(chosen >> half & 1);
    const uint64_t *x = lane_of(a->limb, half), *y = lane_of(b->limb, half);
    uint64_t selected[DIGITS];
    UNROLLED(i, DIGITS) selected[i] = opaque_wide(y[i] ^ ((x[i] ^ y[i]) & mask));
    digits_store(reduced_lane(r, half), selected, DIGITS);
  }
}

static void duo_look_up(duo *r, const lane_set chosen[TABLE_SIZE], const duo *table, int stride,
                        const duo *otherwise) {
#if HAS_ASSEMBLY
  UNROLLED(half, 2) {
    uint64_t found[DIGITS];
    digits_copy(found, lane_of(otherwise->limb, half), DIGITS);
    UNROLLED(k, TABLE_SIZE) {
      digits_move_if(found, lane_of(table[k * stride].limb, half), chosen[k] >> half & 1);
    }
    digits_store(reduced_lane(r, half), found, DIGITS);
  }
#else
  ROLLED(k, TABLE_SIZE) duo_select(r, chosen[k], table + k * stride, k ? r : otherwise);
#endif
}

static void duo_rotate_sides(duo *r, const duo *a) { *r = *a; }

static lane_set duo_zero_lanes(const duo *a) {
  lane_set zero = 0;
  for (int half = 0; half < 2; half++) {
    uint64_t any = 0;
    for (int i = 0; i < DIGITS; i++) any |= lane_of(a->limb, half)[i];
    zero |= word_is_zero((uint32_t)(any | any >> 32)) << half;
  }
  return zero;
}

static void duo_from_integers(duo *r, const integer_pair *a) {
  UNROLLED(half, 2) residue_from_integer(reduced_lane(r, half), a->lane + half);
}

static void duo_to_integers(integer_pair *r, const duo *a) {
  UNROLLED(half, 2) residue_to_integer(r->lane + half, lane_of(a->limb, half));
}

#ifdef MODULUS_IS_R
static void lane_products_by_shared(duo *r, const operand *list, const shared_factor *by,
                                    int count) {
  ROLLED(k, count)
    UNROLLED(half, 2)
      residue_mul(reduced_lane(r + k, half), lane_of(list[k], half), lane_of(by->row->limb, half));
}
#endif
