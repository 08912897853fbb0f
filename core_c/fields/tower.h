/* The operations of Fp12 that are made of formulas: Frobenius maps, inversion, decompression. */
#pragma once

#include "elements.h"

OUTLINE void fp12_set_one(fp12 *r) {
  ROLLED(k, 6) duo_set_small(r->c + k, k == 0, 0);
}

/* a^(p^6), which is 1/a in the cyclotomic subgroup. */
OUTLINE void fp12_conjugate(fp12 *r, const fp12 *a) {
  ROLLED(k, 3) {
    duo_copy(r->c + k, a->c + k);
    duo_negate(r->c + 3 + k, a->c + 3 + k);
  }
}

/* a^(p^power), for power = 1, 2 or 3. */
OUTLINE void fp12_frobenius(fp12 *r, const fp12 *a, int power) {
  ROLLED(k, 6) {
    (power % 2 ? fp2_conjugate : duo_copy)(r->c + k, a->c + k);
    if (k)
      field_mul_constant(power % 2 ? FP2 : FP_TWINS, r->c + k, r->c + k,
                         &FROBENIUS[power - 1][k - 1]);
  }
}

OUTLINE lane_set fp12_equal(const fp12 *a, const fp12 *b) {
  lane_set equal = ALL_LANES;
  ROLLED(k, 6) equal &= field_equal(FP2, a->c + k, b->c + k);
  return equal;
}

/* The adjugate over the norm to Fp2. */
static void fp6_invert(duo r[3], const duo a[3]) {
  duo adjugate[3], t[3];
  ROLLED(k, 3) {
    /* a0^2 - xi a1 a2,  xi a2^2 - a0 a1,  a1^2 - a0 a2 */
    const int squared = (3 - k) % 3;
    field_mul_two(FP2, t, a + squared, a + squared, a + (squared + 1) % 3, a + (squared + 2) % 3);
    if (k < 2) fp2_times_xi(t + 1 - k, t + 1 - k);
    duo_sub(adjugate + k, t, t + 1);
  }
  fp6_mul(t, a, adjugate);
  field_invert(FP2, t, t);
  ROLLED(k, 3) field_mul(FP2, r + k, adjugate + k, t);
}

/* The conjugate over the norm to Fp6. */
static void fp12_invert(fp12 *r, const fp12 *a) {
  fp12 conjugated, norm;
  fp12_conjugate(&conjugated, a);
  fp12_mul(&norm, a, &conjugated);
  fp6_invert(norm.c, norm.c);
  ROLLED(half, 2) fp6_mul(r->c + 3 * half, conjugated.c + 3 * half, norm.c);
}

static void cyclotomic_compress(compressed *r, const fp12 *a) {
  ROLLED(k, 4) duo_copy(r->g + k, a->c + TOWER_PLACES[k]);
}

enum { MOST_DECOMPRESSED = 6 };

/* Recovers g1 and g0 with one shared inversion, in constant time. Both denominators are 0 only for
 * the element 1, whose numerator is 0 too. */
OUTLINE void cyclotomic_decompress(fp12 *r, const compressed *list, int count) {
  duo denominators[MOST_DECOMPRESSED], scratch[MOST_DECOMPRESSED], numerators[2], one;
  ROLLED(k, count) {
    const duo *g2 = list[k].g, *g3 = list[k].g + 1;
    const lane_set g2_is_zero = field_is_zero(FP2, g2);
    decompression_numerators(numerators, list + k);
    duo_select(r[k].c + TOWER_PLACES[5], g2_is_zero, numerators + 1, numerators);
    duo_add(denominators + k, g2, g2);
    duo_add(denominators + k, denominators + k, denominators + k);
    duo_select(denominators + k, g2_is_zero, g3, denominators + k);
    field_avoid_zero(FP2, denominators + k);
  }
  field_invert_all(FP2, denominators, count, scratch);
  field_set_one(FP2, &one);
  ROLLED(k, count) {
    duo *g0 = r[k].c + TOWER_PLACES[4], *g1 = r[k].c + TOWER_PLACES[5];
    field_mul(FP2, g1, g1, denominators + k);
    decompression_g0_less_one(g0, g1, list + k);
    duo_add(g0, g0, &one);
    ROLLED(j, 4) duo_copy(r[k].c + TOWER_PLACES[j], list[k].g + j);
  }
}
