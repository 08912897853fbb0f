/* What no kernel has a part in: the generated constants' defining properties, and the inversion. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include "integers/divsteps.h"

#include "integers.h"

static const number ZERO = {{0}}, ONE = {{1}};
static number order;

static number follow_chain(const chain_step *chain, int length, const number *m) {
  number registers[CHAIN_REGISTERS] = {ONE}, t = ONE;
  for (const chain_step *step = chain; step < chain + length; step++) {
    t = registers[step->from];
    for (int j = 0; j < step->doublings; j++) t = mod_add(t, t, m);
    t = mod_add(t, mod_mul(registers[step->other], mod_small(step->sign, m), m), m);
    registers[step->to] = t;
  }
  return t;
}

static number u_modulo(const number *m) {
  const number size = follow_chain(U_CHAINS, U_CHAIN_LENGTH, m);
  return U_IS_NEGATIVE ? mod_sub(ZERO, size, m) : size;
}

/* The highest coefficient comes first. */
static number evaluate(const int *coefficients, int count, number x, const number *m) {
  number sum = ZERO;
  for (int i = 0; i < count; i++)
    sum = mod_add(mod_mul(sum, x, m), mod_small(coefficients[i], m), m);
  return sum;
}

/* A modulus above every value here, so that equality under it is equality of integers. */
static const number ABOVE_ALL = {{[NUMBER_WORDS - 2] = 1}};

static void p_and_r_are_the_polynomials_of_the_family(void) {
  const number u = u_modulo(&ABOVE_ALL);
  if (FAMILY == FAMILY_BN) {
    CHECK(number_equal(prime, evaluate((int[]){36, 36, 24, 6, 1}, 5, u, &ABOVE_ALL)));
    CHECK(number_equal(order, evaluate((int[]){36, 36, 18, 6, 1}, 5, u, &ABOVE_ALL)));
  } else {
    CHECK(number_equal(
        prime, number_divide(evaluate((int[]){1, -2, 0, 2, 0, 1, 1}, 7, u, &ABOVE_ALL), 3)));
    CHECK(number_equal(order, evaluate((int[]){1, 0, -1, 0, 1}, 5, u, &ABOVE_ALL)));
  }
  CHECK(number_bit(prime, FIELD_BITS - 1) && !number_bit(prime, FIELD_BITS));
  CHECK(number_bit(order, SCALAR_BITS - 1) && !number_bit(order, SCALAR_BITS));
  CHECK((prime.word[0] | (uint64_t)prime.word[1] << 32) * MODULUS_INVERSE == 1);
  CHECK(U_IS_ODD == number_bit(u, 0));
}

/* The multiple of its point at which a Miller loop arrives. */
static number walk(const uint8_t *steps, int count) {
  const number p = mod_mul(prime, ONE, &order);
  number t = ONE;
  for (int i = 0; i < count; i++) {
    const number addend[] = {[STEP_DOUBLE] = t,
                             [STEP_ADD] = ONE,
                             [STEP_SUBTRACT] = mod_small(-1, &order),
                             [STEP_NEGATE] = mod_mul(t, mod_small(-2, &order), &order),
                             [STEP_ADD_PSI] = p,
                             [STEP_SUBTRACT_PSI2] = mod_sub(ZERO, mod_mul(p, p, &order), &order)};
    t = mod_add(t, addend[steps[i]], &order);
  }
  return t;
}

static void chains_reach_their_numbers(void) {
  number t = ZERO, power = ONE;
  for (int k = 0, position = 0; U_IS_SPARSE && k < COUNT(U_TERMS); k++) {
    for (; position < U_TERMS[k].position; position++) power = mod_add(power, power, &order);
    const number factor =
        k < COUNT(U_TERMS) - 1
            ? mod_small(U_TERMS[k].sign, &order)
            : follow_chain(U_CHAINS + U_CHAIN_LENGTH, COUNT(U_CHAINS) - U_CHAIN_LENGTH, &order);
    t = mod_add(t, mod_mul(power, factor, &order), &order);
  }
  CHECK(!U_IS_SPARSE || number_equal(t, follow_chain(U_CHAINS, U_CHAIN_LENGTH, &order)));
  /* Modulo r, 6u + 2 + p - p^2 = -p^3 on a BN curve, and u = p on a BLS12 curve. */
  const int *end = FAMILY == FAMILY_BN ? (int[]){-1, 0, 0, 0} : (int[]){0, 0, 1, 0};
  CHECK(number_equal(walk(MILLER_STEPS, COUNT(MILLER_STEPS)), evaluate(end, 4, prime, &order)));
  t = walk(TATE_STEPS, COUNT(TATE_STEPS));
  CHECK(number_equal(t, ONE) || number_equal(t, mod_small(-1, &order)));
}

/* A constant of Fp stands in both lanes. */
static gaussian constant_of(const integer_pair *pair, bool in_fp2) {
  const gaussian both = gaussian_of(pair);
  CHECK(in_fp2 || number_equal(both.re, both.im));
  return in_fp2 ? both : (gaussian){both.re, ZERO};
}

static void constants_of_the_tower(void) {
  const gaussian one = g_small(1, 0), root = constant_of(&XI_NORM_ROOT, false);
  CHECK(g_equal(g_times(2, constant_of(&HALF, false)), one));
  CHECK(g_equal(g_mul(root, root), g_small(-XI_REAL * XI_REAL - 1, 0)));
  const gaussian first = g_power(xi, number_divide(prime, 6));
  /* xi^((p^n - 1)/6), and xi^((p^2 - 1)/6) has order 6 only if xi is no square and no cube. */
  const gaussian norm = g_mul(first, g_conjugate(first)),
                 roots[] = {first, norm, g_mul(first, norm)};
  CHECK(g_equal(g_power(norm, (number){{3}}), g_small(-1, 0)) && !g_equal(norm, g_small(-1, 0)));
  static const uint32_t exponents[] = {2, 4, 1, 3, 5};
  for (int n = 0; n < 3; n++) {
    for (int k = 0; k < 5; k++) {
      CHECK(g_equal(constant_of(&FROBENIUS[n][k], n != 1),
                    g_power(roots[n], (number){{exponents[k]}})));
    }
  }
}

static bool is_on_curve(gaussian x, gaussian y, gaussian b) {
  return g_equal(g_cross(y, y, -1, g_mul(x, x), x), b);
}

static void constants_of_the_curves(void) {
  const gaussian b = g_small(CURVE_B, 0), twist_b = constant_of(EQUATION_B + 1, true);
  CHECK(g_equal(constant_of(EQUATION_B, false), b));
  CHECK(TWIST == TWIST_D ? g_equal(g_mul(twist_b, xi), b) : g_equal(twist_b, g_mul(b, xi)));
  CHECK(g_equal(g_mul(g_times(3, twist_b), g_small(TWIST_3B_DENOMINATOR)),
                g_small(TWIST_3B_NUMERATOR)));
  for (int twist = 0; twist < 2; twist++) {
    gaussian point[2], image[2];
    for (int k = 0; k < 2; k++) {
      point[k] = constant_of(&GENERATOR[twist][k], twist);
      image[k] = g_mul(g_conjugate(point[k]), constant_of(&ENDOMORPHISM[twist][k], twist));
    }
    CHECK(is_on_curve(point[0], point[1], twist ? twist_b : b));
    CHECK(is_on_curve(image[0], image[1], twist ? twist_b : b) && !g_equal(point[0], image[0]));
  }
}

static bool lattice_fits(const lattice *l, number eigenvalue) {
  const number wrap = {{[PART_WORDS] = 1}};
  for (int row = 0; row < l->dimension; row++) {
    number sum = ZERO;
    for (int j = l->dimension - 1; j >= 0; j--) {
      const number entry = number_from_words(l->basis[row][j], PART_WORDS);
      sum = mod_add(mod_mul(sum, eigenvalue, &order), entry, &order);
      if (number_bit(entry, 32 * PART_WORDS - 1)) sum = mod_sub(sum, wrap, &order);
    }
    if (!number_equal(sum, ZERO)) return false;
  }
  return true;
}

/* The eigenvalue is p on G2 and GT, and on G1 one of the two cube roots of 1. */
static void lattices_hold_multiples_of_r(void) {
  const number root = evaluate((int[]){1, 0, 0, 0, 0}, 5, prime, &order);
  CHECK(lattice_fits(LATTICE, root) != lattice_fits(LATTICE, mod_mul(root, root, &order)));
  CHECK(lattice_fits(LATTICE + 1, prime));
}

static void check_inverse(number x) {
  integer inverse = integer_of(x);
  integer_invert(&inverse);
  const number y = number_of(&inverse);
  CHECK(number_equal(mod_mul(y, ONE, &prime), y));
  CHECK(number_equal(x, ZERO) ? number_equal(y, ZERO) : number_equal(mod_mul(x, y, &prime), ONE));
}

/* Long runs of equal bits, at either end of the range and in the inverse, and seeded values. */
static void inversion(void) {
  number power = ONE, inverse_power = ONE;
  for (int bit = 0; bit <= FIELD_BITS; bit++) {
    describe_case("bit %d", bit);
    uint8_t bytes[FIELD_BYTES];
    random_bytes(bytes, sizeof bytes);
    const number list[] = {power,
                           mod_sub(power, ONE, &prime),
                           mod_add(power, ONE, &prime),
                           inverse_power,
                           number_divide(prime, (uint32_t)bit + 2),
                           mod_mul(number_from_bytes(bytes, sizeof bytes), ONE, &prime)};
    for (size_t k = 0; k < LENGTH(list); k++) {
      check_inverse(list[k]);
      check_inverse(mod_sub(ZERO, list[k], &prime));
    }
    power = mod_add(power, power, &prime);
    inverse_power = mod_mul(inverse_power, number_of(HALF.lane), &prime);
  }
}

void run_part(bool with_vectors) {
  CHECK(!with_vectors);
  start_reference();
  order = number_from_words(ORDER, SCALAR_WORDS);
  RUN(p_and_r_are_the_polynomials_of_the_family);
  RUN(chains_reach_their_numbers);
  RUN(constants_of_the_tower);
  RUN(constants_of_the_curves);
  RUN(lattices_hold_multiples_of_r);
  RUN(inversion);
}
