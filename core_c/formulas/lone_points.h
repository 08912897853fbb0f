/* The group law of points.h for one point of G1, whose coordinates stand in first lanes. Twins
 * would leave half of each vector idle, so here two terms of the same point share one. The comments
 * show the two lanes. */
#pragma once

#include "points.h"

enum { THREE_B = 3 * CURVE_B };

/* Reduces (X, Z), and Y as a sum of multiples of its two lanes. */
INLINE void finish_lone_point(point *r, duo_wide t[2], int first, int second) {
  FOR_COLUMNS(i) {
    column y = t[1].column[i];
    if (first != 1 || second != 1) y = times_each(y, first, second);
    t[1].column[i] = add(y, swap(y));
  }
  duo_reduce(r->c, t, 2);
  duo_swap_lanes(&r->z, &r->x);
}

/* t[place] = a^2, and the product in the other place. */
INLINE void square_and_product(duo_wide t[2], int place, operand a, factors product) {
#if defined(KERNEL_IFMA) && WAYS > SIDES
  /* Here a a has the very columns of a square, and the two can share a vector. */
  const factors square = {a, a};
  lane_products(t, (factors[]){place ? product : square, place ? square : product}, 2);
#else
  lane_squares(t + place, &a, 1);
  lane_products(t + !place, &product, 1);
#endif
}

OUTLINE void lone_point_double(point *r, const point *a) {
  duo_sum s[3];
  duo_wide t[2];
  duo terms[2];
  FOR_LIMBS(i) {
    const limb y = a->y.limb[i], z = a->z.limb[i];
    s[0].limb[i] = firsts(y, z);
    s[1].limb[i] = firsts(a->x.limb[i], z);
    s[2].limb[i] = firsts(y, y);
  }
  square_and_product(t, 0, s[0].limb, (factors){s[1].limb, s[2].limb});
  carry_wides(LONE_DOUBLE_SQUARES, t, 1);
  FOR_COLUMNS(i) {
    const column yy_zz = t[0].column[i];
    t[0].column[i] = sub(firsts(yy_zz, yy_zz), times_each(yy_zz, 0, THREE_B));
  }
  duo_reduce(terms, t, 2); /* (yy, gap) and (X Y, Y Z) */

  FOR_LIMBS(i) {
    const limb yy_gap = terms[0].limb[i];
    s[0].limb[i] = add(times_each(swap(yy_gap), 6, 8), times_each(yy_gap, -4, 0));
  }
  carry_sums(LONE_DOUBLE_DIFFERENCE, s, 1);
  square_and_product(t, 1, terms[0].limb, (factors){terms[1].limb, s[0].limb});
  finish_lone_point(r, t, 4, -3);
}

/* Karatsuba's operands: (X, Z), (X + Y, Z + Y) and (Y, X + Z). */
OUTLINE void lone_operands(duo_sum r[3], const point *a) {
  FOR_LIMBS(i) {
    const limb x = a->x.limb[i], y = a->y.limb[i], z = a->z.limb[i], x_z = firsts(x, z);
    r[0].limb[i] = x_z;
    r[1].limb[i] = add(x_z, firsts(y, y));
    r[2].limb[i] = firsts(y, add(x, z));
  }
}

OUTLINE void lone_point_add(point *r, const point *a, const point *b) {
  duo_sum s[6];
  duo_wide t[3];
  duo terms[3];
  lone_operands(s, a);
  lone_operands(s + 3, b);
  lane_products(
      t, (factors[]){{s[0].limb, s[3].limb}, {s[1].limb, s[4].limb}, {s[2].limb, s[5].limb}}, 3);
  carry_wides(LONE_ADD_PRODUCTS, t, 3);
  FOR_COLUMNS(i) {
    const column xx_zz = t[0].column[i], yy_sum = t[2].column[i];
    const column xz = sub(sub(swap(yy_sum), xx_zz), swap(xx_zz));
    t[0].column[i] = times_each(firsts(yy_sum, swap(xx_zz)), 1, THREE_B);
    t[1].column[i] = sub(sub(t[1].column[i], xx_zz), firsts(yy_sum, yy_sum));
    t[2].column[i] = times_each(firsts(xz, xx_zz), THREE_B, 3);
  }
  duo_reduce(terms, t, 3); /* (yy, 3b zz), (xy, yz) and (3b xz, 3 xx) */

  FOR_LIMBS(i) {
    const limb first = terms[0].limb[i], last = terms[2].limb[i];
    const limb minus_plus = add(times_each(swap(first), -1, 1), first);
    s[0].limb[i] = minus_plus; /* yy -+ 3b zz */
    s[1].limb[i] = firsts(minus_plus, last);
    s[2].limb[i] = seconds(minus_plus, last);
    s[3].limb[i] = times_each(swap(terms[1].limb[i]), -1, 1);
  }
  lane_products(
      t,
      (factors[]){{terms[1].limb, s[0].limb}, {s[1].limb, s[2].limb}, {s[3].limb, terms[2].limb}},
      3);
  FOR_COLUMNS(i) t[0].column[i] = add(t[0].column[i], t[2].column[i]);
  finish_lone_point(r, t, 1, 1);
}
