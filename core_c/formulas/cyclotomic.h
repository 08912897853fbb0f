/* Squaring in the cyclotomic subgroup of Fp12, whole (Granger and Scott, ePrint 2009/565) and
 * compressed (Karabina; Aranha et al., section 5.2).
 *
 * With s = w^3, so that s^2 = xi and Fp4 = Fp2[s], an element is A + B w + C w^2, where
 * A = g0 + g1 s, B = g2 + g3 s and C = g4 + g5 s. Its square is
 *
 *   (A^2 + 2 s B C) + (2 A B + s C^2) w + (B^2 + 2 A C) w^2.
 *
 * In the subgroup its norm to Fp4 is 1, so its inverse is its adjugate,
 * (A^2 - s B C) + (s C^2 - A B) w + (B^2 - A C) w^2. The inverse is also A' - B' w + C' w^2, where
 * ' negates s. Equating the two gives s B C, A B and A C in terms of squares, which leaves
 *
 *   (3 A^2 - 2 A') + (3 s C^2 + 2 B') w + (3 B^2 - 2 C') w^2.
 *
 * The last two terms do not use A, which is the compression. The same three equations give A back.
 * (x + y s)^2 is x^2 + xi y^2 + ((x + y)^2 - x^2 - y^2) s: three squares in Fp2. */
#pragma once

#include "fp12.h"

/* Where g2, g3, g4, g5, g0 and g1 stand in an fp12. */
static const uint8_t TOWER_PLACES[6] = {3, 2, 1, 5, 0, 4};

/* g2 to g5, whose squares do not depend on g0 and g1. */
typedef struct {
  duo g[4];
} compressed;

/* Squares the first two or all three coefficients in Fp4, which stand at the given places. */
OUTLINE void square_fp4_parts(duo *r, const duo *a, const uint8_t *places, int parts) {
  /* The factor 3 may wait until after the reduction, which saves carries. */
  enum { FACTOR = SETTLES_CHEAPLY ? 1 : 3 };
  int multiples[6];
  duo_sum sums[3];
  duo_wide squares[9], t[6];
  operand list[9];
  ASSUME(parts == 2 || parts == 3);
  ROLLED(k, parts) {
    list[3 * k] = a[places[2 * k]].limb;
    list[3 * k + 1] = a[places[2 * k + 1]].limb;
    list[3 * k + 2] = sums[k].limb;
    sum_of(sums + k, list[3 * k], list[3 * k + 1]);
  }
  carry_sums(CYCLOTOMIC_SUMS, sums, parts);
  fp2_squares(squares, list, 3 * parts);
  carry_wides(CYCLOTOMIC_SQUARES, squares, 3 * parts);
  ROLLED(k, parts) {
    /* The square of g2 + g3 s goes to g4 and g5, and that of g4 + g5 s, times s, to g2 and g3. */
    const int even = places[k == 0 ? 2 : k == 1 ? 1 : 4], odd = places[k == 0 ? 3 : k == 1 ? 0 : 5];
    const duo_wide *square = squares + 3 * k;
    FOR_COLUMNS(i) {
      const column *x = held(square[0].column[i]), *y = held(square[1].column[i]);
      column cross;
      put(cross, sub_both(square[2].column[i], *x, *y));
      put(t[even].column[i], times(add(*x, times(*y, XI)), FACTOR, 0));
      if (k == 1) put(t[odd].column[i], times(cross, FACTOR * XI_REAL, FACTOR));
      else put(t[odd].column[i], times(cross, FACTOR, 0));
    }
    multiples[even] = -2, multiples[odd] = 2;
    if (SETTLES_CHEAPLY) continue;
    duo_wide_add(t + even, a + even, -2);
    duo_wide_add(t + odd, a + odd, 2);
  }
  if (!SETTLES_CHEAPLY) return duo_reduce(r, t, 2 * parts);
  duo thirds[6];
  duo_reduce(thirds, t, 2 * parts);
  ROLLED(k, 2 * parts) {
    UNROLLED(i, LIMB_SLICES) {
      const limb term = times_each(a[k].limb[i], multiples[k], multiples[k]);
      put(sums->limb[i], add(times(thirds[k].limb[i], 3, 0), term));
    }
    duo_settle(r + k, sums);
  }
}

static void cyclotomic_sqr(fp12 *r, const fp12 *a) {
  square_fp4_parts(r->c, a->c, TOWER_PLACES, 3);
}

static void compressed_sqr(compressed *r, const compressed *a) {
  static const uint8_t in_order[] = {0, 1, 2, 3};
  square_fp4_parts(r->g, a->g, in_order, 2);
}

/* The two numerators of g1: xi g5^2 + 3 g4^2 - 2 g3 over 4 g2, or 2 g4 g5 over g3 if g2 = 0. */
OUTLINE void decompression_numerators(duo r[2], const compressed *a) {
  const duo *g3 = a->g + 1, *g4 = a->g + 2, *g5 = a->g + 3;
  duo_sum sum;
  duo_wide t[3];
  sum_of(&sum, g4->limb, g5->limb);
  carry_sums(DECOMPRESSION_SUM, &sum, 1);
  fp2_squares(t, (operand[]){g4->limb, g5->limb, sum.limb}, 3);
  carry_wides(DECOMPRESSION_SQUARES, t, 3);
  FOR_COLUMNS(i) {
    const column x = t[0].column[i], y = t[1].column[i];
    put(t[0].column[i], add(times(x, 3, 0), times(y, XI)));
    put(t[1].column[i], sub(sub(t[2].column[i], x), y));
  }
  duo_wide_add(t, g3, -2);
  duo_reduce(r, t, 2);
}

/* g0 - 1 = xi (2 g1^2 + g2 g5 - 3 g3 g4). */
OUTLINE void decompression_g0_less_one(duo *r, const duo *g1, const compressed *a) {
  duo_wide t[3];
  fp2_products(t, (factors[]){{a->g[0].limb, a->g[3].limb}, {a->g[1].limb, a->g[2].limb}}, 2);
  fp2_squares(t + 2, &(operand){g1->limb}, 1);
  carry_wides(DECOMPRESSION_PRODUCTS, t, 3);
  FOR_COLUMNS(i) {
    const column sum = add(times(t[2].column[i], 2, 0), t[0].column[i]);
    put(t[0].column[i], times(sub(sum, times(t[1].column[i], 3, 0)), XI));
  }
  duo_reduce(r, t, 1);
}
