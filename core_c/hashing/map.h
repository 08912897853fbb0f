/* From uniform bytes to a point of G1 or G2 (RFC 9380). Constant time. */
#pragma once

#include "../groups/subgroups.h"

/* Each supplies map_to_affine and mapped_point. */
#ifdef HAS_SSWU
#include "sswu.h"
#else
#include "svdw.h"
#endif

enum { UNIFORM_BYTES = (FIELD_BITS + 128 + 7) / 8 };

/* sgn0: the parity of the first part that is not 0. */
static uint32_t sign_of(const integer *parts, int degree) {
  uint32_t sign = 0;
  for (int part = degree - 1; part >= 0; part--) {
    sign = (sign & words_are_zero(parts[part].word, FIELD_WORDS)) | (parts[part].word[0] & 1);
  }
  return sign;
}

/* One or two integers of UNIFORM_BYTES modulo p, each from two pieces that are below p. */
static void reduce_uniform(duo *r, const uint8_t *bytes, int count) {
  enum { LOW = FIELD_BYTES - 1, HIGH = UNIFORM_BYTES - LOW };
  _Static_assert(HIGH <= LOW, "the high piece is below p too");
  integer_pair low, high, weight = {0};
  ROLLED(half, 2) {
    const uint8_t *start = bytes + min_int(half, count - 1) * UNIFORM_BYTES;
    words_from_bytes(high.lane[half].word, FIELD_WORDS, start, HIGH);
    words_from_bytes(low.lane[half].word, FIELD_WORDS, start + HIGH, LOW);
    weight.lane[half].word[LOW / 4] = 1u << LOW % 4 * 8;
  }
  duo_from_integers(r, &high);
  field_mul_constant(FP_TWINS, r, r, &weight);
  duo_add_constant(r, r, &low);
}

/* The sum of the images of one or two field elements, with the cofactor cleared. */
OUTLINE void map_to_group(group g, element *r, const uint8_t *uniform, int items) {
  const bundle b = bundle_of(g == G2 ? 2 : 1, items);
  duo u[2], x[2], y[2];
  bundle_integers parts;
  element second;
  item_set signs = 0;
  ROLLED(e, b.values) {
    reduce_uniform(u + e, uniform + 2 * e * UNIFORM_BYTES, b.f == FP ? 1 : 2);
    duo_to_integers(parts.pair + e, u + e);
  }
  ROLLED(item, items) signs |= sign_of(parts.part + item * b.degree, b.degree) << item;
  map_to_affine(b, x, y, u);
  bundle_set_signs(b, y, signs, sign_of);
  ROLLED(e, b.values) mapped_point(b.f, e ? &second.point : &r->point, x + e, y + e);
  if (b.f == FP_TWINS)
    ROLLED(k, 3) duo_swap_lanes(second.c + k, r->c + k);
  if (items == 2) element_add(g, r, r, &second);
  clear_cofactor(g, r);
}
