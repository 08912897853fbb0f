/* Reduced values at their bounds, and what they stand for, found without the kernel's conversions.
 */
#pragma once

#include "integers.h"

/* The first rounds take each sign from a parity, the next draw it, and the last draw whole limbs.
 */
enum { PARITY_ROUNDS = 64, SIGN_ROUNDS = PARITY_ROUNDS + 32, ROUNDS = SIGN_ROUNDS + 32 };

/* The side that the checks read. */
static int side;

/* Bit j of the round says whether the sign alternates with position j. */
static bool is_minus(int round, int limb_index, int half, int index, int input) {
  const int positions =
      1 | limb_index % 2 << 1 | half << 2 | index % 2 << 3 | index / 3 % 2 << 4 | input % 2 << 5;
  return round < PARITY_ROUNDS ? __builtin_parity((unsigned)(round & positions))
                               : random_word() % 2;
}

static void set_value(duo *r, gaussian a) {
  duo_from_integers(r, &(integer_pair){{integer_of(a.re), integer_of(a.im)}});
}

static gaussian converted(const duo *a) {
  integer_pair pair;
  duo_to_integers(&pair, a);
  return gaussian_of(&pair);
}

/* 1/R, for a kernel in Montgomery form with R = 2^bits. */
static gaussian montgomery_inverse(uint32_t bits) {
  static gaussian inverse;
  if (number_equal(inverse.re, (number){{0}})) {
    inverse = g_power((gaussian){number_of(HALF.lane), {{0}}}, (number){{bits}});
  }
  return inverse;
}

#ifdef KERNEL_MONT64
static gaussian read_value(const duo *a) { return converted(a); }

/* Values whose Montgomery forms are at the ends of [0, p), or have words of all zeros or ones. */
static void make_extreme(duo *r, int round, int index, int input) {
  number forms[2];
  for (int half = 0; half < 2; half++) {
    number distance = {{round >= PARITY_ROUNDS ? (uint32_t)random_word() % 3 : 1}};
    for (int i = 0; round >= SIGN_ROUNDS && i < FIELD_WORDS - 1; i++) {
      distance.word[i] = random_word() % 2 ? UINT32_MAX : 0;
    }
    forms[half] = is_minus(round, 0, half, index, input) ? mod_sub((number){{0}}, distance, &prime)
                                                         : distance;
  }
  set_value(r, g_mul((gaussian){forms[0], forms[1]}, montgomery_inverse(64 * DIGITS)));
}

static void make_zero(duo *r, bool negative) {
  set_value(r, g_small(0, 0));
  if (negative) duo_negate(r, r);
}
#else
#ifdef COEFFICIENT_BOUNDS
static int64_t bound_of(int i) { return (int64_t)COEFFICIENT_BOUNDS[i]; }
#else
static int64_t bound_of(int i) { return (int64_t)(i < LIMBS - 1 ? LIMB_BOUND : TOP_LIMB_BOUND); }
#endif

#ifdef EISENSTEIN
/* By the ring's rule, w is (u^3 + u^2 - u)/(u - 1) on BLS12-381, and (u^2 - 2u + 6)/(-2u) on
 * bn254n. */
static gaussian find_weight(int i) {
  const bool is_bls = FAMILY == FAMILY_BLS12;
  const gaussian one = g_small(1, 0), u = is_bls ? g_times(1 << 16, g_small(0xd20100000001, 0))
                                                 : g_times(6, g_small(0x4080000000000001, 0));
  const gaussian above = is_bls ? g_mul(u, g_sub(g_mul(u, g_add(u, one)), one))
                                : g_add(g_mul(u, g_sub(u, g_small(2, 0))), g_small(6, 0));
  number p_less_two = prime;
  p_less_two.word[0] -= 2;
  const gaussian w = g_mul(above, g_power(is_bls ? g_sub(u, one) : g_times(-2, u), p_less_two));
  const gaussian radix = g_small((int64_t)PLACE_RADIX, 0);
  return g_mul(g_mul(i % 2 ? w : one, g_power(u, (number){{(uint32_t)(i / 2 % DEGREE)}})),
               g_power(radix, (number){{(uint32_t)(i / PER_PLACE)}}));
}
#else
static gaussian find_weight(int i) {
  if (!i) return g_small(1, 0);
#ifdef KERNEL_POLYNOMIAL
  if (i % 6 == 1) return g_times(6 * (int64_t)RADIX, find_weight(i - 1));
#endif
  return g_times((int64_t)RADIX, find_weight(i - 1));
}
#endif

static number weight_of(int i) {
  static number weights[LIMBS];
  if (number_equal(weights[i], (number){{0}})) weights[i] = find_weight(i).re;
  return weights[i];
}

static int place_of_limb(int i, int on_side, int half) { return 2 * (i * SIDES + on_side) + half; }

/* Also requires that it is a reduced value, and that the kernel's conversion agrees. */
static gaussian read_value(const duo *a) {
  number halves[2] = {{{0}}, {{0}}};
  for (int half = 0; half < 2; half++) {
    for (int i = LIMBS - 1; i >= 0; i--) {
      const double digit = (double)((const lane *)a)[place_of_limb(i, side, half)];
      CHECK(__builtin_fabs(digit) <= (double)bound_of(i) && digit == (double)(int64_t)digit);
      halves[half] = mod_add(
          halves[half], mod_mul(weight_of(i), mod_small((int64_t)digit, &prime), &prime), &prime);
    }
  }
  gaussian r = {halves[0], halves[1]};
#ifdef KERNEL_IFMA
  r = g_mul(r, montgomery_inverse(LIMBS * LIMB_BITS));
#endif
  CHECK(side || g_equal(r, converted(a)));
  return r;
}

static void make_zero(duo *r, bool negative) {
  for (size_t k = 0; k < sizeof *r / sizeof(double); k++) {
    ((lane *)r)[k] = negative && k < 2 * LIMBS * SIDES ? -(lane)0 : 0;
  }
}

/* Each side is in another round, so that a leak between sides shows. */
static void make_extreme(duo *r, int round, int index, int input) {
  make_zero(r, false);
  for (int k = 0; k < 2 * LIMBS * SIDES; k++) {
    const int half = k % 2, on_side = k / 2 % SIDES, i = k / 2 / SIDES;
    const int own_round = on_side == side ? round : (round + 7 * on_side + 1) % ROUNDS;
    const uint64_t bound = (uint64_t)bound_of(i),
                   choices[] = {bound, 0, bound > 0, random_word() % (bound + 1)};
    const lane size = (lane)choices[own_round < SIGN_ROUNDS ? 0 : random_word() % 4];
    ((lane *)r)[place_of_limb(i, on_side, half)] =
        is_minus(own_round, i, half, index, input) ? -size : size;
  }
}
#endif

/* Two inputs of any formula, and its output. */
typedef union {
  duo c[8];
  fp12 fp12;
  point point;
  affine_point affine;
  line line;
  monic_line monic[2];
  compressed compressed;
  chord chords[2];
} values;

static values a, b, r;

/* Runs the check on the inputs of each round, and then with zeros of both signs among them. */
static void for_extreme_inputs(void (*check)(void)) {
  for (int round = 0; round < ROUNDS + 8; round++) {
    describe_case("round %d", round);
    side = round % SIDES;
    for (int k = 0; k < COUNT(a.c); k++) {
      for (int input = 0; input < 2; input++) {
        duo *target = input ? b.c + k : a.c + k;
        make_extreme(target, round % ROUNDS, k, input);
        if (round < ROUNDS || (round > ROUNDS + 1 && random_word() % 2)) continue;
        make_zero(target, round % 2);
      }
    }
    check();
  }
  side = 0;
}
