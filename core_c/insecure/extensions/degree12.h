/* F_{q^12} with the basis (1, w, ..., w^5, s, sw, ..., sw^5), where w^6 = w^5 + w^3 + w^2 + 1 and
 * s^2 = s + w^5 + w^3. The sums around the products go one vector of every coordinate at a time,
 * so that they stay in registers. */
#pragma once

#include "extension.h"

/* Reduces a polynomial in w of this many coefficients. */
INLINE void fold_w(vec *c, int count) {
  UNROLLED(step, 5) {
    const int i = 10 - step;
    if (i < count) c[i - 1] ^= c[i], c[i - 3] ^= c[i], c[i - 4] ^= c[i], c[i - 6] ^= c[i];
  }
}

/* The 18 factors for a product of degree 5: Karatsuba's method on two halves of three terms. */
INLINE void sextic_expand(fq *factor, int at, const vec *a) {
  UNROLLED(half, 3) {
    vec t[3];
    UNROLLED(i, 3) t[i] = half == 0 ? a[i] : half == 1 ? a[i] ^ a[i + 3] : a[i + 3];
    UNROLLED(i, 3) {
      factor[6 * half + i].slice[at].plane[0] = t[i];
      factor[6 * half + 3 + i].slice[at].plane[0] = t[(i + 1) % 3] ^ t[(i + 2) % 3];
    }
  }
}

/* Puts the 18 products together, in c[0] to c[5]. c has room for 11. */
INLINE void sextic_collect(vec *c, const fq_wide *product, int at) {
  UNROLLED(i, 11) c[i] = (vec){0, 0};
  UNROLLED(half, 3) {
    vec p[6];
    UNROLLED(i, 6) p[i] = product[6 * half + i].slice[at].plane[0];
    const vec t[5] = {p[0], p[0] ^ p[1] ^ p[5], p[0] ^ p[1] ^ p[2] ^ p[4], p[1] ^ p[2] ^ p[3],
                      p[2]};
    UNROLLED(i, 5) {
      c[i + 3] ^= t[i];
      if (half != 1) c[i + 3 * half] ^= t[i];
    }
  }
  fold_w(c, 11);
}

OUTLINE void fqk_expand(fq *factor, const fqk *a) {
  ROLLED(at, SLICES) {
    vec c[12];
    UNROLLED(i, 12) c[i] = a->c[i].slice[at].plane[0];
    sextic_expand(factor, at, c);
    sextic_expand(factor + 18, at, c + 6);
    UNROLLED(i, 6) c[i] ^= c[i + 6];
    sextic_expand(factor + 36, at, c);
  }
}

/* In 54 products and 12 reductions. */
static void fqk_mul(fqk *r, const fqk *a, const fqk *b) {
  fq x[54], y[54];
  fq_wide product[54], sum[12];
  fqk_expand(x, a);
  fqk_expand(y, b);
  ROLLED(i, 54) fq_product(product + i, x + i, y + i);
  ROLLED(at, 2 * SLICES) {
    vec low[11], other[11];
    sextic_collect(low, product, at);
    sextic_collect(other, product + 36, at);
    UNROLLED(i, 6) sum[6 + i].slice[at].plane[0] = low[i] ^ other[i];
    FENCE;
    sextic_collect(other, product + 18, at);
    UNROLLED(i, 5) low[6 + i] = (vec){0, 0};
    UNROLLED(i, 6) low[i + 3] ^= other[i], low[i + 5] ^= other[i];
    fold_w(low, 11);
    UNROLLED(i, 6) sum[i].slice[at].plane[0] = low[i];
  }
  ROLLED(i, 12) fq_reduce(r->c + i, sum + i);
}

/* c0 + c1 w + c2 w^2 + c3 w^4 + s */
enum { LINE_TERMS = 4 };
static const int LINE_POWERS[LINE_TERMS] = {0, 1, 2, 4};
typedef struct {
  fq c[LINE_TERMS];
} line;

/* r = a b in ten products, plus (a + b)^2 if asked. */
static void fqk_from_lines(fqk *r, const line *a, const line *b, bool add_square) {
  fq_wide product[LINE_TERMS][LINE_TERMS], sum[6];
  UNROLLED(i, LINE_TERMS) {
    fq_product(&product[i][i], a->c + i, b->c + i);
    UNROLLED(j, LINE_TERMS) {
      if (j >= i) continue;
      fq x, y;
      fq_add(&x, a->c + i, a->c + j);
      fq_add(&y, b->c + i, b->c + j);
      fq_product(&product[i][j], &x, &y);
    }
  }
  fq_wide square[LINE_TERMS];
  fq_set(r->c + 6 + 3, 0);
  fq_set(r->c + 6 + 5, 0);
  UNROLLED(i, LINE_TERMS) {
    fq_add(r->c + 6 + LINE_POWERS[i], a->c + i, b->c + i);
    if (add_square) row_spread(square[i].slice, r->c + 6 + LINE_POWERS[i]);
  }
  ROLLED(at, 2 * SLICES) {
    vec c[11] = {{0}};
    UNROLLED(i, LINE_TERMS) {
      if (add_square) c[2 * LINE_POWERS[i]] ^= square[i].slice[at].plane[0];
      UNROLLED(j, LINE_TERMS) {
        c[LINE_POWERS[i] + LINE_POWERS[j]] ^= product[i][i].slice[at].plane[0];
        if (j < i) c[LINE_POWERS[i] + LINE_POWERS[j]] ^= product[i][j].slice[at].plane[0];
      }
    }
    fold_w(c, 9);
    UNROLLED(i, 6) sum[i].slice[at].plane[0] = c[i];
  }
  ROLLED(i, 6) fq_reduce(r->c + i, sum + i);
  fq_add_integer(r->c + 3, r->c + 3, 1); /* s^2 */
  fq_add_integer(r->c + 5, r->c + 5, 1);
  fq_add_integer(r->c + 6, r->c + 6, 1);
}
