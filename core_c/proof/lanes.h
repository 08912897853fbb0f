/* The lane back end of the checked build. lanes/lanes.h says what each operation means. */
#pragma once

#include "../parameters.h"
#include "forms.h"

typedef const form *lane;

typedef struct {
  lane v[2];
} lanes;

#ifdef KERNEL_IFMA
static lane exact(lane a) {
  proof_require(form_integer_bound(a) < 0x1p63, "a result may need more than 64 bits");
  return a;
}

/* Digits have no sign, so the two ends of a range differ. */
static lane summary(lane a) { return form_between(form_least(a), form_most(a)); }
#define CONVERTIBLE 0x1p62
#else
static lane exact(lane a) { return form_exact(a); }
static lane summary(lane a) { return form_unknown(form_integer_bound(a)); }
#define CONVERTIBLE 0x1p51
#endif

/* SSE2 rounds by adding 1.5 2^52. Whatever has a fused multiply-add has an instruction for it. */
#ifdef KERNEL_FUSED
#define NEAREST_LIMIT 0x1p53
#else
#define NEAREST_LIMIT 0x1p51
#endif

#define EACH_LANE(expression)                                                                      \
  lanes result;                                                                                    \
  for (int i = 0; i < 2; i++) result.v[i] = (expression);                                          \
  return result

static lanes lanes_of(double first, double second) { EACH_LANE(form_constant(i ? second : first)); }
static inline lanes lanes_load(const lane_constant *constant) {
  EACH_LANE(form_constant((*constant)[i]));
}
static lanes lanes_nothing(void) { return lanes_of(0, 0); }
static lanes lanes_add(lanes a, lanes b) { EACH_LANE(exact(form_sum(a.v[i], 1, b.v[i]))); }
static lanes lanes_sub(lanes a, lanes b) { EACH_LANE(exact(form_sum(a.v[i], -1, b.v[i]))); }
static lanes lanes_mul(lanes a, lanes b) { EACH_LANE(exact(form_product(a.v[i], b.v[i]))); }
static inline lanes lanes_nearest(lanes a) { EACH_LANE(form_nearest(a.v[i], NEAREST_LIMIT)); }

/* `result` is exact or form_rounded. Only the fused kernel skips it for the product. */
static lane multiply_add(lane a, lane b, lane c, lane (*result)(lane)) {
#ifdef KERNEL_FUSED
  return result(form_sum(form_product(a, b), 1, c));
#else
  return result(form_sum(result(form_product(a, b)), 1, c));
#endif
}

static lanes lanes_madd(lanes a, lanes b, lanes c) {
  EACH_LANE(multiply_add(a.v[i], b.v[i], c.v[i], exact));
}

static inline lanes lanes_madd_rounded(lanes a, lanes b, lanes c) {
  EACH_LANE(multiply_add(a.v[i], b.v[i], c.v[i], form_rounded));
}

static inline lanes lanes_load_both(const double *constant) { EACH_LANE(form_constant(*constant)); }

static inline lanes lanes_add_rounded(lanes a, lanes b) {
  EACH_LANE(form_rounded(form_sum(a.v[i], 1, b.v[i])));
}

static inline lanes lanes_mul_rounded(lanes a, lanes b) {
  EACH_LANE(form_rounded(form_product(a.v[i], b.v[i])));
}

static inline lanes lanes_msub(lanes a, lanes b, lanes c) {
  return lanes_madd(lanes_sub(lanes_nothing(), a), b, c);
}

static inline lanes lanes_msub_rounded(lanes a, lanes b, lanes c) {
  return lanes_madd_rounded(lanes_sub(lanes_nothing(), a), b, c);
}

static inline lanes lanes_pinned(lanes a) { return a; }
static lanes lanes_swap(lanes a) { return (lanes){{a.v[1], a.v[0]}}; }
static lanes lanes_firsts(lanes a, lanes b) { return (lanes){{a.v[0], b.v[0]}}; }
static lanes lanes_seconds(lanes a, lanes b) { return (lanes){{a.v[1], b.v[1]}}; }
static lanes lanes_spread(const lanes *pair, int half) { EACH_LANE(pair->v[half]); }
static lanes lanes_summarised(lanes a) { EACH_LANE(summary(a.v[i])); }

typedef lane_set lane_mask;
static lane_mask lanes_mask(lane_set chosen) { return chosen; }

static lanes lanes_select(lane_mask mask, lanes a, lanes b) {
  (void)mask;
  EACH_LANE(form_unknown(__builtin_fmax(form_integer_bound(a.v[i]), form_integer_bound(b.v[i]))));
}

/* Integers are outside the proof, so only the limits of the conversions count. */
typedef uint64_t lane_bits __attribute__((vector_size(16)));
#define LANE_BIAS ((uint64_t)1 << 63)
static lane_bits bits_of(uint64_t first, uint64_t second) { return (lane_bits){first, second}; }
static lane_bits opaque_bits(lane_bits a) { return a; }
static lane_bits bits_in_all(uint64_t value) { return bits_of(value, value); }
static lanes lanes_bias(void) { return lanes_nothing(); }

static lanes lanes_from_bits(lane_bits a, int bits, lanes bias) {
  (void)a, (void)bias;
  proof_require((double)((uint64_t)1 << bits) <= CONVERTIBLE, "a digit is too large to convert");
  EACH_LANE(form_unknown((double)((uint64_t)1 << bits)));
}

/* Formulas never look at these two results. */
static lane_bits lanes_to_bits(lanes a, lanes bias) {
  (void)bias;
  for (int i = 0; i < 2; i++) {
    proof_require(form_integer_bound(a.v[i]) < CONVERTIBLE, "a limb is too large to convert");
  }
  return bits_in_all(LANE_BIAS);
}

static lane_set lanes_zero_set(lanes a) {
  (void)a;
  return 0;
}
