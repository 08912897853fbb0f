/* The group law of y^2 = x^3 + b in homogeneous coordinates. It is complete, since no curve here
 * has a point of order 2 (Renes, Costello and Batina, ePrint 2015/1060).
 *
 * 3b = n/d for small Gaussian integers n and d. The formulas scale their result by d^2, so that
 * they need no full product by b. */
#pragma once

#include "karatsuba.h"

typedef union {
  struct {
    duo x, y, z;
  };
  duo c[3];
} point;

INLINE void times_n(column *r, const column *x, bool twist) {
  if (twist) put(*r, times(*x, TWIST_3B_NUMERATOR));
  else put(*r, times(*x, 3 * CURVE_B, 0));
}

INLINE void times_d(column *r, const column *x, bool twist) {
  if (twist) put(*r, times(*x, TWIST_3B_DENOMINATOR));
  else put(*r, copy(*x));
}

/* What a doubling and its tangent share. */
typedef union {
  struct {
    duo gap; /* d Y^2 - n Z^2 */
    duo yy;  /* d Y^2 */
    duo yz;  /* d 2 Y Z */
    duo xy;  /* d 2 X Y */
    duo xx3; /* d 3 X^2, only with the tangent */
  };
  duo c[5];
} doubling_terms;

OUTLINE void find_doubling_terms(field f, doubling_terms *r, const point *a, bool with_tangent) {
  const operand x = a->x.limb, y = a->y.limb, z = a->z.limb;
  const bool twist = f == FP2;
  duo_wide t[5];
  if (twist) {
    /* A square in Fp2 costs less than a product, so 2 X Y = (X + Y)^2 - X^2 - Y^2. */
    duo_sum sums[2];
    sum_of(sums, y, z);
    sum_of(sums + 1, x, y);
    carry_sums(DOUBLE_SUMS, sums, 2);
    fp2_squares(t, (operand[]){z, y, sums[0].limb, sums[1].limb, x}, 5);
  } else {
    field_squares(f, t, (operand[]){z, y}, 2);
    field_products(f, t + 2, (factors[]){{y, z}, {x, y}, {x, x}}, 2 + with_tangent);
  }
  carry_wides(DOUBLE_Z_SQUARED + twist, t, 1);
  carry_wides(DOUBLE_SQUARES + twist, t + 1, 3 + (twist || with_tangent));
  if (twist) {
    FOR_COLUMNS(i) {
      const column *zz = held(t[0].column[i]), *yy = held(t[1].column[i]);
      const column *xx = held(t[4].column[i]);
      column yz, xy;
      put(yz, sub_both(t[2].column[i], *yy, *zz));
      put(xy, sub_both(t[3].column[i], *yy, *xx));
      put(t[1].column[i], times(*yy, TWIST_3B_DENOMINATOR));
      put(t[0].column[i], sub(t[1].column[i], times(*zz, TWIST_3B_NUMERATOR)));
      put(t[2].column[i], times(yz, TWIST_3B_DENOMINATOR));
      put(t[3].column[i], times(xy, TWIST_3B_DENOMINATOR));
      put(t[4].column[i], times(times(*xx, 3, 0), TWIST_3B_DENOMINATOR));
    }
  } else {
    FOR_COLUMNS(i) {
      put(t[0].column[i], sub(t[1].column[i], times(t[0].column[i], 3 * CURVE_B, 0)));
      put(t[2].column[i], times(t[2].column[i], 2, 0));
      put(t[3].column[i], times(t[3].column[i], 2, 0));
      if (with_tangent) put(t[4].column[i], times(t[4].column[i], 3, 0));
    }
  }
  duo_reduce(r->c, t, 4 + with_tangent);
}

/* (xy (3 gap - 2 yy) : 4 yy^2 - 3 gap^2 : 4 yy yz). It is 4 times (2) of Aranha et al., with its
 * missing square restored, in terms that need the smallest multiples. */
OUTLINE void finish_doubling(field f, point *r, const doubling_terms *terms) {
  const operand yy = terms->yy.limb, gap = terms->gap.limb;
  duo_sum difference;
  duo_wide t[4];
  FOR_LIMBS(i) put(difference.limb[i], sub(times(gap[i], 3, 0), times(yy[i], 2, 0)));
  carry_sums(DOUBLE_DIFFERENCE + (f == FP2), &difference, 1);
  field_products(f, t, (factors[]){{terms->xy.limb, difference.limb}, {yy, terms->yz.limb}}, 2);
  field_squares(f, t + 2, (operand[]){yy, gap}, 2);
  carry_wides(DOUBLE_Z + (f == FP2), t + 1, 1);
  carry_wides(DOUBLE_Y + (f == FP2), t + 2, 2);
  FOR_COLUMNS(i) {
    column yy4;
    put(yy4, times(t[2].column[i], 4, 0));
    put(t[2].column[i], times(t[1].column[i], 4, 0));
    put(t[1].column[i], sub(yy4, times(t[3].column[i], 3, 0)));
  }
  duo_reduce(r->c, t, 3);
}

OUTLINE void point_double(field f, point *r, const point *a) {
  doubling_terms terms;
  find_doubling_terms(f, &terms, a, false);
  finish_doubling(f, r, &terms);
}

/* From Karatsuba's six products to the six factors of Renes, Costello and Batina's Algorithm 7. */
INLINE void scale_addition_terms(duo_wide t[6], bool twist) {
  FOR_COLUMNS(i) {
    const column *yy = held(t[0].column[i]), *xx = held(t[1].column[i]), *zz = held(t[2].column[i]);
    column dyy, nzz, xx3, yz, xy;
    times_d(&dyy, yy, twist);
    times_n(&nzz, zz, twist);
    put(xx3, times(*xx, 3, 0));
    put(yz, sub_both(t[4].column[i], *yy, *zz));
    put(xy, sub_both(t[5].column[i], *xx, *yy));
    put(t[0].column[i], sub(dyy, nzz));
    put(t[1].column[i], add(dyy, nzz));
    times_d(t[2].column + i, &xx3, twist);
    times_n(t[3].column + i, t[3].column + i, twist);
    times_d(t[4].column + i, &yz, twist);
    times_d(t[5].column + i, &xy, twist);
  }
}

OUTLINE void point_add(field f, point *r, const point *a, const point *b) {
  const bool twist = f == FP2;
  factors list[6];
  duo_sum sums[6];
  duo_wide t[6];
  duo terms[6];
  karatsuba_list(list, sums, (operand[]){a->y.limb, a->x.limb, a->z.limb},
                 (operand[]){b->y.limb, b->x.limb, b->z.limb});
  carry_sums(ADD_SUMS + twist, sums, 3);
  field_products(f, t, list, 6);
  carry_wides(ADD_XZ_PRODUCTS + twist, t + 1, 3);
  /* This term gets the largest factor, so it may need a carry of its own. */
  FOR_COLUMNS(i) put(t[3].column[i], sub_both(t[3].column[i], t[1].column[i], t[2].column[i]));
  carry_wides(ADD_XZ_TERM + twist, t + 3, 1);
  carry_wides(ADD_Y_PRODUCTS + twist, t, 1);
  carry_wides(ADD_Y_PRODUCTS + twist, t + 4, 2);
  if (twist) scale_addition_terms(t, true);
  else scale_addition_terms(t, false);
  duo_reduce(terms, t, 6);

  const operand minus = terms[0].limb, plus = terms[1].limb, xx3 = terms[2].limb;
  const operand xz = terms[3].limb, yz = terms[4].limb, xy = terms[5].limb;
  field_products(
      f, t, (factors[]){{xy, minus}, {plus, minus}, {yz, plus}, {yz, xz}, {xx3, xz}, {xx3, xy}}, 6);
  FOR_COLUMNS(i) {
    put(t[0].column[i], sub(t[0].column[i], t[3].column[i]));
    put(t[1].column[i], add(t[1].column[i], t[4].column[i]));
    put(t[2].column[i], add(t[2].column[i], t[5].column[i]));
  }
  duo_reduce(r->c, t, 3);
}
