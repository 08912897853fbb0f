/* The factors of the eta pairing for k = 4, where the distortion map is
 * (x, y) -> (x + u + 1, y + u x + v). */
#pragma once

#include "../extensions/degree4.h"
#include "eta_steps.h"

/* L = (x1 + 1)(x1 + x2 + 1) + y1 + y2 + (x1 + x2 + 1) u + v */
static void first_factor(fqk *f, const element *p, const element *q) {
  *f = (fqk){0};
  fq_add_integer(f->c, p->x, 1);
  fq_add(f->c + 1, f->c, q->x);
  fq_mul(f->c, f->c, f->c + 1);
  fq_add(f->c, f->c, p->y);
  fq_add(f->c, f->c, q->y);
  fq_set(f->c + 2, 1);
}

/* Each factor is x1 x2 + y1 + y2 + 1 + (x1 + x2) u + v. */
static void multiply_factors(fqk *f, element *p, element *q, int count) {
  ROLLED(j, count) {
    fq2 g;
    fq_mul(g.c, p->x, q->x);
    fq_add(g.c, g.c, p->y);
    fq_add(g.c, g.c, q->y);
    fq_add_integer(g.c, g.c, 1);
    fq_add(g.c + 1, p->x, q->x);
    next_points(p, q);
    fqk_mul_line(f, &g);
  }
}

/* To the power (q^2 - 1)(q + 1 - 2^((m + 1)/2)). */
static void final_exponentiate(fqk *r, const fqk *f, int threads) {
  fqk g, t;
  fqk_make_unitary(&g, f);
  raise_by_half(&t, &g, threads);
  fqk_conjugate(&t, &t);
  fqk_mul(&t, &t, &g);
  fqk_mul_frobenius(r, &t, &g, 1);
}
