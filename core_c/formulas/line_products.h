/* Sparse products by the lines of the twist, evaluated at a point of G1.
 *
 * With s = w^3, such a line is a + c s + b w on a D-type twist and c + a s + b w^2 on an M-type
 * twist. Both products here are of a quadratic F0 + F1 t + F2 t^2 and a linear L0 + L1 t, where t^3
 * is a constant n. Toom's method finds the cubic from its values at 0, 1, -1 and infinity:
 *
 *   first = F0 L0,  plus = (F0 + F1 + F2)(L0 + L1),  minus = (F0 - F1 + F2)(L0 - L1),  last = F2
 * L1.
 *
 * plus + minus is twice its even coefficients, and plus - minus twice its odd ones. So twice the
 * product is
 *
 *   (2 first + n 2 last) + (plus - minus - 2 last) t + (plus + minus - 2 first) t^2.
 *
 * Doubling L0 and L1 in `first` and `last` spares a halving. The final exponentiation takes the
 * factor 2 to 1, as it does w. For a whole line t = w, n = s and the coefficients are in Fp4; for a
 * monic one t = v, n = xi and they are in Fp2. */
#pragma once

#include "fp12.h"
#include "lines.h"

enum { IS_M = TWIST == TWIST_M };

/* Where the coefficient of w^power stands in an fp12. */
INLINE int place_of(int power) { return power / 2 + power % 2 * 3; }

typedef struct {
  column even, odd; /* even + odd s */
} fp4_column;

/* From Karatsuba's products x0 y0, x1 y1 and (x0 + x1)(y0 + y1). */
INLINE void fp4_product(fp4_column *r, const duo_wide t[3], int i) {
  const column *low = held(t[0].column[i]), *high = held(t[1].column[i]);
  put(r->even, add(*low, times(*high, XI)));
  put(r->odd, sub_both(t[2].column[i], *low, *high));
}

/* Evaluates a line at a point of G1, by multiplying its first two coefficients by two elements of
 * Fp that stand in both lanes: y and -x for a line, -x/y and 1/y for a monic line. Gives the sum
 * and the difference of the results, and from those their doubles. */
OUTLINE void evaluate_line(duo both_signs[2], duo_sum twice[2], const duo coefficient[2],
                           const duo at[2]) {
  duo_wide t[2];
  lane_products(
      t, (factors[]){{coefficient[0].limb, at[0].limb}, {coefficient[1].limb, at[1].limb}}, 2);
  FOR_COLUMNS(i) {
    const column *first = held(t[0].column[i]), *second = held(t[1].column[i]);
    column difference;
    put(difference, sub(*first, *second));
    put(t[0].column[i], add(*first, *second));
    put(t[1].column[i], copy(difference));
  }
  duo_reduce(both_signs, t, 2);
  sum_of(twice, both_signs[0].limb, both_signs[1].limb);
  difference_of(twice + 1, both_signs[0].limb, both_signs[1].limb);
}

/* x0 + x1 t + x2 t^2 at t = 1 and t = -1. */
OUTLINE void at_both_signs(duo_sum r[2], const duo *x0, const duo *x1, const duo *x2) {
  UNROLLED(i, LIMB_SLICES) {
    const limb *middle = held(x1->limb[i]);
    limb ends;
    put(ends, add(x0->limb[i], x2->limb[i]));
    put(r[0].limb[i], add(ends, *middle));
    put(r[1].limb[i], sub(ends, *middle));
  }
}

/* f = F0 + F1 w + F2 w^2 over Fp4, times a line, in 11 products. The line is (a + c s) + b w, or
 * else w times it is b s + (c + a s) w. Its full coefficient meets the near end of f, and b the far
 * one. */
OUTLINE void fp12_mul_line(fp12 *f, const line *l, const duo at[2]) {
  enum { NEAR = IS_M ? 2 : 0, FAR = 2 - NEAR };
  const duo *const c = f->c;
  duo a_b[2];
  duo_sum twice[3], halves[2][2], sums[6];
  duo_wide t[11], r[6];
  factors list[11];
  evaluate_line(a_b, twice, l->coefficient, at);
  sum_of(twice + 2, l->c.limb, l->c.limb);
  ROLLED(h, 2)
    at_both_signs(halves[h], c + place_of(3 * h), c + place_of(3 * h + 1), c + place_of(3 * h + 2));
  carry_sums(LINE_MUL_SUMS, halves[0], 4);
  ROLLED(k, 3) {
    /* Karatsuba's products for the values at 1 and -1, and for twice the near end. */
    const operand even = k < 2 ? halves[0][k].limb : c[place_of(NEAR)].limb;
    const operand odd = k < 2 ? halves[1][k].limb : c[place_of(NEAR + 3)].limb;
    const operand by_a = k < 2 ? a_b[k].limb : twice[0].limb,
                  by_c = k < 2 ? l->c.limb : twice[2].limb;
    sum_of(sums + k, even, odd);
    sum_of(sums + 3 + k, by_a, by_c);
    list[3 * k] = (factors){even, IS_M ? by_c : by_a};
    list[3 * k + 1] = (factors){odd, IS_M ? by_a : by_c};
    list[3 * k + 2] = (factors){sums[k].limb, sums[3 + k].limb};
  }
  ROLLED(h, 2) list[9 + h] = (factors){c[place_of(FAR + 3 * h)].limb, twice[1].limb};
  carry_sums(LINE_MUL_KARATSUBA_SUMS, sums, 6);
  fp2_products(t, list, 11);
  carry_wides(LINE_MUL_VALUES, t, 6);
  carry_wides(LINE_MUL_ENDS, t + 6, 5);
  FOR_COLUMNS(i) {
    /* The far end's product is by_b, or s by_b on an M-type twist. The constant term is s by_b plus
     * the near end's product, which on an M-type twist is also multiplied by s. */
    const column *by_b[] = {held(t[9].column[i]), held(t[10].column[i])};
    fp4_column near, plus, minus;
    column wrapped;
    fp4_product(&near, t + 6, i);
    put(wrapped, times(*by_b[1], XI));
    if (IS_M) put(r[place_of(0)].column[i], add(wrapped, times(near.odd, XI)));
    else put(r[place_of(0)].column[i], add(wrapped, near.even));
    put(r[place_of(3)].column[i], add(*by_b[0], *(IS_M ? &near.even : &near.odd)));
    const column *far_even = IS_M ? &wrapped : by_b[0], *far_odd = by_b[!IS_M];
    fp4_product(&plus, t, i);
    fp4_product(&minus, t + 3, i);
    put(r[place_of(2 - IS_M)].column[i], add(sub(plus.even, near.even), minus.even));
    put(r[place_of(5 - IS_M)].column[i], add(sub(plus.odd, near.odd), minus.odd));
    put(r[place_of(1 + IS_M)].column[i], sub_both(plus.even, *far_even, minus.even));
    put(r[place_of(4 + IS_M)].column[i], sub_both(plus.odd, *far_odd, minus.odd));
  }
  duo_reduce(f->c, r, 6);
}

/* With a = 1 the line is 1 + (b + c v) w or (c + b v) + v w, so each half of f is multiplied by one
 * sparse element of Fp6, in 4 products. */
OUTLINE void fp12_mul_monic_line(fp12 *f, const monic_line *l, const duo at[2]) {
  factors list[8];
  duo b_c[2];
  duo_sum twice[2], halves[2][2];
  duo_wide t[8], r[6];
  evaluate_line(b_c, twice, l->coefficient, at);
  ROLLED(half, 2) {
    const duo *a = f->c + 3 * half;
    at_both_signs(halves[half], a, a + 1, a + 2);
    ROLLED(k, 2) {
      list[4 * half + k] = (factors){halves[half][k].limb, b_c[k].limb};
      list[4 * half + 2 + k] = (factors){a[2 * k].limb, twice[k ^ IS_M].limb};
    }
  }
  carry_sums(MONIC_LINE_SUMS, halves[0], 4);
  fp2_products(t, list, 8);
  carry_wides(MONIC_LINE_PRODUCTS, t, 8);
  FOR_COLUMNS(i)
    UNROLLED(half, 2) {
      const duo_wide *four = t + 4 * half;
      const column plus = four[0].column[i], minus = four[1].column[i];
      const column first = four[2].column[i], last = four[3].column[i];
      /* On an M-type twist b - c is the negated value at -1. */
      const column c1 = IS_M ? add(sub(plus, last), minus) : sub(sub(plus, last), minus);
      const column c2 = IS_M ? sub(sub(plus, first), minus) : add(sub(plus, first), minus);
      /* On a D-type twist, times w. */
      const int to = IS_M ? 3 * half : 3 - 3 * half, wraps = !IS_M && half;
      r[to + wraps].column[i] = add(first, times(last, XI));
      r[to + 1 + wraps].column[i] = c1;
      r[to + (wraps ? 0 : 2)].column[i] = wraps ? times(c2, XI) : c2;
    }
  /* Adds f, or f v w. */
  ROLLED(power, 6) {
    const int to = IS_M ? power + 3 : power;
    const duo *term = f->c + place_of(power);
    duo wrapped;
    if (to >= 6) fp2_times_xi(&wrapped, term);
    duo_wide_add(r + place_of(to % 6), to >= 6 ? &wrapped : term, 2);
  }
  duo_reduce(f->c, r, 6);
}
