/* The group laws, in G1, G2 and GT alike. */
#include <string.h>

#include "subject.h"

static bool is_identity(value a) {
  bool answer;
  OK(pairkit_is_identity(context, &answer, &a));
  return answer;
}

/* On the multiples -2 to 2 of one element, which include P + P, P - P and the identity. */
static void laws_are_complete(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    const value a = random_value(group);
    value row[9], *multiple = row + 4, r;
    for (int n = -4; n <= 4; n++) {
      multiple[n] = times(n < 0 ? negative(a) : a, small_scalar((uint32_t)(n < 0 ? -n : n)));
      CHECK(is_identity(multiple[n]) == (n == 0));
    }
    for (int m = -2; m <= 2; m++) {
      for (int n = -2; n <= 2; n++) {
        describe_case("group %d, multiples %d and %d", group, m, n);
        CHECK(same(multiple[m], multiple[n]) == (m == n));
        CHECK(same(plus(multiple[m], multiple[n]), multiple[m + n]));
        OK(pairkit_subtract(context, &r, multiple + m, multiple + n));
        CHECK(same(r, multiple[m - n]));
      }
      OK(pairkit_double(context, &r, multiple + m));
      CHECK(same(r, multiple[2 * m]) && same(negative(multiple[m]), multiple[-m]));
    }
  }
}

static void outputs_may_be_operands(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    const value a = random_value(group), b = random_value(group);
    const scalar k = random_scalar();
    value r;
    describe_case("group %d", group);
    OK(r = a, pairkit_add(context, &r, &r, &b));
    CHECK(same(r, plus(a, b)));
    OK(r = b, pairkit_subtract(context, &r, &a, &r));
    CHECK(same(r, plus(a, negative(b))));
    OK(r = a, pairkit_add(context, &r, &r, &r));
    CHECK(same(r, plus(a, a)));
    OK(r = a, pairkit_double(context, &r, &r));
    CHECK(same(r, plus(a, a)));
    OK(r = a, pairkit_negate(context, &r, &r));
    CHECK(same(r, negative(a)));
    OK(r = a, pairkit_multiply(context, &r, &r, k.byte, scalar_size));
    CHECK(same(r, times(a, k)));
    OK(r = a, pairkit_multiply_vartime(context, &r, &r, k.byte, scalar_size));
    CHECK(same(r, times(a, k)));
    if (group == PAIRKIT_GT) continue;
    value list[] = {a, b};
    OK(pairkit_sum(context, list + 1, group, list, 2));
    CHECK(same(list[1], plus(a, b)));
    OK(pairkit_msm_vartime(context, list, group, list, 1, k.byte, scalar_size));
    CHECK(same(list[0], times(a, k)));
  }
}

static void outputs_may_be_points_of_pairs(void) {
  const value p = random_value(PAIRKIT_G1), q = random_value(PAIRKIT_G2), e = pairing(p, q);
  value r, tate;
  OK(r = p, pairkit_pairing(context, &r, &r, &q));
  CHECK(same(r, e));
  OK(r = q, pairkit_pairing_product(context, &r, &(pairkit_point_pair){&p, &r, NULL}, 1));
  CHECK(same(r, e));
  OK(pairkit_tate_pairing(context, &tate, &p, &q));
  OK(r = q, pairkit_tate_pairing(context, &r, &p, &r));
  CHECK(same(r, tate));

  value both[] = {p, q};
  const pairkit_point_pair twice[] = {{both, both + 1, NULL}, {both, both + 1, NULL}};
  OK(pairkit_pairing_each(context, both, twice, 2));
  CHECK(same(both[0], e) && same(both[1], e));
}

static void scalars_reduce_in_place(void) {
  const value g = generator(PAIRKIT_G1);
  scalar k;
  memset(k.byte, 0xff, sizeof k.byte);
  const value expected = times(g, k);
  OK(pairkit_scalar_reduce(context, k.byte, scalar_size, k.byte, scalar_size));
  CHECK(k.byte[0] != 0xff && same(times(g, k), expected));
}

void test_groups(void) {
  RUN(laws_are_complete);
  RUN(outputs_may_be_operands);
  RUN(outputs_may_be_points_of_pairs);
  RUN(scalars_reduce_in_place);
}
