/* The bound checker on its own: it must refuse what is just past each limit, and no bound that it
 * gives may be below a value that really occurs. */
#include "check.h"
#include "proof/forms.h"

static bool is_exact(const form *a) {
  if (setjmp(proof_escape)) return false;
  form_exact(a);
  return true;
}

static bool can_round(const form *a) {
  if (setjmp(proof_escape)) return false;
  form_nearest(a, 0x1p51);
  return true;
}

static bool is_integer(const form *a) {
  if (setjmp(proof_escape)) return false;
  form_integer_bound(a);
  return true;
}

static bool can_multiply(const form *a, const form *b) {
  if (setjmp(proof_escape)) return false;
  form_product(a, b);
  return true;
}

static const form *scaled(const form *a, double factor) {
  return form_product(a, form_constant(factor));
}

static void limits(void) {
  const form *x = form_unknown(0x1p26), *y = form_unknown(0x1p27 - 1), *xy = form_product(x, y);
  CHECK(is_exact(xy) && !is_exact(form_sum(xy, 1, form_unknown(0x1p26 + 1))));
  CHECK(is_exact(scaled(xy, 0x1p40)) && !is_exact(scaled(xy, 3)));
  CHECK(!is_exact(form_sum(xy, 1, form_constant(0.5))));
  CHECK(can_round(scaled(xy, 0.25)) && !can_round(scaled(xy, 0.26)));
  CHECK(is_integer(x) && !is_integer(scaled(x, 0.5)) &&
        is_integer(form_nearest(scaled(x, 0.5), 0x1p51)));
  CHECK(can_multiply(xy, form_constant(2)) && !can_multiply(xy, x));
}

static void cancellation(void) {
  const form *x = form_unknown(1000), *y = form_unknown(1000), *sum = form_sum(x, 1, y);
  const form *squares = form_sum(form_product(x, x), 1, form_product(y, y));
  CHECK(form_integer_bound(form_sum(form_product(sum, sum), -1, squares)) == 2e6);
  CHECK(form_integer_bound(form_sum(x, -1, x)) == 0);
  CHECK(form_integer_bound(form_sum(x, -1, y)) == 2000);
}

/* Each of these bounds is reached at a tie. */
static void rounding_errors(void) {
  const form *x = form_unknown(0x1p40);
  const form *carry = form_nearest(scaled(x, 0x1p-10), 0x1p51);
  CHECK(form_integer_bound(form_sum(x, -1, scaled(carry, 0x1p10))) == 0x1p9);
  const form *product = scaled(x, 0x1p20 + 1);
  CHECK(form_integer_bound(form_sum(form_rounded(product), -1, product)) == 0x1p7);
}

/* 2^60 + 1 is no double, and nor is (2^30 + 1)^2. What rounding drops must stay in the bound. */
static void rounded_coefficients(void) {
  const form *x = form_unknown(1000), *large = scaled(x, 0x1p60);
  CHECK(form_integer_bound(form_sum(form_sum(large, 1, x), -1, large)) >= 1000);
  const form *twice_scaled = scaled(scaled(x, 0x1p30 + 1), 0x1p30 + 1);
  const form *rest = form_sum(twice_scaled, -1, scaled(x, 0x1p60 + 0x1p31));
  CHECK(form_integer_bound(rest) >= 1000 && form_integer_bound(scaled(rest, 8)) >= 8000);
}

static bool spans(const form *a, double least, double most) {
  return form_least(a) <= least && form_least(a) > least - 0.01 && form_most(a) >= most &&
         form_most(a) < most + 0.01;
}

/* Rounding down only ever lowers a value, and by less than 1. */
static void ranges(void) {
  const form *x = form_between(3, 1000), *carry = form_floor(scaled(x, 0.125));
  CHECK(spans(x, 3, 1000) && spans(form_sum(x, -1, form_between(0, 10)), -7, 1000));
  CHECK(spans(form_sum(x, -1, scaled(carry, 8)), 0, 8));
  CHECK(form_is_constant(form_constant(5)) && !form_is_constant(x));
}

int main(void) {
  CHECK(!setjmp(proof_escape));
  RUN(cancellation);
  RUN(rounding_errors);
  RUN(rounded_coefficients);
  RUN(ranges);
  RUN(limits); /* last, since it moves proof_escape */
  return 0;
}
