/* Reduced products of single residues, for code that has no use for lanes. An output may be an
 * input, and one factor of a lone product may come from lazy_add or lazy_sub. */
#pragma once

#include "products.h"

#define ON_DEMAND __attribute__((unused)) OUTLINE

INLINE void mul_by_rows(bool by_mulx, uint64_t *r, const uint64_t *a, const uint64_t *b) {
  uint64_t wide[WIDE_DIGITS];
  wide_product(by_mulx, wide, a, b);
  reduce_product(by_mulx, r, wide);
}

INLINE void sqr_by_rows(bool by_mulx, uint64_t *r, const uint64_t *a) {
  uint64_t wide[WIDE_DIGITS];
  wide_square(by_mulx, wide, a);
  reduce_product(by_mulx, r, wide);
}

INLINE void dot_by_rows(bool by_mulx, uint64_t *r, const uint64_t *a, const uint64_t *b,
                        const uint64_t *c, const uint64_t *d) {
  uint64_t wide[WIDE_DIGITS];
  wide_product(by_mulx, wide, a, b);
  wide_product_added(by_mulx, wide, c, d, wide);
  if (HAS_SPARE_BIT) reduce_product(by_mulx, r, wide);
  else reduce_wide(by_mulx, r, wide);
}

ON_DEMAND void residue_mul(uint64_t *r, const uint64_t *a, const uint64_t *b) {
  WITH_FASTEST_ROWS(mul_by_rows, r, a, b);
}

ON_DEMAND void residue_sqr(uint64_t *r, const uint64_t *a) { WITH_FASTEST_ROWS(sqr_by_rows, r, a); }

/* r = a b + c d */
ON_DEMAND void residue_dot(uint64_t *r, const uint64_t *a, const uint64_t *b, const uint64_t *c,
                           const uint64_t *d) {
  WITH_FASTEST_ROWS(dot_by_rows, r, a, b, c, d);
}

ON_DEMAND void residue_scale(uint64_t *r, const uint64_t *a, uint32_t m) {
  WITH_FASTEST_ROWS(modular_scale, r, a, m);
}

ON_DEMAND void residue_from_integer(uint64_t *r, const integer *a) {
  COUNT_EVENT(conversions_in);
  uint64_t plain[DIGITS];
  UNROLLED(i, DIGITS) plain[i] = a->word[2 * i] | (uint64_t)a->word[2 * i + 1] << 32;
  residue_mul(r, R_SQUARED, plain);
}

ON_DEMAND void residue_to_integer(integer *r, const uint64_t *a) {
  COUNT_EVENT(conversions_out);
  uint64_t plain[DIGITS];
  WITH_FASTEST_ROWS(fold_lower_half, plain, a);
  UNROLLED(i, FIELD_WORDS) r->word[i] = (uint32_t)(plain[i / 2] >> (i % 2 * 32));
}
