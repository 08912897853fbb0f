/* One kernel under the real formulas, on inputs that random values never come near. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include "groups/subgroups.h"

#include "field_checks.h"
#include "json.h"
#include "tower_checks.h"

static void fields_and_points_at_the_bounds(void) { for_extreme_inputs(check_every_field); }
static void tower_products_at_the_bounds(void) { for_extreme_inputs(check_products); }
static void cyclotomic_formulas_at_the_bounds(void) { for_extreme_inputs(check_cyclotomic); }

/* In the binary layouts, most of these have a single limb that is not zero. */
static void powers_of_two_are_not_zero(void) {
  for (int bit = 0; bit < FIELD_BITS; bit++) {
    number power = {{0}};
    power.word[bit / 32] = 1u << bit % 32;
    set_value(r.c, (gaussian){{{0}}, power});
    CHECK(duo_zero_lanes(r.c) == FIRST_LANES);
  }
}

#ifdef KERNEL_IFMA
/* Only here may a reduced value reach p. A borrow between two limbs gives yet another form. */
static void every_form_of_zero_is_zero(void) {
  for (int multiple = -1; multiple <= 1; multiple++) {
    for (int borrower = 0; borrower < LIMBS - 1; borrower++) {
      make_zero(r.c, false);
      lane *const limbs = (lane *)r.c;
      for (int i = 0; i < LIMBS; i++) limbs[place_of_limb(i, 0, 0)] = multiple * PLUS_P[i];
      limbs[place_of_limb(borrower, 0, 0)] -= (multiple < 0 ? -1 : 1) * (lane)RADIX;
      limbs[place_of_limb(borrower + 1, 0, 0)] += multiple < 0 ? -1 : 1;
      CHECK(duo_zero_lanes(r.c) == ALL_LANES && g_equal(read_value(r.c), g_small(0, 0)));
      limbs[place_of_limb(borrower + 1, 0, 1)] = 1;
      CHECK(duo_zero_lanes(r.c) == (ALL_LANES ^ 2));
    }
  }
}
#endif

static number read_number(const json *hex) {
  uint8_t bytes[FIELD_BYTES];
  hex_to_bytes(bytes, sizeof bytes, hex->text);
  return number_from_bytes(bytes, sizeof bytes);
}

static void load_fp12(element *x, const json *object, const char *key) {
  const json *list = json_get(object, key);
  for (size_t k = 0; k < 6; k++) {
    set_value(x->c + k,
              (gaussian){read_number(json_at(list, 2 * k)), read_number(json_at(list, 2 * k + 1))});
  }
}

static bool same_fp12(const fp12 *x, const fp12 *y) {
  return tower_is(x->c, 6, read_tower(y->c, 6));
}

/* The oracle's elements outside GT, which no public function would square. Those with g2 = 0 take
 * the rare branch of decompression, here alone and in each place of a shared inversion. */
static void cyclotomic_elements(void) {
  int rare = 0;
  FOR_EACH(c, json_get(read_vectors("oracle", CURVE_NAME), "not_in_gt")) {
    element x, square, power, result, one;
    describe_case("%s", json_get(c, "kind")->text);
    rare += json_is(json_get(c, "kind"), "g2_zero");
    load_fp12(&x, c, "value");
    load_fp12(&square, c, "square");
    load_fp12(&power, c, "pow_u");
    CHECK(element_double(GT, &result, &x), same_fp12(&result.fp12, &square.fp12));
    CHECK(element_times_u(GT, &result, &x), same_fp12(&result.fp12, &power.fp12));
    fp12_set_one(&one.fp12);
    const fp12 *const sources[] = {&x.fp12, &square.fp12, &one.fp12};
    for (int turn = 0; turn < 4; turn++) {
      const int count = turn ? 3 : 1;
      compressed list[3];
      fp12 whole[3];
      ROLLED(k, count) cyclotomic_compress(list + k, sources[(k + turn) % 3]);
      cyclotomic_decompress(whole, list, count);
      ROLLED(k, count) CHECK(same_fp12(whole + k, sources[(k + turn) % 3]));
    }
  }
  CHECK(rare);
}

static void run_checks(bool with_vectors) {
  if (with_vectors) return RUN(cyclotomic_elements);
  RUN(fields_and_points_at_the_bounds);
  RUN(powers_of_two_are_not_zero);
#ifdef KERNEL_IFMA
  RUN(every_form_of_zero_is_zero);
#endif
  RUN(tower_products_at_the_bounds);
  RUN(cyclotomic_formulas_at_the_bounds);
}

void run_part(bool with_vectors) {
  start_reference();
  run_checks(with_vectors);
#if defined(KERNEL_MONT64) && HAS_ASSEMBLY
  CHECK(pairkit_mulx != MULX_UNKNOWN);
  if (pairkit_mulx == MULX_ABSENT) return;
  pairkit_mulx = MULX_ABSENT;
  run_checks(with_vectors);
#endif
}
