/* Runs every formula, in every variant, on arbitrary reduced values, and requires reduced values
 * back. The build fails if a formula is left out, since it is then an unused function. */
#pragma once

#include "../formulas/carries.h"

/* Compilers do not report an unused inline function. */
#define inline
#include "../formulas/formulas.h"
#undef inline

/* Inputs and outputs. Inputs that are the same object are a special case of unrelated ones. */
typedef union {
  duo c[12];
#ifdef MODULUS_IS_R
  shared_factor shared;
#else
  fp12 fp12;
  point point;
  affine_point affine;
  line line;
  monic_line monic[2];
  compressed compressed;
  chord chords[2];
#endif
} values;

static values a, b, r;

#ifdef COEFFICIENT_BOUNDS
static double reduced_bound(int i) { return COEFFICIENT_BOUNDS[i]; }
#else
static double reduced_bound(int i) { return i < LIMBS - 1 ? LIMB_BOUND : TOP_LIMB_BOUND; }
#endif

/* Runs the claim with this index and returns true, or returns false past the last one. */
static bool run_claim(int index, const char **name) {
  integer_pair integers[3] = {0};
#define CLAIM(call)                                                                                \
  if (index-- == 0) return *name = #call, call, true

  CLAIM(duo_from_integers(r.c, integers));
  CLAIM(duo_to_integers(integers, a.c));
  CLAIM(duo_from_integers_all(r.c, integers, COUNT(integers)));
  CLAIM(duo_to_integers_all(integers, a.c, COUNT(integers)));
  CLAIM(duo_set_small(r.c, true, true));
  CLAIM(duo_select(r.c, ALL_LANES, a.c, b.c));
  CLAIM(duo_look_up(r.c, (lane_set[TABLE_SIZE]){0, ALL_LANES}, a.c, 1, b.c));
  CLAIM(duo_zero_lanes(a.c));
#ifdef EISENSTEIN
  CLAIM(times_cofactor(r.c->limb, a.c->limb)); /* which the test for zero takes to be reduced */
#endif
  CLAIM(duo_copy(r.c, a.c));
  CLAIM(duo_negate(r.c, a.c));
  CLAIM(fp2_conjugate(r.c, a.c));
  CLAIM(duo_firsts(r.c, a.c, b.c));
  CLAIM(duo_seconds(r.c, a.c, b.c));
  CLAIM(duo_transpose(r.c, r.c + 1, a.c, b.c));
  CLAIM(duo_swap_lanes(r.c, a.c));
  CLAIM(duo_rotate_sides(r.c, a.c));
  CLAIM(duo_add(r.c, a.c, b.c));
  CLAIM(duo_sub(r.c, a.c, b.c));
  CLAIM(twins_sqr_rows(r.c, a.c, 1));
  CLAIM(twins_sqr_rows(r.c, a.c, 2));
  CLAIM(fp2_norms(r.c, a.c, b.c));
  for (field f = FP; f <= FP_TWINS; f++) {
    CLAIM(field_mul(f, r.c, a.c, b.c));
    CLAIM(field_sqr(f, r.c, a.c));
    CLAIM(field_mul_two(f, r.c, a.c, b.c, a.c + 1, b.c + 1));
    CLAIM(field_mul_rows(f, r.c, a.c, b.c, 1));
    CLAIM(field_mul_rows(f, r.c, a.c, b.c, 2));
  }
#ifdef MODULUS_IS_R
  /* No result depends on two of these, so they may be the same. */
  const shared_factor *const roots[] = {&b.shared, &b.shared, &b.shared};
  for (int count = 1; count <= 2; count++) {
    CLAIM(twins_add_fraction_rows(r.c, r.c + 2, a.c, b.c, count));
    CLAIM(twins_horner_rows(r.c, a.c, b.c, count));
    CLAIM(twins_butterflies_of_four(r.c, 2, &a.shared, roots, count));
    CLAIM(twins_butterflies_of_four(r.c, 2, &a.shared, NULL, count));
  }
  CLAIM(twins_butterfly(r.c, a.c));
#else
  const addition additions[] = {addition_of(r.chords), addition_of(r.chords + 1),
                                addition_of(b.chords), addition_of(b.chords + 1)};
  for (field f = FP; f <= FP_TWINS; f++) {
    CLAIM(cross_difference(f, r.c, a.c, b.c, a.c + 1, b.c + 1));
    CLAIM(point_double(f, &r.point, &a.point));
    CLAIM(jacobian_double(f, &r.point));
    CLAIM(point_add(f, &r.point, &a.point, &b.point));
    CLAIM(doubling_step(f, &r.line, &a.point));
    CLAIM(addition_step(f, &r.line, &a.point, &b.affine));
    CLAIM(set_tangent(f, &r.affine, r.c + 2, &a.affine));
    CLAIM(follow_chords(f, additions, a.c, 1));
    CLAIM(follow_chords(f, additions, a.c, 2));
  }
  CLAIM(addition_of(r.chords));
  CLAIM(twins_times_runs(r.c, a.c, additions, 1));
  CLAIM(twins_times_runs(r.c, a.c, additions, 2));
  CLAIM(fp2_times_xi(r.c, a.c));
  CLAIM(fp6_mul(r.c, a.c, b.c));
  CLAIM(fp12_mul(&r.fp12, &a.fp12, &b.fp12));
  CLAIM(fp12_sqr(&r.fp12, &a.fp12));
  CLAIM(cyclotomic_sqr(&r.fp12, &a.fp12));
  CLAIM(compressed_sqr(&r.compressed, &a.compressed));
  CLAIM(decompression_numerators(r.c, &a.compressed));
  CLAIM(decompression_g0_less_one(r.c, b.c, &a.compressed));
  CLAIM(chord_lines(r.monic, a.chords, b.c, 1));
  CLAIM(chord_lines(r.monic, a.chords, b.c, 2));
  CLAIM(fp12_mul_monic_line(&r.fp12, a.monic, b.c));
  CLAIM(fp12_mul_line(&r.fp12, &a.line, b.c));
  CLAIM(lone_point_double(&r.point, &a.point));
  CLAIM(lone_point_add(&r.point, &a.point, &b.point));
#endif
  return false;
}
