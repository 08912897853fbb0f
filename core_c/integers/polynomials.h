/* Polynomials modulo r at small public points, for secret sharing. */
#pragma once

#include "scalars.h"

/* Constant time in the coefficients. Horner's rule reduces only when the next step might not fit.
 */
static void evaluate_polynomial(scalar *r, const uint8_t *coefficients, size_t count, uint32_t x) {
  uint32_t sum[SCALAR_WORDS + 1] = {0};
  uint64_t bound = 1; /* the sum is below this many times the order */
  while (count--) {
    if (bound * x >> 32) {
      scalar_from_sum(r, sum);
      ROLLED(i, SCALAR_WORDS) sum[i] = r->word[i];
      sum[SCALAR_WORDS] = 0, bound = 1;
    }
    scalar_from_bytes(r, coefficients + count * SCALAR_BYTES);
    uint64_t carry = 0;
    ROLLED(i, SCALAR_WORDS) {
      carry += (uint64_t)x * sum[i] + r->word[i];
      sum[i] = (uint32_t)carry;
      carry >>= 32;
    }
    sum[SCALAR_WORDS] = x * sum[SCALAR_WORDS] + (uint32_t)carry;
    bound = bound * x + 1;
  }
  scalar_from_sum(r, sum);
}

/* The product of x - root over the xs, with x itself in place of a factor 0. */
OUTLINE void multiply_differences_vartime(scalar *r, const uint64_t *xs, size_t count,
                                          uint64_t root) {
  uint32_t gathered = 1; /* factors wait here while their product fits */
  bool is_negative = false;
  *r = (scalar){{1}};
  for (const uint64_t *x = xs; x < xs + count; x++) {
    const uint64_t factor = *x < root ? root - *x : *x > root ? *x - root : root;
    is_negative ^= *x < root;
    if (factor >> 32) {
      scalar_multiply(r, r, &(scalar){{(uint32_t)factor, (uint32_t)(factor >> 32)}});
    } else if (factor * gathered >> 32) {
      scalar_combine(r, r, gathered, r, 0);
      gathered = (uint32_t)factor;
    } else {
      gathered *= (uint32_t)factor;
    }
  }
  scalar_combine(r, r, gathered, r, 0);
  if (is_negative) scalar_negate(r, r);
}

/* For each x, the product of y / (y - x) over the other points y. */
static void lagrange_at_zero_vartime(uint8_t *out, const uint64_t *xs, size_t count) {
  scalar numerator, weight;
  multiply_differences_vartime(&numerator, xs, count, 0);
  for (size_t k = 0; k < count; k++) {
    multiply_differences_vartime(&weight, xs, count, xs[k]);
    scalar_invert(&weight);
    scalar_multiply(&weight, &weight, &numerator);
    scalar_to_bytes(out + k * SCALAR_BYTES, &weight);
  }
}
