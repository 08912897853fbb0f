/* The factors of the eta pairing for k = 6, where the distortion map is
 * (x, y) -> (rho - x, sigma y). */
#pragma once

#include "../extensions/degree6.h"
#include "eta_steps.h"

static void shifted_sum(fq *c, const element *p, const element *q) {
  fq_add(c, p->x, q->x);
  fq_add_integer(c, c, -1);
}

/* L = -y1 (x1 + x2 - 1) + y2 sigma + y1 rho */
static void first_factor(fqk *f, const element *p, const element *q) {
  *f = (fqk){.c = {[1] = q->y[0], [2] = p->y[0]}};
  shifted_sum(f->c, p, q);
  fq_mul(f->c, f->c, p->y);
  fq_negate(f->c, f->c);
}

/* Minus the next factor: c^2 - y1 y2 sigma + c rho + rho^2, with c = x1 + x2 - 1. */
static void take_line(line *g, element *p, element *q) {
  shifted_sum(g->c + 2, p, q);
  fq_square(g->c, g->c + 2);
  fq_mul(g->c + 1, p->y, q->y);
  fq_negate(g->c + 1, g->c + 1);
  next_points(p, q);
}

/* Two factors at a time take 25 products. */
static void multiply_factors(fqk *f, element *p, element *q, int count) {
  line g[2];
  fqk t;
  ROLLED(j, count / 2) {
    ROLLED(i, 2) take_line(g + i, p, q);
    fqk_from_lines(&t, g, g + 1);
    fqk_mul(f, f, &t);
  }
  if (count % 2 == 0) return;
  take_line(g, p, q);
  t = (fqk){0};
  ROLLED(i, 3) fq_negate(t.c + i, g->c + i);
  fq_set(t.c + 4, -1);
  fqk_mul(f, f, &t);
}

/* To the power (q^3 - 1)(q + 1)(q + 1 + 3^((m + 1)/2)). */
static void final_exponentiate(fqk *r, const fqk *f, int threads) {
  fqk g, t;
  fqk_make_unitary(&g, f);
  fqk_mul_frobenius(&g, &g, &g, 1);
  raise_by_half(&t, &g, threads);
  fqk_mul(&t, &t, &g);
  fqk_mul_frobenius(r, &t, &g, 1);
}
