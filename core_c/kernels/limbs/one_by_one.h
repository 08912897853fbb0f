/* Lists of operations where a slice is one limb: the values are the rows that the arithmetic takes.
 */
#pragma once

#include "conversions.h"
#include "products.h"

static void lane_products(duo_wide *r, const factors *list, int count) {
  ROLLED(k, count) multiply_lanes(r[k].column, list[k].a, list[k].b);
}

static void lane_squares(duo_wide *r, const operand *list, int count) {
  ROLLED(k, count) square_lanes(r[k].column, list[k]);
}

OUTLINE void fp2_products(duo_wide *r, const factors *list, int count) {
  for (int k = 0; k < count; k += 2) {
    const bool has_second = k + 1 < count;
    multiply_fp2(r[k].column, list[k], has_second ? r[k + 1].column : NULL, list[k + has_second]);
  }
}

OUTLINE void fp2_squares(duo_wide *r, const operand *list, int count) {
  ROLLED(k, count) square_fp2(r[k].column, list[k]);
}

OUTLINE void duo_sum_carry(duo_sum *list, int count) {
  ROLLED(k, count) carry_once(list[k].limb, LIMBS);
}

OUTLINE void duo_wide_carry(duo_wide *list, int count) {
  ROLLED(k, count) carry_once(list[k].column, COLUMNS);
}

OUTLINE void duo_reduce(duo *r, duo_wide *list, int count) {
#ifdef EISENSTEIN
  reduce_rows(r->limb, list->column, count);
#else
  ROLLED(k, count) reduce_columns(r[k].limb, list[k].column);
#endif
}

static void duo_settle(duo *r, const duo_sum *a) { settle_limbs(r->limb, a->limb); }
static lane_set duo_zero_lanes(const duo *a) { return zero_lanes_of_limbs(a->limb); }
static void duo_from_integers(duo *r, const integer_pair *a) { limbs_from_integers(r->limb, a); }
static void duo_to_integers(integer_pair *r, const duo *a) { limbs_to_integers(r, a->limb); }

#ifdef MODULUS_IS_R
#include "../doubles/shared_factor.h"

static void lane_products_by_shared(duo *r, const operand *list, const shared_factor *by,
                                    int count) {
  multiply_by_rows(r->limb, list, (const lanes *)by, count);
}
#endif
