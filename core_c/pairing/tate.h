/* The reduced Tate pairing, as on the slides of Naehrig, Niederhagen and Schwabe: the steps are on
 * G1, over the digits of r, and their lines are evaluated at the untwisted point of G2. */
#pragma once

#include "../groups/multiply.h"
#include "final_exponentiation.h"
#include "steps.h"

static void tate_pairing(element *f, const integer *g1, const integer *g2) {
  /* A y - B x + C at (x w^2, y w^3), or w^3 times that at (x / w^2, y / w^3). */
  const int places[] = {place_of(TWIST == TWIST_D ? 3 : 0), place_of(TWIST == TWIST_D ? 2 : 1),
                        place_of(TWIST == TWIST_D ? 0 : 3)};
  affine_point p, q;
  element t;
  duo at[3];
  fp12 value;
  line l;
  fp12_set_one(&f->fp12);
  if (revealed(stored_z_is(G1, g1, 0)) || revealed(stored_z_is(G2, g2, 0))) return;
  element_load(G2, &t, g2);
  point_to_affine(FP2, &q, &t.point);
  duo_copy(at, &q.y);
  duo_negate(at + 1, &q.x);
  field_set_one(FP2, at + 2);
  element_load(G1, &t, g1);
  point_to_affine(FP, &p, &t.point);
  start_projective(FP, &t.point, &p);
  fp12_set_one(&value);
  ROLLED(i, COUNT(TATE_STEPS)) {
    if (TATE_STEPS[i] == STEP_DOUBLE) fp12_sqr(&f->fp12, &f->fp12);
    projective_step(FP, &l, &t.point, &p, TATE_STEPS[i]);
    ROLLED(k, 3) {
      duo_firsts(l.coefficient + k, l.coefficient + k, l.coefficient + k);
      field_mul(FP_TWINS, value.c + places[k], l.coefficient + k, at + k);
    }
    fp12_mul(&f->fp12, &f->fp12, &value);
  }
  final_exponentiation(f);
  if (!EXACT_EXPONENT) element_multiply_vartime(GT, f, f, PAIRING_POWER_INVERSE);
}
