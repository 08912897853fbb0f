/* Lists of operations where a slice is one limb: the values are the rows that the arithmetic takes.
 */
#pragma once

static void lane_products(fp2_wide *r, const factors *list, int count) {
  ROLLED(k, count) multiply_lanes(r[k].column, list[k].a, list[k].b);
}

static void lane_squares(fp2_wide *r, const operand *list, int count) {
  ROLLED(k, count) square_lanes(r[k].column, list[k]);
}

OUTLINE void fp2_products(fp2_wide *r, const factors *list, int count) {
  for (int k = 0; k < count; k += 2) {
    const bool has_second = k + 1 < count;
    multiply_fp2(r[k].column, list[k], has_second ? r[k + 1].column : NULL, list[k + has_second]);
  }
}

OUTLINE void fp2_squares(fp2_wide *r, const operand *list, int count) {
  ROLLED(k, count) square_fp2(r[k].column, list[k]);
}

static void fp2_sum_carry(fp2_sum *list, int count) {
  ROLLED(k, count) carry_once(list[k].limb, LIMBS);
}

static void fp2_wide_carry(fp2_wide *list, int count) {
  ROLLED(k, count) carry_once(list[k].column, COLUMNS);
}

OUTLINE void fp2_reduce(fp2 *r, fp2_wide *list, int count) {
  ROLLED(k, count) reduce_columns(r[k].limb, list[k].column);
}

static void fp2_settle(fp2 *r, const fp2_sum *a) { settle_limbs(r->limb, a->limb); }
static lane_set fp2_zero_lanes(const fp2 *a) { return zero_lanes_of_limbs(a->limb); }
static void fp2_from_integers(fp2 *r, const integer_pair *a) { limbs_from_integers(r->limb, a); }
static void fp2_to_integers(integer_pair *r, const fp2 *a) { limbs_to_integers(r, a->limb); }
