/* F_{q^6} with the basis (1, sigma, rho, sigma rho, rho^2, sigma rho^2), where sigma^2 = -1 and
 * rho^3 = rho + 1. */
#pragma once

#include "extension.h"

/* r += sigma^turns a. */
OUTLINE void fq2_add_turned(fq2 *r, const fq2 *a, int turns) {
  ROLLED(i, 2) {
    fq *to = r->c + (i + turns) % 2;
    if ((i + turns) & 2) fq_sub(to, to, a->c + i);
    else fq_add(to, to, a->c + i);
  }
}

/* From a polynomial of degree 4 in rho, which it destroys. */
static void fqk_fold(fqk *r, fq2 *c) {
  ROLLED(i, 2)
    ROLLED(j, 2) fq2_add(c + i + j, c + i + j, c + 3 + i);
  ROLLED(i, 3) r->pair[i] = c[i];
}

/* Evaluates at the four powers of sigma and at infinity: 15 products in F_q (Gorla, Puttmann and
 * Shokrollahi, SAC 2007). The inverse transform needs no division, since 4 = 1. */
static void fqk_mul(fqk *r, const fqk *a, const fqk *b) {
  fq2 c[5] = {0};
  ROLLED(point, 4) {
    fq2 x = a->pair[0], y = b->pair[0];
    for (int i = 1; i < 3; i++) {
      fq2_add_turned(&x, a->pair + i, point * i);
      fq2_add_turned(&y, b->pair + i, point * i);
    }
    fq2_mul(&x, &x, &y, GAUSSIAN);
    ROLLED(i, 4) fq2_add_turned(c + i, &x, 3 * point * i);
  }
  fq2_mul(c + 4, a->pair + 2, b->pair + 2, GAUSSIAN);
  fq2_add_turned(c, c + 4, 2);
  fqk_fold(r, c);
}

/* c0 + c1 sigma + c2 rho + rho^2 */
typedef struct {
  fq c[3];
} line;

/* In six products. */
static void fqk_from_lines(fqk *r, const line *a, const line *b) {
  fq same[3], cross[3], x, y; /* cross[i] is a_j b_k + a_k b_j, for the other two indices */
  ROLLED(i, 3) fq_mul(same + i, a->c + i, b->c + i);
  ROLLED(i, 3) {
    const int j = (i + 1) % 3, k = (i + 2) % 3;
    fq_add(&x, a->c + j, a->c + k);
    fq_add(&y, b->c + j, b->c + k);
    fq_mul(cross + i, &x, &y);
    fq_sub(cross + i, cross + i, same + j);
    fq_sub(cross + i, cross + i, same + k);
  }
  fq2 c[5] = {{{same[0], cross[2]}}, {{cross[1], cross[0]}}};
  fq_sub(c[0].c, c[0].c, same + 1);
  ROLLED(i, 2) fq_add(c[2].c + i, a->c + i, b->c + i);
  fq_add(c[2].c, c[2].c, same + 2);
  fq_add(c[3].c, a->c + 2, b->c + 2);
  fq_set(c[4].c, 1);
  fqk_fold(r, c);
}
