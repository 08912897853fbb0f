/* The kernel interface in integer arithmetic. */
#pragma once

#include "../interface.h"
#include "products.h"

INLINE const uint64_t *lane_of(operand a, int half) { return a->digit + half * DIGITS; }
INLINE uint64_t *reduced_lane(duo *r, int half) { return r->limb->digit + half * DIGITS; }
INLINE uint64_t *wide_lane(duo_wide *r, int half) { return r->column->digit + half * 2 * DIGITS; }

OUTLINE void lane_products(duo_wide *r, const factors *list, int count) {
  ROLLED(k, count)
    UNROLLED(half, LIVE_LANES)
      digits_product(wide_lane(r + k, half), lane_of(list[k].a, half), lane_of(list[k].b, half));
}

static void lane_squares(duo_wide *r, const operand *list, int count) {
  ROLLED(k, count)
    UNROLLED(half, LIVE_LANES) digits_square(wide_lane(r + k, half), lane_of(list[k], half));
}

/* With a spare bit these two skip the correction (Aranha et al., section 3), and each caller shows
 * that its result is below p R all the same. */
INLINE void lazy_add(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  if (HAS_SPARE_BIT) digits_add(r, a, b, 0, DIGITS);
  else modular_add(r, a, b, DIGITS);
}

INLINE void lazy_subtract(uint64_t *r, const uint64_t *a) {
  if (HAS_SPARE_BIT) digits_sub(r, r, a, 0, 2 * DIGITS);
  else modular_sub(r, r, a, 2 * DIGITS);
}

/* Karatsuba (Aranha et al., Algorithm 2). With a spare bit the imaginary part is exactly
 * a0 b1 + a1 b0, which is below 2p^2 < p R. */
OUTLINE void fp2_products(duo_wide *r, const factors *list, int count) {
  ROLLED(k, count) {
    const operand a = list[k].a, b = list[k].b;
    uint64_t x[DIGITS], y[DIGITS], high[2 * DIGITS];
    uint64_t *real = wide_lane(r + k, 0), *imaginary = wide_lane(r + k, 1);
    lazy_add(x, lane_of(a, 0), lane_of(a, 1));
    lazy_add(y, lane_of(b, 0), lane_of(b, 1));
    digits_product(real, lane_of(a, 0), lane_of(b, 0));
    digits_product(imaginary, x, y);
    digits_product(high, lane_of(a, 1), lane_of(b, 1));
    lazy_subtract(imaginary, real);
    FENCE;
    lazy_subtract(imaginary, high);
    FENCE;
    modular_sub(real, real, high, 2 * DIGITS);
  }
}

/* (a0 + a1)(a0 - a1) + (a0 + a0) a1 i. With a spare bit each is below 2p p < p R. */
OUTLINE void fp2_squares(duo_wide *r, const operand *list, int count) {
  ROLLED(k, count) {
    const uint64_t *real = lane_of(list[k], 0), *imaginary = lane_of(list[k], 1);
    uint64_t sum[DIGITS], difference[DIGITS], twice[DIGITS];
    lazy_add(twice, real, real);
    lazy_add(sum, real, imaginary);
    modular_sub(difference, real, imaginary, DIGITS);
    digits_product(wide_lane(r + k, 1), twice, imaginary);
    digits_product(wide_lane(r + k, 0), sum, difference);
  }
}

/* A reduced value a is a R as an unreduced one, so it meets only the upper half. */
OUTLINE void duo_wide_add(duo_wide *r, const duo *a, int multiple) {
  const limb term = times(a->limb[0], multiple < 0 ? -multiple : multiple, 0);
  ROLLED(half, 2) {
    uint64_t *upper = wide_lane(r, half) + DIGITS;
    if (multiple < 0) modular_sub(upper, upper, lane_of(&term, half), DIGITS);
    else modular_add(upper, upper, lane_of(&term, half), DIGITS);
  }
}

INLINE void duo_sum_carry(duo_sum *list, int count) { (void)list, (void)count; }
INLINE void duo_wide_carry(duo_wide *list, int count) { (void)list, (void)count; }

OUTLINE void duo_reduce(duo *r, duo_wide *list, int count) {
  ROLLED(k, count)
    UNROLLED(half, LIVE_LANES)
      montgomery_reduce(reduced_lane(r + k, half), wide_lane(list + k, half));
}

static void duo_settle(duo *r, const duo_sum *a) { r->limb[0] = a->limb[0]; }

OUTLINE void duo_select(duo *r, lane_set chosen, const duo *a, const duo *b) {
  limb selected;
  UNROLLED(half, 2) {
    const uint64_t mask = wide_mask_of(chosen >> half & 1);
    const uint64_t *x = lane_of(a->limb, half), *y = lane_of(b->limb, half);
    UNROLLED(i, DIGITS) selected.digit[half * DIGITS + i] = y[i] ^ ((x[i] ^ y[i]) & mask);
  }
  r->limb[0] = selected;
}

static void duo_look_up(duo *r, const lane_set chosen[TABLE_SIZE], const duo *table, int stride,
                        const duo *otherwise) {
#if HAS_ASSEMBLY
  UNROLLED(half, 2) {
    uint64_t found[DIGITS];
    digits_copy(found, lane_of(otherwise->limb, half), DIGITS);
    ROLLED(k, TABLE_SIZE) {
      digits_move_if(found, lane_of(table[k * stride].limb, half), chosen[k] >> half & 1);
    }
    digits_copy(reduced_lane(r, half), found, DIGITS);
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
  for (int half = 0; half < LIVE_LANES; half++) {
    COUNT_EVENT(conversions_in);
    uint64_t plain[DIGITS], wide[2 * DIGITS];
    const uint32_t *words = a->lane[half].word;
    for (int i = 0; i < DIGITS; i++) plain[i] = words[2 * i] | (uint64_t)words[2 * i + 1] << 32;
    digits_product(wide, plain, R_SQUARED);
    montgomery_reduce(reduced_lane(r, half), wide);
  }
}

static void duo_to_integers(integer_pair *r, const duo *a) {
  for (int half = 0; half < LIVE_LANES; half++) {
    COUNT_EVENT(conversions_out);
    uint64_t plain[DIGITS], wide[2 * DIGITS] = {0};
    digits_copy(wide, lane_of(a->limb, half), DIGITS);
    montgomery_reduce(plain, wide);
    for (int i = 0; i < FIELD_WORDS; i++) {
      r->lane[half].word[i] = (uint32_t)(plain[i / 2] >> (i % 2 * 32));
    }
  }
}

#ifdef MODULUS_IS_R
static void lane_products_by_shared(duo *r, const operand *list, const shared_factor *by,
                                    int count) {
  ROLLED(k, count) {
    duo_wide product;
    lane_products(&product, &(factors){list[k], by->row->limb}, 1);
    duo_reduce(r + k, &product, 1);
  }
}
#endif
