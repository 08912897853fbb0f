/* The curve's group and the pairing's values under one set of operations, written additively. */
#pragma once

#include "../api.h"
#include "../extensions/extension.h"

#if GENUS == 1
#include "elliptic.h"
#else
#include "divisors.h"
#endif

typedef pairkit_insecure_group group;

typedef union {
  element point;
  fqk unit; /* of norm 1 over the half field */
} value;

INLINE bool is_curve(group id) { return id == PAIRKIT_INSECURE_G; }

EXPORTED size_t INSECURE_API(value_size)(group id) {
  return is_curve(id) ? sizeof(element) : sizeof(fqk);
}

EXPORTED void INSECURE_API(identity)(group id, void *out) {
  if (is_curve(id)) *(element *)out = (element){0};
  else fqk_set_one(out);
}

EXPORTED bool INSECURE_API(equals)(group id, const void *a, const void *b) {
  return is_curve(id) ? element_equal(a, b) : fqk_equal(a, b);
}

EXPORTED void INSECURE_API(add)(group id, void *out, const void *a, const void *b) {
  if (is_curve(id)) element_add(out, a, b);
  else fqk_mul(out, a, b);
}

EXPORTED void INSECURE_API(negate)(group id, void *out, const void *a) {
  if (is_curve(id)) element_negate(out, a);
  else fqk_conjugate(out, a);
}

static bool is_identity(group id, const void *a) {
  value identity;
  insecure_identity(id, &identity);
  return insecure_equals(id, a, &identity);
}

/* RADIX is a power of the characteristic if that is small, which makes this step cheap. */
static void times_radix(group id, value *a) {
  if (is_curve(id)) {
    element_times_radix(&a->point);
    return;
  }
#if FIELD_DEGREE == 1
  ROLLED(i, RADIX_LOG) fqk_mul(&a->unit, &a->unit, &a->unit);
#else
  fqk_raise(&a->unit, &a->unit, RADIX_LOG);
#endif
}

/* Digits of least magnitude, lowest first: at most two for each byte, and one more. */
static int signed_digits(int8_t *digit, const uint8_t *scalar, int size) {
  uint8_t rest[PAIRKIT_INSECURE_MAX_SCALAR];
  memcpy(rest, scalar, (size_t)size);
  int count = 0, carry = 0;
  for (int first = 0; first < size || carry;) {
    const int next = (int)bytes_divide(rest + first, size - first, RADIX) + carry;
    carry = next > RADIX / 2;
    digit[count++] = (int8_t)(next - carry * RADIX);
    while (first < size && !rest[first]) first++;
  }
  return count;
}

EXPORTED bool INSECURE_API(multiply)(group id, void *out, const void *a, const uint8_t *scalar,
                                     size_t size) {
  if (size > PAIRKIT_INSECURE_MAX_SCALAR) return false;
  int8_t digit[2 * PAIRKIT_INSECURE_MAX_SCALAR + 1];
  value multiple[RADIX / 2 + 1], sum, term;
  int known = 0; /* the table grows on demand, since most cofactors are tiny */
  insecure_identity(id, multiple);
  sum = multiple[0];
  for (int i = signed_digits(digit, scalar, (int)size) - 1; i >= 0; i--) {
    const int magnitude = digit[i] < 0 ? -digit[i] : digit[i];
    for (; known < magnitude; known++) insecure_add(id, multiple + known + 1, multiple + known, a);
    term = multiple[magnitude];
    if (digit[i] < 0) insecure_negate(id, &term, &term);
    times_radix(id, &sum);
    if (magnitude) insecure_add(id, &sum, &sum, &term);
  }
  memcpy(out, &sum, insecure_value_size(id));
  return true;
}

static bool is_in_subgroup(group id, const void *a) {
  value multiple;
#if SUBGROUP_IS_TRACE_ZERO
  /* The sum of the m conjugates maps the group onto the one over F_p, so its kernel has order r. */
  if (is_curve(id)) {
    element sum = *(const element *)a, shifted;
    for (int bit = 30 - __builtin_clz(FIELD_DEGREE); bit >= 0; bit--) {
      shifted = sum;
      element_frobenius(&shifted, FIELD_DEGREE >> (bit + 1));
      element_add(&sum, &sum, &shifted);
      if (FIELD_DEGREE >> bit & 1) {
        element_frobenius(&sum, 1);
        element_add(&sum, &sum, a);
      }
    }
    return !sum.degree;
  }
#endif
  insecure_multiply(id, &multiple, a, SUBGROUP_ORDER, sizeof SUBGROUP_ORDER);
  return is_identity(id, &multiple);
}
