/* Fp6 = Fp2[v]/(v^3 - xi) and Fp12 = Fp6[w]/(w^2 - v). Each coefficient of a result is reduced
 * once, at the top of the tower (Aranha et al., section 3). */
#pragma once

#include "karatsuba.h"

/* The coefficients of 1, v, v^2, w, v w, v^2 w. */
typedef struct {
  duo c[6];
} fp12;

typedef struct {
  operand a[3], b[3];
} fp6_factors;

/* xi or 1, as the arguments of `times`. */
#define XI_IF(condition) (condition) ? XI_REAL : 1, (condition)

OUTLINE void fp2_times_xi(duo *r, const duo *a) {
  duo_sum product;
  FOR_LIMBS(i) put(product.limb[i], times(a->limb[i], XI));
  duo_settle(r, &product);
}

/* Up to three unreduced products in Fp6. Product k is left in t[6k], t[6k + 1] and t[6k + 2]. */
OUTLINE void fp6_products(duo_wide *t, const fp6_factors *pairs, int count) {
  factors list[18];
  duo_sum sums[18];
  ASSUME(count >= 1 && count <= 3);
  ROLLED(k, count) karatsuba_list(list + 6 * k, sums + 6 * k, pairs[k].a, pairs[k].b);
  carry_sums(FP6_CROSS_SUMS, sums, 6 * count);
  fp2_products(t, list, 6 * count);
  carry_wides(FP6_PRODUCTS, t, 6 * count);
  for (duo_wide *r = t; r < t + 6 * count; r += 6) {
    FOR_COLUMNS(i) {
      const column *v0 = held(r[0].column[i]), *v1 = held(r[1].column[i]);
      const column *v2 = held(r[2].column[i]);
      column wrapped, last;
      put(wrapped, sub_both(r[3].column[i], *v1, *v2));
      put(last, add(sub_both(r[4].column[i], *v0, *v2), *v1));
      put(r[1].column[i], add(sub_both(r[5].column[i], *v0, *v1), times(*v2, XI)));
      put(r[0].column[i], add(*v0, times(wrapped, XI)));
      put(r[2].column[i], copy(last));
    }
  }
}

OUTLINE void fp6_mul(duo r[3], const duo a[3], const duo b[3]) {
  duo_wide t[6];
  fp6_products(t, &(fp6_factors){THREE(a), THREE(b)}, 1);
  duo_reduce(r, t, 3);
}

/* Karatsuba: (a0 b0 + v a1 b1) + ((a0 + a1)(b0 + b1) - a0 b0 - a1 b1) w. */
OUTLINE void fp12_mul(fp12 *r, const fp12 *a, const fp12 *b) {
  duo_sum sums[6];
  duo_wide t[18], *const high = t + 6, *const middle = t + 12;
  ROLLED(k, 3) {
    sum_of(sums + k, a->c[k].limb, a->c[3 + k].limb);
    sum_of(sums + 3 + k, b->c[k].limb, b->c[3 + k].limb);
  }
  carry_sums(FP12_MUL_HALVES, sums, 6);
  const fp6_factors pairs[] = {{THREE(a->c), THREE(b->c)},
                               {THREE(a->c + 3), THREE(b->c + 3)},
                               {THREE(sums), THREE(sums + 3)}};
  fp6_products(t, pairs, 3);
  ROLLED(k, 3) carry_wides(FP12_MUL_PARTS, t + 6 * k, 3);
  FOR_COLUMNS(i)
    UNROLLED(k, 3) {
      const column *low = held(t[k].column[i]), *lower = held(high[(k + 2) % 3].column[i]);
      put(t[3 + k].column[i], sub_both(middle[k].column[i], *low, high[k].column[i]));
      put(t[k].column[i], add(*low, times(*lower, XI_IF(!k))));
    }
  duo_reduce(r->c, t, 6);
}

/* The complex method: ((a0 + a1)(a0 + v a1) - a0 a1 - v a0 a1) + 2 a0 a1 w. */
OUTLINE void fp12_sqr(fp12 *r, const fp12 *a) {
  duo_sum sums[6];
  duo_wide t[12], *const cross = t + 6;
  FOR_LIMBS(i)
    UNROLLED(k, 3) {
      const limb *low = held(a->c[k].limb[i]), *lower = held(a->c[3 + (k + 2) % 3].limb[i]);
      put(sums[k].limb[i], add(*low, times(*lower, XI_IF(!k))));
      put(sums[3 + k].limb[i], add(*low, a->c[3 + k].limb[i]));
    }
  carry_sums(FP12_SQR_TWISTED_SUM, sums, 1);
  carry_sums(FP12_SQR_SUM, sums + 1, 5);
  fp6_products(t, (fp6_factors[]){{THREE(sums), THREE(sums + 3)}, {THREE(a->c), THREE(a->c + 3)}},
               2);
  ROLLED(k, 2) carry_wides(FP12_SQR_PARTS, t + 6 * k, 3 - k);
  carry_wides(FP12_SQR_WRAPPED_PART, cross + 2, 1);
  FOR_COLUMNS(i)
    UNROLLED(k, 3) {
      const column *same = held(cross[k].column[i]), *lower = held(cross[(k + 2) % 3].column[i]);
      put(t[k].column[i], sub_both(t[k].column[i], *same, times(*lower, XI_IF(!k))));
      put(t[3 + k].column[i], add(*same, *same));
    }
  duo_reduce(r->c, t, 6);
}
