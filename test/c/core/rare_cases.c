/* What the public interface does not offer, and cases that no element of the groups leads to. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stdlib.h>
#include <string.h>

#include "api.h"
#include "codecs/points.h"
#include "groups/multiply.h"
#include "hashing/map.h"

#include "integers.h"

static const number ZERO = {{0}};
static number order;

static bool is_secret_key(number k) {
  uint8_t bytes[SCALAR_BYTES];
  number_to_bytes(bytes, sizeof bytes, k);
  return PAIRKIT_API(scalar_is_secret_key)(bytes);
}

static void secret_keys_lie_between_0_and_r(void) {
  CHECK(!is_secret_key(ZERO) && !is_secret_key(order) && is_secret_key(mod_small(-1, &order)));
  for (int bit = 0; bit < 8 * SCALAR_BYTES; bit++) {
    number power = ZERO, above = order;
    power.word[bit / 32] = 1u << bit % 32;
    above.word[bit / 32] |= 1u << bit % 32;
    CHECK(is_secret_key(power) == (bit < SCALAR_BITS) && !is_secret_key(above));
  }
}

static void polynomials(void) {
  enum { MOST = 5 };
  static const uint32_t places[] = {0, 1, 2, 1000, UINT32_MAX};
  uint8_t coefficients[MOST][SCALAR_BYTES], result[SCALAR_BYTES];
  for (size_t k = 0; k < LENGTH(places); k++) {
    number expected = ZERO, power = mod_small(1, &order);
    for (size_t count = 1; count <= MOST; count++) {
      const number c =
          count % 2 ? mod_small(-1, &order) : number_divide(order, (uint32_t)count + 1);
      number_to_bytes(coefficients[count - 1], SCALAR_BYTES, c);
      expected = mod_add(expected, mod_mul(c, power, &order), &order);
      power = mod_mul(power, mod_small(places[k], &order), &order);
      PAIRKIT_API(scalar_polynomial)(result, (const uint8_t *)coefficients, count, places[k]);
      CHECK(number_equal(number_from_bytes(result, sizeof result), expected));
    }
  }
}

/* The weights take the values of 7 + x^(count - 1) to 7. */
static void interpolation(void) {
  static const uint64_t xs[] = {5, 1, 70000, UINT32_MAX, (1ull << 53) - 1, (1ull << 32) + 5, 9, 2};
  uint8_t weights[LENGTH(xs)][SCALAR_BYTES];
  for (size_t count = 2; count <= LENGTH(xs); count++) {
    number sum = ZERO;
    PAIRKIT_API(scalar_lagrange_vartime)((uint8_t *)weights, xs, count);
    for (size_t k = 0; k < count; k++) {
      number y = mod_small(1, &order);
      for (size_t i = 1; i < count; i++) y = mod_mul(y, mod_small((int64_t)xs[k], &order), &order);
      y = mod_add(y, mod_small(7, &order), &order);
      sum = mod_add(sum, mod_mul(y, number_from_bytes(weights[k], SCALAR_BYTES), &order), &order);
    }
    CHECK(number_equal(sum, mod_small(7, &order)));
  }
}

/* The TypeScript package copies these out of a module, where other operands have been. */
static void tables_and_prepared_points_keep_no_earlier_byte(void) {
  static _Alignas(64) uint8_t room[2][1 << 18];
  _Alignas(8) integer points[3][6];
  const size_t tables = PAIRKIT_API(tables_size)(), lines = PAIRKIT_API(prepared_size)();
  CHECK(tables + 2 * lines <= sizeof room[0]);
  PAIRKIT_API(generator)(PAIRKIT_G1, points[0]);
  PAIRKIT_API(generator)(PAIRKIT_G2, points[1]);
  PAIRKIT_API(identity)(PAIRKIT_G2, points[2]);
  for (int k = 0; k < 2; k++) {
    memset(room[k], k, sizeof room[k]);
    PAIRKIT_API(make_tables)(PAIRKIT_G1, room[k], points[0]);
    for (size_t j = 0; j < 2; j++)
      PAIRKIT_API(prepare)(room[k] + tables + j * lines, points[1 + j]);
  }
  CHECK(!memcmp(room[0], room[1], tables + 2 * lines));
}

/* Each element of Fp is a square in Fp2, with a real or an imaginary root. */
static void roots_of_real_elements(void) {
  for (int n = -4; n <= 4; n++) {
    integer_pair pair = {{integer_of(mod_small(n, &prime))}};
    duo x, root;
    duo_from_integers(&x, &pair);
    CHECK(bundle_sqrt(bundle_of(2, 1), &root, &x) & 1);
    duo_to_integers(&pair, &root);
    CHECK(g_equal(g_mul(gaussian_of(&pair), gaussian_of(&pair)), g_small(n, 0)));
  }
}

/* The encodings ask the imaginary part first, and RFC 9380 the real one. -1 is large and even. */
static void signs_where_a_part_is_zero(void) {
  for (int re = -1; re <= 1; re++) {
    for (int im = -1; im <= 1; im++) {
      const integer parts[] = {integer_of(mod_small(re, &prime)),
                               integer_of(mod_small(im, &prime))};
      CHECK(is_larger(parts, 2) == ((im ? im : re) < 0));
      CHECK(sign_of(parts, 2) == ((re ? re : im) > 0));
    }
  }
  const integer above_half = HALF.lane[0], below_half = integer_of(number_divide(prime, 2));
  CHECK(is_larger(&above_half, 1) && !is_larger(&below_half, 1));
}

/* The C library has no use for the next two, which serve the TypeScript package. */
static void kept_tables_give_the_same_multiples(void) {
  static multiples tables[KEPT_TABLES];
  CHECK(PAIRKIT_API(tables_size)() == sizeof tables);
  for (pairkit_group id = PAIRKIT_G1; id <= PAIRKIT_G2; id++) {
    _Alignas(8) integer base[6], found[6], expected[6];
    uint8_t bytes[SCALAR_BYTES];
    random_bytes(bytes, sizeof bytes);
    PAIRKIT_API(generator)(id, base);
    PAIRKIT_API(make_tables)(id, tables, base);
    PAIRKIT_API(multiply_by_tables)(id, found, tables, bytes);
    PAIRKIT_API(multiply_vartime)(id, expected, base, bytes);
    CHECK(PAIRKIT_API(equals)(id, found, expected));
  }
}

static void the_miller_loop_tells_g2_from_the_twist(void) {
  _Alignas(8) integer p[3], q[6], stray[6], f[12];
  uint8_t bytes[LONGEST_POINT];
  size_t failed;
  PAIRKIT_API(generator)(PAIRKIT_G1, p);
  PAIRKIT_API(generator)(PAIRKIT_G2, q);
  PAIRKIT_API(encode)(PAIRKIT_G2, bytes, q, PAIRKIT_COMPRESSED);
  do bytes[FIELD_BYTES - 1]++;
  while (PAIRKIT_API(decode)(PAIRKIT_G2, stray, bytes, 1, PAIRKIT_COMPRESSED, false, &failed));
  CHECK(
      PAIRKIT_API(miller_loop_with_subgroup_test)(f, (pairkit_pair[]){{p, q, NULL}, {p, q, NULL}}));
  CHECK(!PAIRKIT_API(miller_loop_with_subgroup_test)(
      f, (pairkit_pair[]){{p, stray, NULL}, {p, q, NULL}}));
}

/* The other points are infinite, and so is all that a weight of 0 leaves. */
static void the_joint_test_sees_each_bit_of_a_weight(void) {
  enum { MANY = 96, WEIGHT_BYTES = 16 };
  static integer points[MANY * 6], sum[6];
  uint8_t bytes[LONGEST_POINT], weights[MANY * WEIGHT_BYTES] = {0};
  const size_t size = PAIRKIT_API(joint_test_workspace_size)(PAIRKIT_G2, MANY);
  void *workspace = aligned_alloc(64, size / 64 * 64 + 64);
  size_t failed;
  PAIRKIT_API(generator)(PAIRKIT_G2, points);
  PAIRKIT_API(encode)(PAIRKIT_G2, bytes, points, PAIRKIT_COMPRESSED);
  do bytes[FIELD_BYTES - 1]++;
  while (PAIRKIT_API(decode)(PAIRKIT_G2, points, bytes, 1, PAIRKIT_COMPRESSED, false, &failed));
  CHECK(PAIRKIT_API(joint_test_vartime)(PAIRKIT_G2, sum, points, weights, MANY, workspace));
  static const int bits[] = {0, 1, 63, 64, 127};
  for (size_t k = 0; k < LENGTH(bits); k++) {
    memset(weights, 0, WEIGHT_BYTES);
    weights[WEIGHT_BYTES - 1 - bits[k] / 8] = (uint8_t)(1 << bits[k] % 8);
    CHECK(!PAIRKIT_API(joint_test_vartime)(PAIRKIT_G2, sum, points, weights, MANY, workspace));
  }
  free(workspace);
}

/* Random inputs finish well before the worst, so no inversion would show a missing batch.
 * This is the condition of the theorem that divsteps.h cites. */
static void the_inversion_has_enough_steps(void) {
  CHECK(9437 * FIELD_BITS + 1 <= 4096 * BATCHES_FOR(FIELD_BITS) * BATCH);
  CHECK(9437 * SCALAR_BITS + 1 <= 4096 * BATCHES_FOR(SCALAR_BITS) * BATCH);
}

void run_part(bool with_vectors) {
  CHECK(!with_vectors);
  start_reference();
  order = number_from_words(ORDER, SCALAR_WORDS);
  RUN(secret_keys_lie_between_0_and_r);
  RUN(polynomials);
  RUN(interpolation);
  RUN(tables_and_prepared_points_keep_no_earlier_byte);
  RUN(roots_of_real_elements);
  RUN(kept_tables_give_the_same_multiples);
  RUN(the_miller_loop_tells_g2_from_the_twist);
  RUN(the_joint_test_sees_each_bit_of_a_weight);
  RUN(signs_where_a_part_is_zero);
  RUN(the_inversion_has_enough_steps);
}
