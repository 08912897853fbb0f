/* Multiplication by the curve's parameter u, and the subgroup tests and cofactor clearing that are
 * built on it. The steps depend on u alone. */
#pragma once

#include "elements.h"

static void double_in_chain(group g, element *r, const element *a, int count) {
#ifdef KERNEL_MONT64
  if (g == G1 && count >= 4) {
    lone_point_double_often(&r->point, &a->point, count);
    field_avoid_zero(FP, &r->point.y); /* no point but infinity has Y = 0 */
    return;
  }
#endif
  element_double_often(g, r, a, count);
}

OUTLINE void multiply_by_chain(group g, element *r, const element *a, const chain_step *chain,
                               int length) {
  element registers[CHAIN_REGISTERS], doubled;
  element_copy(g, registers, a);
  ROLLED(k, length) {
    const chain_step step = chain[k];
    element *to = k == length - 1 ? r : registers + step.to;
    double_in_chain(g, &doubled, registers + step.from, step.doublings);
    if (step.sign) element_add_signed(g, to, &doubled, registers + step.other, step.sign);
    else element_copy(g, to, &doubled);
  }
}

/* Squares in compressed form and keeps the powers that |u| needs (Aranha et al., section 5.2). */
static void power_by_compressed_squares(element *r, const element *a) {
  enum { TERMS = COUNT(U_TERMS), SKIPPED = U_IS_ODD, KEPT = TERMS - SKIPPED };
  _Static_assert(TERMS <= (int)MOST_DECOMPRESSED, "one inversion serves all terms");
  compressed kept[TERMS];
  element powers[TERMS], *const last = powers + TERMS - 1;
  int position = 0;
  cyclotomic_compress(kept, &a->fp12);
  ROLLED(k, KEPT) {
    if (k) duo_copy_all(kept[k].g, kept[k - 1].g, 4);
    for (; position < U_TERMS[SKIPPED + k].position; position++) compressed_sqr(kept + k, kept + k);
  }
  if (SKIPPED) element_copy(GT, powers, a);
  cyclotomic_decompress(&powers[SKIPPED].fp12, kept, KEPT);
  multiply_by_chain(GT, last, last, U_CHAINS + U_CHAIN_LENGTH, COUNT(U_CHAINS) - U_CHAIN_LENGTH);
  element_copy(GT, r, last);
  ROLLED(k, TERMS - 1) element_add_signed(GT, r, r, powers + k, U_TERMS[k].sign);
}

/* One pairing on IFMA squares so fast that compression saves less than its inversion costs. */
#if defined(KERNEL_IFMA) && SIDES == 1
enum { COMPRESSION_PAYS = false };
#else
enum { COMPRESSION_PAYS = U_IS_SPARSE };
#endif

/* For any point of the curve or the twist, and any element of the cyclotomic subgroup. */
OUTLINE void element_times_u(group g, element *r, const element *a) {
  if (g == GT && COMPRESSION_PAYS) power_by_compressed_squares(r, a);
  else multiply_by_chain(g, r, a, U_CHAINS, U_CHAIN_LENGTH);
  if (U_IS_NEGATIVE) element_negate(g, r, r);
}

/* a^(p^4 - p^2 + 1) = 1, or a = 0. */
static lane_set is_cyclotomic(const fp12 *a) {
  fp12 second, fourth;
  fp12_frobenius(&second, a, 2);
  fp12_frobenius(&fourth, &second, 2);
  fp12_mul(&fourth, &fourth, a);
  return fp12_equal(&fourth, &second);
}

/* For a point on its curve, or a non-zero element of Fp12. Each test is a short relation between u
 * and the endomorphism (Scott, ePrint 2021/1130); the generator checks that nothing else meets it.
 */
OUTLINE lane_set element_in_subgroup(group g, const element *a) {
  const bool in_g1 = field_of(g) != FP2;
  if (in_g1 && FAMILY == FAMILY_BN) return ALL_LANES;
  element left, right;
  element_times_u(g, &left, a);
  if (FAMILY == FAMILY_BLS12) {
    /* The eigenvalue is -u^2 on G1, and u on G2 and GT. */
    element_endomorphism(g, &right, a);
    if (in_g1) {
      element_times_u(g, &left, &left);
      element_negate(g, &left, &left);
    }
  } else {
    /* -1 = u + u psi + u psi^2 - 2u psi^3 */
    element_double(g, &right, &left);
    element_negate(g, &right, &right);
    ROLLED(k, 3) endomorphism_and_add(g, &right, &left);
    element_negate(g, &left, a);
  }
  return element_equal(g, &left, &right) & (g == GT ? is_cyclotomic(&a->fp12) : ALL_LANES);
}

/* The effective cofactors of RFC 9380 on BLS12 curves, and that of Fuentes-Castaneda, Knapp and
 * Rodriguez-Henriquez on the twist of a BN curve. */
static void clear_cofactor(group g, element *r) {
  if (g == G1 && FAMILY == FAMILY_BN) return;
  element a, ua, t;
  element_copy(g, &a, r);
  element_times_u(g, &ua, &a);
  if (g == G1) {
    element_subtract(g, r, &a, &ua);
  } else if (FAMILY == FAMILY_BLS12) {
    /* 2 psi^2 + (u - 1) psi + u (u - 1) - 1 */
    element_subtract(g, &t, &ua, &a);
    element_double(g, r, &a);
    endomorphism_and_add(g, r, &t);
    element_times_u(g, &t, &t);
    endomorphism_and_add(g, r, &t);
    element_subtract(g, r, r, &a);
  } else {
    /* psi^3 + u psi^2 + 3u psi + u */
    element_double(g, &t, &ua);
    element_add(g, &t, &t, &ua);
    endomorphism_and_add(g, r, &ua);
    endomorphism_and_add(g, r, &t);
    endomorphism_and_add(g, r, &ua);
  }
}
