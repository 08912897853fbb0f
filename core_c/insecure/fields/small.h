/* F_q in characteristic 2 or 3, for any degree. */
#pragma once

#if CHARACTERISTIC == 2
#include "binary.h"
#else
#include "ternary.h"
#endif
#ifdef MULTIPLIER_CARRYLESS
#include "carryless.h"
#else
#include "comb.h"
#endif

INLINE void fq_set(fq *r, int value) {
  const int residue = (value % CHARACTERISTIC + CHARACTERISTIC) % CHARACTERISTIC;
  UNROLLED(i, SLICES) r->slice[i] = slice_zero();
  UNROLLED(p, PLANES) r->slice[0].plane[p] = (vec){residue == p + 1, 0};
}

static inline void fq_add(fq *r, const fq *a, const fq *b) {
  UNROLLED(i, SLICES) r->slice[i] = slice_add(a->slice[i], b->slice[i]);
}

static inline void fq_sub(fq *r, const fq *a, const fq *b) {
  UNROLLED(i, SLICES) r->slice[i] = slice_add_signed(a->slice[i], b->slice[i], -1);
}

static inline bool fq_is_zero(const fq *a) {
  vec any = {0, 0};
  UNROLLED(i, SLICES)
    UNROLLED(p, PLANES) any |= a->slice[i].plane[p];
  return (any[0] | any[1]) == 0;
}

/* One level of Karatsuba's method, for an element of two blocks. */
static inline void halves_product(fq_wide *r, const fq *a, const fq *b) {
  slice part[2][3][BLOCK], product[3][2 * BLOCK];
  UNROLLED(side, 2) {
    const slice *whole = (side ? b : a)->slice;
    UNROLLED(i, BLOCK) {
      part[side][0][i] = slice_truncate(whole[i], BLOCK_SIZE - 128 * i);
      part[side][2][i] = row_window(whole, SLICES, BLOCK_SIZE + 128 * i);
      part[side][1][i] = slice_add(part[side][0][i], part[side][2][i]);
    }
  }
  UNROLLED(n, 3) block_product(product[n], part[0][n], part[1][n]);
  UNROLLED(i, 2 * BLOCK) {
    product[1][i] = slice_add_signed(product[1][i], slice_add(product[0][i], product[2][i]), -1);
  }
  UNROLLED(i, 2 * SLICES) {
    slice sum = slice_zero();
    UNROLLED(n, 3)
      sum = slice_add(sum, row_window(product[n], 2 * BLOCK, 128 * i - n * BLOCK_SIZE));
    r->slice[i] = sum;
  }
}

static void fq_product(fq_wide *r, const fq *a, const fq *b) {
  _Static_assert(FIELD_DEGREE <= SLICES / BLOCK * BLOCK_SIZE, "an element must fit its blocks");
  if ((int)BLOCK == SLICES) block_product(r->slice, a->slice, b->slice);
  else halves_product(r, a, b);
}

OUTLINE void fq_reduce(fq *r, const fq_wide *a) { row_reduce(r, a->slice, 2 * FIELD_DEGREE - 1); }

OUTLINE void fq_mul(fq *r, const fq *a, const fq *b) {
  fq_wide product;
  fq_product(&product, a, b);
  fq_reduce(r, &product);
}

/* r = a^p. */
OUTLINE void fq_frobenius(fq *r, const fq *a) {
  slice spread[CHARACTERISTIC * SLICES];
  row_spread(spread, a);
  row_reduce(r, spread, CHARACTERISTIC * (FIELD_DEGREE - 1) + 1);
}

/* Raises each of a list to the power p^count. Taking them in turn overlaps their chains. */
static void fq_frobenius_all(fq *list, int length, int count) {
  ROLLED(step, count)
    ROLLED(i, length) fq_frobenius(list + i, list + i);
}

/* r = a^(1/p). */
OUTLINE void fq_root(fq *r, const fq *a) {
  enum { PART = FIELD_DEGREE / CHARACTERISTIC + 1, SIZE = PART + ROOTS_DEGREE };
  fq part[CHARACTERISTIC];
  slice sum[SLICES_FOR(SIZE)];
  row_deal(part, a);
  UNROLLED(i, COUNT(sum)) {
    sum[i] = row_window(part[0].slice, SLICES_FOR(PART), 128 * i);
    UNROLLED(n, CHARACTERISTIC - 1) {
      sum[i] = add_sparse_window(sum[i], part[n + 1].slice, PART, ROOTS + n + 1, 128 * i);
    }
  }
  /* Over F_2 the odd part is one shorter, which leaves nothing to reduce. */
  if (CHARACTERISTIC == 2)
    UNROLLED(i, SLICES) r->slice[i] = sum[i];
  else row_reduce(r, sum, SIZE);
}

INLINE void fq_square(fq *r, const fq *a) {
  if (CHARACTERISTIC == 2) fq_frobenius(r, a);
  else fq_mul(r, a, a);
}

/* Itoh and Tsujii: the product of the other conjugates, over the norm. The inverse of 0 is 0. */
OUTLINE void fq_invert(fq *r, const fq *a) {
  enum { OTHERS = FIELD_DEGREE - 1 };
  fq run = *a, t; /* the product of the first OTHERS >> bit conjugates */
  for (int bit = 30 - __builtin_clz(OTHERS); bit >= 0; bit--) {
    t = run;
    fq_frobenius_all(&t, 1, OTHERS >> (bit + 1));
    fq_mul(&run, &run, &t);
    if (OTHERS >> bit & 1) {
      fq_frobenius(&run, &run);
      fq_mul(&run, &run, a);
    }
  }
  fq_frobenius(&run, &run);
  if (CHARACTERISTIC == 3) { /* the norm is 1 or -1, and so its own inverse */
    fq_mul(&t, &run, a);
    fq_mul(&run, &run, &t);
  }
  *r = run;
}
