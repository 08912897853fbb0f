/* The formulas that work in Fp, in Fp2 and on twins. */
#pragma once

#include "limbs.h"

/* A field, and the lane in which to read its elements unless it is Fp2. */
static field f;
static int half;

static gaussian seen(const duo *x) {
  const gaussian both = read_value(x);
  return f == FP2 ? both : (gaussian){half ? both.im : both.re, {{0}}};
}

static bool is(const duo *x, gaussian expected) { return g_equal(seen(x), expected); }

static bool is_multiple_of(const duo x[3], gaussian e0, gaussian e1, gaussian e2) {
  return g_proportional((gaussian[]){seen(x), seen(x + 1), seen(x + 2)}, (gaussian[]){e0, e1, e2});
}

static gaussian three_b(void) {
  return f == FP2 ? g_times(3, gaussian_of(EQUATION_B + 1)) : g_small(3 * CURVE_B, 0);
}

static void check_arithmetic(void) {
  const gaussian x = seen(a.c), y = seen(b.c);
  CHECK(duo_add(r.c, a.c, b.c), is(r.c, g_add(x, y)));
  CHECK(duo_sub(r.c, a.c, b.c), is(r.c, g_sub(x, y)));
  CHECK(duo_negate(r.c, a.c), is(r.c, g_times(-1, x)));
  CHECK(field_mul(f, r.c, a.c, b.c), is(r.c, g_mul(x, y)));
  CHECK(field_sqr(f, r.c, a.c), is(r.c, g_mul(x, x)));
  field_mul_two(f, r.c, a.c, b.c, a.c + 1, b.c + 1);
  CHECK(is(r.c, g_mul(x, y)) && is(r.c + 1, g_mul(seen(a.c + 1), seen(b.c + 1))));
  field_mul_rows(f, r.c, a.c, b.c, FULL_LIST);
  ROLLED(k, FULL_LIST) CHECK(is(r.c + k, g_mul(seen(a.c + k), seen(b.c + k))));
  if (f != FP2) {
    twins_sqr_rows(r.c, a.c, 2);
    ROLLED(k, 2) CHECK(is(r.c + k, g_mul(seen(a.c + k), seen(a.c + k))));
    return;
  }
  CHECK(fp2_times_xi(r.c, a.c), is(r.c, g_mul(x, xi)));
  fp2_norms(r.c, a.c, b.c);
  CHECK(is(r.c, (gaussian){g_mul(x, g_conjugate(x)).re, g_mul(y, g_conjugate(y)).re}));
}

/* The same value in other limbs is equal, and their difference is a zero to every function. */
static void check_zeros(void) {
  const lane_set this_lane = 1u << (2 * side + half);
  const gaussian zero = g_small(0, 0), x = seen(a.c);
  duo same, other;
  set_value(&same, read_value(a.c));
  set_value(&other, g_add(read_value(a.c), g_small(1, 1)));
  CHECK(field_equal(f, a.c, &same) & this_lane & ~field_equal(f, a.c, &other));
  CHECK(!!(field_is_zero(f, a.c) & this_lane) == g_equal(x, zero));
  duo_sub(r.c, a.c, &same);
  field_mul(f, r.c + 1, r.c, b.c);
  field_invert(f, r.c + 2, r.c);
  ROLLED(k, 3) CHECK(is(r.c + k, zero) && field_is_zero(f, r.c + k) & this_lane);
  field_invert(f, r.c, a.c);
  CHECK(g_equal(g_mul(seen(r.c), x), g_small(!g_equal(x, zero), 0)));
}

/* These inputs are not on the curve, so the group laws are compared as polynomials. */
static void check_doubling(void) {
  const gaussian x = seen(a.c), y = seen(a.c + 1), z = seen(a.c + 2);
  const gaussian yy = g_mul(y, y), yz = g_mul(y, z), e = g_mul(three_b(), g_mul(z, z));
  const gaussian sum = g_add(yy, g_times(3, e)), difference = g_sub(yy, g_times(3, e));
  line tangent;
  for (int way = 0; way < 2 + (f == FP); way++) {
    r = a;
    if (way == 0) point_double(f, &r.point, &r.point);
    else if (way == 1) doubling_step(f, &tangent, &r.point);
    else lone_point_double(&r.point, &r.point);
    CHECK(is_multiple_of(r.c, g_mul(g_times(2, g_mul(x, y)), difference),
                         g_cross(sum, sum, -1, g_times(12, e), e), g_times(8, g_mul(yy, yz))));
  }
  CHECK(is_multiple_of(tangent.coefficient, g_times(2, yz), g_times(3, g_mul(x, x)), g_sub(yy, e)));
}

static void check_addition(void) {
  const gaussian x1 = seen(a.c), y1 = seen(a.c + 1), z1 = seen(a.c + 2);
  const gaussian x2 = seen(b.c), y2 = seen(b.c + 1), z2 = seen(b.c + 2);
  const gaussian xy = g_cross(x1, y2, 1, x2, y1), yz = g_cross(y1, z2, 1, y2, z1);
  const gaussian xz = g_mul(three_b(), g_cross(x1, z2, 1, x2, z1)), xx = g_times(3, g_mul(x1, x2));
  const gaussian bz = g_mul(three_b(), z1);
  const gaussian plus = g_cross(y1, y2, 1, bz, z2), minus = g_cross(y1, y2, -1, bz, z2);
  for (int lone = 0; lone <= (f == FP); lone++) {
    r = a;
    if (lone) lone_point_add(&r.point, &r.point, &b.point);
    else point_add(f, &r.point, &r.point, &b.point);
    CHECK(is_multiple_of(r.c, g_cross(xy, minus, -1, yz, xz), g_cross(plus, minus, 1, xx, xz),
                         g_cross(yz, plus, 1, xx, xy)));
  }

  const gaussian run = g_sub(g_mul(x2, z1), x1), rise = g_sub(g_mul(y2, z1), y1);
  const gaussian g = g_mul(x1, g_mul(run, run)), cube = g_mul(run, g_mul(run, run));
  const gaussian h = g_sub(g_mul(z1, g_mul(rise, rise)), g_add(cube, g_times(2, g)));
  line l;
  r = a;
  addition_step(f, &l, &r.point, &b.affine);
  CHECK(is_multiple_of(r.c, g_mul(run, h), g_cross(rise, g_sub(g, h), -1, y1, cube),
                       g_mul(z1, cube)));
  CHECK(is_multiple_of(l.coefficient, run, rise, g_cross(rise, x2, -1, run, y2)));
}

static void check_chords(void) {
  values slopes = b;
  monic_line lines[2];
  r = a;
  follow_chords(f, (addition[]){addition_of(r.chords), addition_of(r.chords + 1)}, slopes.c, 2);
  if (f == FP2) chord_lines(lines, a.chords, b.c, 2);
  ROLLED(k, 2) {
    const chord *c = a.chords + k;
    const gaussian x1 = seen(&c->from.x), y1 = seen(&c->from.y);
    const gaussian slope = g_mul(g_sub(seen(&c->to.y), y1), seen(b.c + k));
    const gaussian x = g_sub(g_mul(slope, slope), g_add(x1, seen(&c->to.x)));
    CHECK(is(slopes.c + k, slope) && is(&r.chords[k].to.x, x));
    CHECK(is(&r.chords[k].to.y, g_sub(g_mul(slope, g_sub(x1, x)), y1)));
    if (f == FP2) CHECK(is(&lines[k].c, g_sub(g_mul(seen(b.c + k), x1), y1)));
  }
  const gaussian x = seen(a.c), y = seen(a.c + 1);
  set_tangent(f, &r.affine, r.c + 2, &a.affine);
  CHECK(is(r.c, x) && is(r.c + 1, g_add(y, g_times(3, g_mul(x, x)))) && is(r.c + 2, g_add(y, y)));
}

static void check_every_field(void) {
  static int turn;
  for (f = FP; f <= FP_TWINS; f++) {
    half = f == FP_TWINS && turn++ % 3;
    check_arithmetic();
    check_zeros();
    check_doubling();
    check_addition();
    check_chords();
  }
}
