/* Between binary digits and the limbs of an Eisenstein kernel, by tables. */
#pragma once

#ifdef KERNEL_FUSED
#include "fused_reduction.h"
#else
#include "plain_reduction.h"
#endif

enum { HALF_DIGITS = BINARY_DIGITS / 2 };

/* The top limbs have no room for carries, so a sum is settled. */
INLINE void carry_once(lanes *slices, int count) {
  if (count == LIMBS) settle_limbs(slices, slices);
  else carry_columns(slices);
}

/* Sums one half of the results. The input has two halves and one more term. Its first half does not
 * reach the second half of the results, so the table has no rows for that. */
INLINE void sum_half(tally *t, int width, operand input, int half_count, const double *table,
                     int half) {
  const double *row = opaque_address(table + half * (2 * half_count + 1) * width);
  const tally start = tally_start(named(ZERO));
  UNROLLED(i, width) t[i] = start;
  input += half * half_count;
  ROLLED(k, (2 - half) * half_count + 1) {
    const lanes term = input[k];
    UNROLLED(i, width) {
      tally_add(t + i, term, lanes_load_both(row + i));
      t[i].low = lanes_pinned(t[i].low);
    }
    row += width;
  }
  FENCE;
}

/* p and the radix are 1 modulo 3, so the sum of the digits tells how often to subtract p. */
INLINE void limbs_from_binary(lanes *r, lanes digits[BINARY_DIGITS + 1]) {
  lanes w[LIMBS + 2], sum = digits[0];
  UNROLLED(k, BINARY_DIGITS - 1) sum = add(sum, digits[k + 1]);
  const lanes thirds = lanes_nearest(lanes_mul_rounded(sum, named(ONE_THIRD)));
  digits[BINARY_DIGITS] = sub(sub(sum, thirds), add(thirds, thirds));
  ROLLED(part, 2) {
    tally t[HALF_LIMBS];
    lanes *const half = (lanes *)opaque_address(w + part), carry = lanes_nothing();
    sum_half(t, HALF_LIMBS, digits, HALF_DIGITS, POWERS_AS_LIMBS, part);
    UNROLLED(i, HALF_LIMBS) AT(half, 2 * i) = close_column(t[i], tally_start(named(ZERO)), &carry);
    half[LIMBS] = carry;
  }
  reduce_short_columns(r, w);
}

/* Subtracts the nearest multiple of p. The generator checks that this leaves less than p. */
INLINE operand limbs_as_binary(lanes *room, operand a) {
  lanes terms_room[LIMBS + 1], *const terms = (lanes *)opaque_address(terms_room);
  lanes estimate = named(ZERO);
  ROLLED(i, HALF_LIMBS) {
    terms[i] = a[2 * i];
    terms[HALF_LIMBS + i] = a[2 * i + 1];
    estimate = lanes_madd_rounded(a[2 * i + 1], lanes_load_both(WEIGHTS_OVER_P + i), estimate);
  }
  terms[LIMBS] = lanes_nearest(estimate);
  tally below = tally_start(named(ZERO));
  ROLLED(half, 2) {
    tally t[HALF_DIGITS];
    sum_half(t, HALF_DIGITS, terms, HALF_LIMBS, WEIGHTS_AS_BINARY, half);
    UNROLLED(i, HALF_DIGITS) {
      AT(room + half * HALF_DIGITS, i) = tally_finish(t[i], &below);
      below = t[i];
    }
  }
#ifdef KERNEL_FUSED
  room[BINARY_DIGITS - 1] = add(room[BINARY_DIGITS - 1], tally_high(below));
#endif
  return room;
}
