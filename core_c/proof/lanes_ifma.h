/* The checked form of lanes/ifma.h. A carry or a high half is its quotient less an unknown
 * fraction, so the checker sees a multiple of p cancel the top limb. */
#pragma once

#include "lanes.h"

typedef struct {
  lanes value;
} digits;

static lanes lanes_from_table(const int64_t *table, int index) {
  return lanes_of((double)table[index], (double)table[index]);
}

static lane shifted(lane a, int bits) {
  return form_floor(form_product(a, form_constant(__builtin_ldexp(1, -bits))));
}

static lane any_digit(void) { return form_between(0, 0x1p52); }

static lanes lanes_shifted(lanes a, int bits) { EACH_LANE(shifted(a.v[i], bits)); }
static lanes lanes_low_bits(lanes a) {
  (void)a;
  EACH_LANE(any_digit());
}
static digits digits_below(lanes a) { return (digits){lanes_low_bits(a)}; }

static digits digits_of(lanes a) {
  for (int i = 0; i < 2; i++) {
    proof_require(form_least(a.v[i]) >= 0 && form_most(a.v[i]) < 0x1p52, "a digit may not fit");
  }
  return (digits){a};
}

static void lanes_are_within(lanes a, int64_t bound) {
  for (int i = 0; i < 2; i++) {
    proof_require(form_integer_bound(a.v[i]) <= (double)bound, "a value may exceed its bound");
  }
}

static lane high_half(lane a, lane b) {
  if (form_is_constant(b)) return shifted(form_product(a, b), 52);
  return form_between(0, form_most(a) * form_most(b) * 0x1.000001p-52);
}

static lanes lanes_add_half(lanes sum, digits a, digits b, bool high) {
  EACH_LANE(
      exact(form_sum(sum.v[i], 1, high ? high_half(a.value.v[i], b.value.v[i]) : any_digit())));
}
