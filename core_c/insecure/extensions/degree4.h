/* F_{q^4} with the basis (1, u, v, uv), where u^2 = u + 1 and v^2 = v + u. */
#pragma once

#include "extension.h"

/* r = a + u b. r must not be b. */
static void fq2_add_times_u(fq2 *r, const fq2 *a, const fq2 *b) {
  fq_add(r->c, a->c, b->c + 1);
  fq_add(r->c + 1, a->c + 1, b->c);
  fq_add(r->c + 1, r->c + 1, b->c + 1);
}

static void fqk_mul(fqk *r, const fqk *a, const fqk *b) {
  fq2 low, high, x, y;
  fq2_add(&x, a->pair, a->pair + 1);
  fq2_add(&y, b->pair, b->pair + 1);
  fq2_mul(&low, a->pair, b->pair, CUBE_ROOT);
  fq2_mul(&high, a->pair + 1, b->pair + 1, CUBE_ROOT);
  fq2_mul(&x, &x, &y, CUBE_ROOT);
  fq2_add_times_u(r->pair, &low, &high);
  fq2_add(r->pair + 1, &x, &low);
}

/* f = f (g + v), in six products. */
static void fqk_mul_line(fqk *f, const fq2 *g) {
  fq2 low, high;
  fq2_mul(&low, f->pair, g, CUBE_ROOT);
  fq2_mul(&high, f->pair + 1, g, CUBE_ROOT);
  fq2_add(&high, &high, f->pair);
  fq2_add_times_u(f->pair, &low, f->pair + 1);
  fq2_add(f->pair + 1, f->pair + 1, &high);
}
