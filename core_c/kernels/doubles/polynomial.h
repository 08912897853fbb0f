/* The polynomial kernel: the representation of Naehrig, Niederhagen and Schwabe ("New software
 * speed records for cryptographic pairings", section 4), for a BN curve with u = v^3.
 *
 * Coefficient k has the weight 6^ceil(k/6) v^k. In these terms p is sparse and has small
 * coefficients, so a reduction needs no product of two limbs. */
#pragma once

#include "digits.h"

enum { STRIP_WIDTH = 6 /* limbs of each factor in registers, of which x86-64 has 16 */ };

enum { SIX, LONG_RADIX_INVERSE, MINUS_LONG_RADIX };

static const lane_constant SIXFOLD_CONSTANTS[] = {
    [SIX] = {6, 6},
    [LONG_RADIX_INVERSE] = {1 / (6 * RADIX), 1 / (6 * RADIX)},
    [MINUS_LONG_RADIX] = {-6 * RADIX, -6 * RADIX},
};

/* Do weights i and j multiply to 6 times weight i + j? Otherwise they multiply to that weight. */
INLINE bool has_factor_six(int i, int j) { return (i + 5) / 6 + (j + 5) / 6 > (i + j + 5) / 6; }

/* The running sum of one column is low + 6 sixfold, so that its terms share one product by 6. */
typedef struct {
  lanes low, sixfold;
  bool has_sixfold;
} tally;

INLINE tally tally_start(lanes value) { return (tally){value, lanes_nothing(), false}; }

INLINE void tally_add(tally *t, lanes x, lanes y, bool times_six) {
  if (times_six) t->sixfold = lanes_madd(x, y, t->sixfold);
  else t->low = lanes_madd(x, y, t->low);
  t->has_sixfold |= times_six;
}

INLINE lanes tally_finish(tally t, const tally *below) {
  (void)below;
  return t.has_sixfold ? lanes_madd(t.sixfold, entry(SIXFOLD_CONSTANTS, SIX), t.low) : t.low;
}

/* Leaves a digit in h[k], and returns its carry. The radix is 6v where 6 divides k, and else v. */
INLINE lanes split_coefficient(lanes *h, int k, radix v) {
  if (k % 6 == 0) {
    v.inverse = entry(SIXFOLD_CONSTANTS, LONG_RADIX_INVERSE);
    v.negated = entry(SIXFOLD_CONSTANTS, MINUS_LONG_RADIX);
  }
  const lanes carry = split(h + k, lanes_summarised(h[k]), v);
  h[k] = lanes_summarised(h[k]);
  return lanes_summarised(carry);
}

/* h[j] += what `value` is worth there, if it stands at coefficient k >= LIMBS. */
INLINE void fold_coefficient(lanes *h, int j, lanes value, int k) {
  const double factor = DEGREE_REDUCTION[k - LIMBS][j][0];
  if (factor == 0) return;
  h[j] = factor == 1    ? add(h[j], value)
         : factor == -1 ? sub(h[j], value)
                        : lanes_madd(value, entry(DEGREE_REDUCTION, (k - LIMBS) * LIMBS + j), h[j]);
}

/* Carries from every `step`th coefficient from `first` to `last`. The carries do not wait for each
 * other. That of the top coefficient goes to coefficients 0, 3, 6 and 9. */
INLINE void carry_every(lanes h[LIMBS], int step, int first, int last, radix v) {
  UNROLLED(n, (last - first) / step + 1) {
    const int k = first + n * step;
    const lanes carry = split_coefficient(h, k, v);
    if (k + 1 < LIMBS) h[k + 1] = add(h[k + 1], carry);
    else
      UNROLLED(j, LIMBS) fold_coefficient(h, j, carry, LIMBS);
  }
}

/* Algorithm 4. */
INLINE void reduce_coefficients(lanes *r, lanes h[LIMBS], radix v) {
  carry_every(h, 3, 1, 10, v);
  carry_every(h, 3, 2, 11, v);
  carry_every(h, 3, 0, 9, v);
  carry_every(h, 3, 1, 10, v);
  UNROLLED(k, LIMBS) r[k] = lanes_summarised(h[k]);
}

/* The short coefficient reduction of section 5.2, for sums of reduced values. */
OUTLINE void settle_limbs(lanes *r, operand a) {
  const radix v = load_radix();
  lanes h[LIMBS];
  UNROLLED(k, LIMBS) h[k] = a[k];
  carry_every(h, 1, 11, 11, v);
  carry_every(h, 2, 1, 9, v);
  carry_every(h, 2, 0, 10, v);
  UNROLLED(k, LIMBS) r[k] = lanes_summarised(h[k]);
}

/* Algorithm 3, then Algorithm 4. The paper reduces each product in Fp2 at once. Here a whole sum
 * of products is reduced, for which Algorithm 3 has no room, so the upper columns carry first. */
OUTLINE void reduce_columns(lanes *r, lanes *w) {
  const radix v = load_radix();
  lanes h[LIMBS], previous = lanes_nothing();
  UNROLLED(n, LIMBS - 1) {
    const int k = LIMBS + n;
    const lanes carry = k < COLUMNS - 1 ? split_coefficient(w, k, v) : previous;
    w[k] = lanes_summarised(add(w[k], previous));
    previous = carry;
  }
  FENCE;
  /* p is a polynomial in v^3, so only coefficients that agree modulo 3 meet. */
  UNROLLED(residue, 3)
    UNROLLED(n, LIMBS / 3) {
      const int j = residue + 3 * n;
      h[j] = lanes_summarised(w[j]);
      UNROLLED(above, LIMBS - 1) fold_coefficient(h, j, w[LIMBS + above], LIMBS + above);
    }
  reduce_coefficients(r, h, v);
}

/* The carry of a sum is the short reduction, and that of unreduced columns is the full one. */
INLINE void carry_once(lanes *slices, int count) {
  if (count == LIMBS) return settle_limbs(slices, slices);
  reduce_columns(slices, slices);
  UNROLLED(n, LIMBS - 1) slices[LIMBS + n] = named(ZERO);
}

/* r = the sum of a[k] times row k. */
OUTLINE void change_radix(lanes *r, operand a, const lane_constant table[LIMBS][LIMBS]) {
  ROLLED(j, LIMBS) {
    lanes sum = named(ZERO);
    UNROLLED(k, LIMBS) sum = lanes_madd(a[k], lanes_load(&table[k][j]), sum);
    r[j] = sum;
  }
}

INLINE void limbs_from_binary(lanes *r, operand digits) {
  lanes h[LIMBS];
  change_radix(h, digits, POWERS_AS_COEFFICIENTS);
  reduce_coefficients(r, h, load_radix());
}

INLINE operand limbs_as_binary(lanes *room, operand a) {
  change_radix(room, a, WEIGHTS_AS_BINARY);
  return room;
}
