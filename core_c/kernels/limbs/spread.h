/* Lists of operations on wide vectors. A slice holds WAYS limbs of one value, padded with zeros, so
 * linear operations run at full width. The arithmetic wants one limb of WAYS values in a vector,
 * so each group of operations is transposed on the way in and out. Every value goes through the
 * same steps as in one_by_one.h, and the bound proof carries over. */
#pragma once

#include "conversions.h"
#include "products.h"
#include "transposing.h"

OUTLINE void lane_products(duo_wide *r, const factors *list, int count) {
  limb_rows in[2];
  column_rows out;
  for (int k = 0; k < count; k += WAYS) {
    const factors rows = gather_factors(in, list + k, count - k);
    multiply_lanes(out.at, rows.a, rows.b);
    scatter_columns(r + k, count - k, &out);
  }
}

OUTLINE void fp2_products(duo_wide *r, const factors *list, int count) {
  limb_rows in[4];
  column_rows out[2];
  for (int k = 0; k < count; k += 2 * WAYS) {
    const int rest = count - k - WAYS;
    const factors first = gather_factors(in, list + k, count - k);
    const factors second = rest > 0 ? gather_factors(in + 2, list + k + WAYS, rest) : first;
    multiply_fp2(out[0].at, first, rest > 0 ? out[1].at : NULL, second);
    scatter_columns(r + k, count - k, out);
    if (rest > 0) scatter_columns(r + k + WAYS, rest, out + 1);
  }
}

INLINE void squares(duo_wide *r, const operand *list, int count, bool in_fp2) {
  limb_rows in;
  column_rows out;
  for (int k = 0; k < count; k += WAYS) {
    gather(in.at, list + k, count - k, LIMB_SLICES);
    if (in_fp2) square_fp2(out.at, in.at);
    else square_lanes(out.at, in.at);
    scatter_columns(r + k, count - k, &out);
  }
}

OUTLINE void lane_squares(duo_wide *r, const operand *list, int count) {
  squares(r, list, count, false);
}
OUTLINE void fp2_squares(duo_wide *r, const operand *list, int count) {
  squares(r, list, count, true);
}

#ifdef KERNEL_FUSED
/* carry_once, without a transpose. The top limb and the padding are scaled by 0, so give no carry.
 */
INLINE void carry_adjacent(lanes *value, int count, int length) {
  const int slices = (length + WAYS - 1) / WAYS;
  radix k = load_radix(), in_top = k;
  UNROLLED(i, 2 * WAYS) in_top.inverse[i] = i / 2 < (length - 1) % WAYS ? 1 / RADIX : 0;
  for (; count > 0; count--, value += slices) {
    lanes below = lanes_of(0, 0), digit;
    UNROLLED(i, slices) {
      const lanes carry = split(&digit, value[i], i < slices - 1 ? k : in_top);
      value[i] = add(digit, lanes_move_up(carry, below));
      below = carry;
    }
  }
}
#else
INLINE void carry_adjacent(lanes *first, int count, int length) {
  const int slices = (length + WAYS - 1) / WAYS;
  column_rows rows;
  for (; count > 0; count -= WAYS, first += WAYS * slices) {
    gather_adjacent(rows.at, first, count, slices);
    carry_once(rows.at, length);
    scatter(first, count, rows.at, length);
  }
}
#endif

static void duo_sum_carry(duo_sum *list, int count) { carry_adjacent(list->limb, count, LIMBS); }
static void duo_wide_carry(duo_wide *list, int count) {
  carry_adjacent(list->column, count, COLUMNS);
}

OUTLINE void duo_reduce(duo *r, duo_wide *list, int count) {
  column_rows in;
  limb_rows out;
  for (int k = 0; k < count; k += WAYS) {
    gather_adjacent(in.at, list[k].column, count - k, COLUMN_SLICES);
    reduce_columns(out.at, in.at);
    scatter(r[k].limb, count - k, out.at, LIMBS);
  }
}

INLINE limb_rows rows_of(operand a) {
  limb_rows rows;
  UNROLLED(i, LIMBS) rows.at[i] = lanes_load((const lane_constant *)a + i);
  return rows;
}

OUTLINE void duo_settle(duo *r, const duo_sum *a) {
  limb_rows rows = rows_of(a->limb);
  settle_limbs(rows.at, rows.at);
  scatter(r->limb, 1, rows.at, LIMBS);
}

static lane_set duo_zero_lanes(const duo *a) {
  const limb_rows rows = rows_of(a->limb);
  return zero_lanes_of_limbs(rows.at);
}

OUTLINE void duo_from_integers_all(duo *r, const integer_pair *list, int count) {
  for (int k = 0; k < count; k += WAYS) {
    limb_rows out;
    limbs_from_integer_list(out.at, list + k, count - k);
    scatter(r[k].limb, count - k, out.at, LIMBS);
  }
}

OUTLINE void duo_to_integers_all(integer_pair *r, const duo *list, int count) {
  for (int k = 0; k < count; k += WAYS) {
    limb_rows in;
    gather_adjacent(in.at, list[k].limb, count - k, LIMB_SLICES);
    limbs_to_integer_list(r + k, in.at, count - k);
  }
}

OUTLINE void duo_from_integers(duo *r, const integer_pair *a) {
  limb_rows rows;
  limbs_from_integers(rows.at, a);
  scatter(r->limb, 1, rows.at, LIMBS);
}

OUTLINE void duo_to_integers(integer_pair *r, const duo *a) {
  const limb_rows rows = rows_of(a->limb);
  limbs_to_integers(r, rows.at);
}

#ifdef MODULUS_IS_R
#include "../doubles/shared_factor.h"

OUTLINE void lane_products_by_shared(duo *r, const operand *list, const shared_factor *by,
                                     int count) {
  lanes rows[LIMBS * LIMBS];
  limb_rows in, out;
  ROLLED(i, LIMBS)
    UNROLLED(j, LIMBS) rows[i * LIMBS + j] = lanes_load((const lane_constant *)(by->row + i) + j);
  for (int k = 0; k < count; k += WAYS) {
    gather(in.at, list + k, count - k, LIMB_SLICES);
    multiply_by_rows(out.at, &(operand){in.at}, rows, 1);
    scatter(r[k].limb, count - k, out.at, LIMBS);
  }
}
#endif
