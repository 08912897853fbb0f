/* Between binary digits and the limbs of an Eisenstein kernel, by tables. */
#pragma once

#ifdef KERNEL_FUSED
#include "fused_reduction.h"
#else
#include "plain_reduction.h"
#endif

/* The top limbs have no room for carries, so a sum is settled. */
INLINE void carry_once(lanes *slices, int count) {
  if (count == LIMBS) settle_limbs(slices, slices);
  else carry_columns(slices);
}

/* t[c] += term table[row][c], for some columns. Short weights leave many entries zero. */
INLINE void add_table_row(tally *t, int first, int count, lanes term, const double *table,
                          int row_start) {
  const double *const entries = opaque_address(table);
  UNROLLED(c, count) {
    const uint16_t at = (uint16_t)(row_start + first + c);
    if (table[at] == 0) continue;
    tally_add(t + c, term, lanes_load_both(entries + at));
    t[c].low = lanes_pinned(t[c].low);
  }
}

_Static_assert(BINARY_DIGITS % 2 == 0, "a table is summed in two halves");

/* r[c] = the sum of terms[k] table[k][c], where `last` may be one more term. */
#ifdef KERNEL_FUSED
/* Half of the columns take in one term at a time: the steps of one would wait for each other. */
INLINE void sum_by_table(tally *r, int columns, operand terms, int count, const lanes *last,
                         const double *table) {
  UNROLLED(half, 2) {
    const int first = half * columns / 2;
    const tally start = tally_start(lanes_nothing());
    UNROLLED(c, columns / 2) r[first + c] = start;
    UNROLLED(k, count + (last != NULL)) {
      add_table_row(r + first, first, columns / 2, k < count ? AT(terms, k) : *last, table,
                    k * columns);
    }
    FENCE;
  }
}
#else
/* Half of the terms stay in registers while the columns pass by. */
INLINE void sum_by_table(tally *r, int columns, operand terms, int count, const lanes *last,
                         const double *table) {
  r = (tally *)opaque_address(r);
  UNROLLED(half, 2) {
    const int first = half * count / 2;
    lanes held[HALF_LIMBS];
    UNROLLED(k, count / 2) held[k] = AT(terms, first + k);
    UNROLLED(c, columns) {
      tally sum = half ? AT(r, c) : tally_start(lanes_nothing());
      UNROLLED(k, count / 2) add_table_row(&sum, c, 1, held[k], table, (first + k) * columns);
      if (half && last) add_table_row(&sum, c, 1, *last, table, count * columns);
      AT(r, c) = sum;
      FENCE;
    }
  }
}
#endif

INLINE void limbs_from_binary(lanes *r, operand digits) {
  tally t[LIMBS];
  sum_by_table(t, LIMBS, digits, BINARY_DIGITS, NULL, POWERS_AS_LIMBS);
  reduce_tallies(r, t);
}

/* Subtracts the nearest multiple of p. The generator checks that this leaves less than p. */
INLINE operand limbs_as_binary(lanes *digits, operand a) {
  const double *const ratios = opaque_address(WEIGHTS_OVER_P);
  lanes estimate = lanes_nothing();
  UNROLLED(i, HALF_LIMBS) {
    estimate = lanes_madd_rounded(AT(a, 2 * i + 1), lanes_load_both(&AT(ratios, i)), estimate);
  }
  const lanes quotient = lanes_pinned(lanes_nearest(estimate));
#ifdef KERNEL_FUSED
  tally t[BINARY_DIGITS];
  sum_by_table(t, BINARY_DIGITS, a, LIMBS, &quotient, WEIGHTS_AS_BINARY);
  UNROLLED(i, BINARY_DIGITS) digits[i] = tally_finish(t[i], i ? t + i - 1 : NULL);
  digits[BINARY_DIGITS - 1] = add(digits[BINARY_DIGITS - 1], tally_high(t[BINARY_DIGITS - 1]));
#else
  sum_by_table((tally *)digits, BINARY_DIGITS, a, LIMBS, &quotient, WEIGHTS_AS_BINARY);
#endif
  return digits;
}

/* COFACTOR times a multiple of p is a multiple of the modulus. The only reduced value that is one
 * has limbs of zero. */
INLINE void times_cofactor(lanes *r, operand a) {
  ROLLED(i, LIMBS) r[i] = times(a[i], COFACTOR, 0);
  settle_limbs(r, r);
}

static lane_set zero_lanes_of_limbs(operand a) {
  lanes multiple[LIMBS];
  times_cofactor(multiple, a);
  return lanes_without_limbs(multiple);
}
