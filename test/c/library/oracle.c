/* The values that the oracle computed from the definitions. */
#include <string.h>

#include "vectors.h"

/* The library's pairing is the oracle's to this power. */
static scalar pairing_power(void) {
  if (!strcmp(curve, "bn256")) return small_scalar(1);
  if (!strcmp(curve, "bls12-381")) return small_scalar(3);
  const number r = number_of(oracle(), "r");
  const int sign = *json_get(oracle(), "u")->text == '-' ? -1 : 1;
  const number u = mod_mul(number_of(oracle(), "u"), mod_small(sign, &r), &r);
  number power = {{0}};
  static const int coefficients[] = {12, 6, 2}; /* of 2u (6u^2 + 3u + 1) */
  for (size_t i = 0; i < LENGTH(coefficients); i++) {
    power = mod_mul(mod_add(power, mod_small(coefficients[i], &r), &r), u, &r);
  }
  return scalar_from_number(power);
}

static value expected_pairing(const json *object, const char *key) {
  return times(value_of(object, key, PAIRKIT_GT), pairing_power());
}

/* No list of cases may be empty, or its test would check nothing. */
static const json *cases(const char *key) {
  CHECK(json_get(oracle(), key)->first);
  return json_get(oracle(), key);
}

static void generators(void) {
  const value g1 = value_of(oracle(), "g1", PAIRKIT_G1), g2 = value_of(oracle(), "g2", PAIRKIT_G2);
  CHECK(same(generator(PAIRKIT_G1), g1) && same(generator(PAIRKIT_G2), g2));
  CHECK(same(generator(PAIRKIT_GT), expected_pairing(oracle(), "gt")));
  CHECK(same(pairing(g1, g2), generator(PAIRKIT_GT)));
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    CHECK(same(times(generator(group), scalar_of(oracle(), "r")), identity(group)));
  }
}

static void check_pairing(const json *c) {
  const value p = value_of(c, "P", PAIRKIT_G1), q = value_of(c, "Q", PAIRKIT_G2);
  const scalar a = scalar_of(c, "a"), b = scalar_of(c, "b");
  describe_case("a = %s", json_get(c, "a")->text);
  check_multiple(generator(PAIRKIT_G1), a, p);
  check_multiple(generator(PAIRKIT_G2), b, q);
  check_multiple(times(value_of(oracle(), "gt", PAIRKIT_GT), a), b, value_of(c, "e", PAIRKIT_GT));
  const value e = expected_pairing(c, "e");
  pairkit_prepared *prepared = prepare(q);
  CHECK(same(pairing(p, q), e));
  CHECK(same(product(&(pairkit_point_pair){&p, NULL, prepared}, 1), e));
  pairkit_free_prepared(prepared);
}

static void pairings(void) {
  FOR_EACH(c, cases("pairings")) check_pairing(c);
  FOR_EACH(c, cases("edge_pairings")) check_pairing(c);
}

static void sums(void) {
  const json *term = cases("pairings")->first;
  FOR_EACH(sum, cases("sums")) {
    FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
      const char *key = group == PAIRKIT_G1 ? "P" : "Q";
      CHECK(same(plus(value_of(term, key, group), value_of(term->next, key, group)),
                 value_of(sum, key, group)));
    }
    term = term->next;
  }
}

static void products(void) {
  FOR_EACH(c, cases("products")) {
    value p[3], q[3];
    pairkit_point_pair pairs[3];
    for (size_t k = 0; k < LENGTH(pairs); k++) {
      p[k] = value_of(json_at(json_get(c, "terms"), k), "P", PAIRKIT_G1);
      q[k] = value_of(json_at(json_get(c, "terms"), k), "Q", PAIRKIT_G2);
      pairs[k] = (pairkit_point_pair){p + k, q + k, NULL};
    }
    bool is_one;
    OK(pairkit_pairing_check(context, &is_one, pairs, LENGTH(pairs)));
    CHECK(same(product(pairs, LENGTH(pairs)), expected_pairing(c, "e")));
    CHECK(is_one == (c == json_at(cases("products"), 1)));
  }
}

static void tate_pairings(void) {
  FOR_EACH(c, cases("tate")) {
    value p = value_of(c, "P", PAIRKIT_G1), q = value_of(c, "Q", PAIRKIT_G2), e;
    OK(pairkit_tate_pairing(context, &e, &p, &q));
    CHECK(same(e, value_of(c, "e", PAIRKIT_GT)));
  }
}

static void final_exponentiations(void) {
  FOR_EACH(c, cases("final_exp")) {
    value f = value_of(c, "f", PAIRKIT_MILLER_PRODUCT), e;
    OK(pairkit_final_exponentiate(context, &e, &f));
    CHECK(same(e, expected_pairing(c, "e")));
  }
}

static void points_outside_the_groups(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    FOR_EACH(c, group == PAIRKIT_G1 ? json_get(oracle(), "not_in_g1") : cases("not_in_g2")) {
      value unused;
      describe_case("%s", json_get(c, "kind")->text);
      CHECK(decode(&unused, group, PAIRKIT_COORDINATES, encoding_of(json_get(c, "point"), group)) ==
            PAIRKIT_NOT_IN_SUBGROUP);
      value_of(c, "times_cofactor", group);
    }
  }
}

static void elements_outside_gt(void) {
  FOR_EACH(c, cases("not_in_gt")) {
    value f = value_of(c, "value", PAIRKIT_MILLER_PRODUCT);
    describe_case("%s", json_get(c, "kind")->text);
    CHECK(same_bytes(encode(plus(f, f), PAIRKIT_MILLER_PRODUCT, PAIRKIT_TOWER),
                     encoding_of(json_get(c, "square"), PAIRKIT_GT)));
    CHECK(decode(&f, PAIRKIT_GT, PAIRKIT_TOWER, encoding_of(json_get(c, "value"), PAIRKIT_GT)) ==
          PAIRKIT_NOT_IN_SUBGROUP);
  }
}

void test_oracle(void) {
  RUN(generators);
  if (!json_find(oracle(), "pairings")) return;
  RUN(pairings);
  RUN(sums);
  RUN(products);
  RUN(tate_pairings);
  RUN(final_exponentiations);
  RUN(points_outside_the_groups);
  RUN(elements_outside_gt);
}
