/* F_p on a kernel of the main core. An element is the first lane of the kernel's value; the second
 * lane holds any residue, or carries a second product. */
#pragma once

/* Only part of the kernel is needed here. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include "../../integers/divsteps.h"
#include "../../kernels/kernel.h"
#pragma GCC diagnostic pop

#include "../parameters.h"

#define MULTIPLIER_NAME "integer"

typedef duo fq;

static void fq_add(fq *r, const fq *a, const fq *b) {
  duo_sum sum;
  FOR_LIMBS(i) sum.limb[i] = add(a->limb[i], b->limb[i]);
  duo_settle(r, &sum);
}

static void fq_sub(fq *r, const fq *a, const fq *b) {
  duo_sum difference;
  FOR_LIMBS(i) difference.limb[i] = sub(a->limb[i], b->limb[i]);
  duo_settle(r, &difference);
}

static bool fq_is_zero(const fq *a) { return duo_zero_lanes(a) & 1; }

static void fq_set(fq *r, int value) {
  *r = (fq){0};
  if (value == 0) return;
  duo_from_integers(r, &(integer_pair){{{{(uint32_t)(value < 0 ? -value : value)}}}});
  if (value < 0) fq_sub(r, &(fq){0}, r);
}

static void fq_pack(duo *r, const fq *first, const fq *second) {
  FOR_LIMBS(i) r->limb[i] = firsts(first->limb[i], second->limb[i]);
}

static void fq_unpack(fq *first, fq *second, duo_wide *product) {
  duo_reduce(first, product, 1);
  FOR_LIMBS(i) second->limb[i] = swap(first->limb[i]);
}

OUTLINE void fq_mul(fq *r, const fq *a, const fq *b) {
  duo_wide product;
  lane_products(&product, &(factors){a->limb, b->limb}, 1);
  duo_reduce(r, &product, 1);
}

/* r = a b and s = c d, for the price of one product. */
OUTLINE void fq_mul_two(fq *r, const fq *a, const fq *b, fq *s, const fq *c, const fq *d) {
  duo left, right;
  duo_wide product;
  fq_pack(&left, a, c);
  fq_pack(&right, b, d);
  lane_products(&product, &(factors){left.limb, right.limb}, 1);
  fq_unpack(r, s, &product);
}

static void fq_square(fq *r, const fq *a) { fq_mul(r, a, a); }

OUTLINE void fq_invert(fq *r, const fq *a) {
  integer_pair plain;
  duo_to_integers(&plain, a);
  integer_invert(plain.lane);
  duo_from_integers(r, &plain);
}

/* From a big-endian integer, taken modulo p: Horner's rule on pieces that are all below p. */
OUTLINE void fq_from_bytes(fq *r, const uint8_t *bytes, int size) {
  enum { PIECE = FQ_BYTES - 4 };
  integer_pair plain = {.lane[0].word[PIECE / 4] = 1};
  fq radix, piece;
  duo_from_integers(&radix, &plain);
  fq_set(r, 0);
  for (int at = 0, length = (size - 1) % PIECE + 1; at < size; at += length, length = PIECE) {
    words_from_bytes(plain.lane[0].word, FIELD_WORDS, bytes + at, length);
    duo_from_integers(&piece, &plain);
    fq_mul(r, r, &radix);
    fq_add(r, r, &piece);
  }
}

OUTLINE void fq_to_bytes(uint8_t *bytes, const fq *a) {
  integer_pair plain;
  duo_to_integers(&plain, a);
  words_to_bytes(bytes, FQ_BYTES, plain.lane[0].word);
}
