/* Polynomials over F_2 or F_3 as rows of slices, lowest first. A slice holds 128 coefficients.
 * Over F_3 it is bit-sliced: one plane marks the coefficients that are 1, the other those that are
 * -1. Lengths and positions are constants wherever these functions are inlined. */
#pragma once

#include "vectors.h"

enum { PLANES = CHARACTERISTIC - 1, PLUS = 0, MINUS = PLANES - 1 };
#define SLICES_FOR(coefficients) (((coefficients) + 127) / 128)

typedef struct {
  vec plane[PLANES];
} slice;

enum { SLICES = SLICES_FOR(FIELD_DEGREE) };

/* An element of F_q, always reduced. */
typedef struct {
  slice slice[SLICES];
} fq;

/* A sum of unreduced products. */
typedef struct {
  slice slice[2 * SLICES];
} fq_wide;

INLINE slice slice_zero(void) { return (slice){{{0}}}; }

INLINE slice slice_negate(slice a) {
  slice r;
  UNROLLED(p, PLANES) r.plane[p] = a.plane[MINUS - p];
  return r;
}

/* Over F_3 this takes six instructions, with and-not. */
INLINE slice slice_add(slice a, slice b) {
  const vec plus = a.plane[PLUS] ^ b.plane[PLUS], minus = a.plane[MINUS] ^ b.plane[MINUS];
  if (CHARACTERISTIC == 2) return (slice){{plus}};
  slice r;
  r.plane[PLUS] = ~minus & (plus ^ a.plane[MINUS]);
  r.plane[MINUS] = ~plus & (minus ^ a.plane[PLUS]);
  return r;
}

/* a + sign b, for a sign of -1, 0 or 1. */
INLINE slice slice_add_signed(slice a, slice b, int sign) {
  return sign == 0 ? a : slice_add(a, sign > 0 ? b : slice_negate(b));
}

/* The lowest `count` coefficients. */
INLINE slice slice_truncate(slice a, int count) {
  if (count >= 128) return a;
  if (count <= 0) return slice_zero();
  const uint64_t partial = ((uint64_t)1 << count % 64) - 1;
  const vec mask = count < 64 ? (vec){partial, 0} : (vec){UINT64_MAX, partial};
  UNROLLED(p, PLANES) a.plane[p] &= mask;
  return a;
}

INLINE vec row_plane(const slice *a, int length, int index, int plane) {
  return index >= 0 && index < length ? a[index].plane[plane] : (vec){0, 0};
}

INLINE vec row_words(const slice *a, int length, int word, int plane) {
  const vec low = row_plane(a, length, word >> 1, plane);
  return word & 1 ? vec_straddle(low, row_plane(a, length, (word >> 1) + 1, plane)) : low;
}

/* The 128 coefficients from any position on, with zeros outside the row. */
INLINE slice row_window(const slice *a, int length, int position) {
  const int word = position >> 6, shift = position & 63;
  slice r;
  UNROLLED(p, PLANES) {
    r.plane[p] = row_words(a, length, word, p) >> shift;
    if (shift) r.plane[p] |= row_words(a, length, word + 1, p) << (64 - shift);
  }
  return r;
}

/* sum plus the window of a times a sparse factor, where a has `size` coefficients. */
INLINE slice add_sparse_window(slice sum, const slice *a, int size, const sparse_polynomial *factor,
                               int position) {
  UNROLLED(t, COUNT(factor->term)) {
    const int from = position - factor->term[t].exponent;
    if (t < factor->count && from > -128 && from < size) {
      sum = slice_add_signed(sum, row_window(a, SLICES_FOR(size), from), factor->term[t].sign);
    }
  }
  return sum;
}

/* Reduces a polynomial of `size` coefficients, at most p m. The tail's degree is at most m - 128,
 * so each slice of the quotient depends only on the slices above it. */
INLINE void row_reduce(fq *r, const slice *a, int size) {
  enum { MOST = PLANES * SLICES };
  const int excess = size - FIELD_DEGREE;
  slice quotient[MOST];
  UNROLLED(step, MOST) {
    const int i = MOST - 1 - step, position = FIELD_DEGREE + 128 * i;
    quotient[i] = row_window(a, SLICES_FOR(size), position);
    quotient[i] = add_sparse_window(quotient[i], quotient, excess, &FIELD_TAIL, position);
  }
  UNROLLED(i, SLICES) {
    const slice sum = add_sparse_window(a[i], quotient, excess, &FIELD_TAIL, 128 * i);
    r->slice[i] = slice_truncate(sum, FIELD_DEGREE - 128 * i);
  }
}

/* The multipliers work on blocks: whole elements, or halves if that many would not fit the
 * registers. */
enum { BLOCK = SLICES > 5 ? SLICES / 2 : SLICES };
