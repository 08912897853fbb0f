/* The eta pairing in genus 2 (Barreto, Galbraith, O hEigeartaigh and Scott), with the distortion
 * map (x, y) -> (x + w, y + (w^4 + 1) x^2 + (w^4 + w^2) x + s).
 * In the comments P is (X, Y) and Q is (x, y). */
#pragma once

#include "couples.h"

/* A couple on its way through the loop, with what depends only on Q. */
typedef struct {
  couple pair;
  fq2 x2, x4, x2_x, x4_x2, alpha_constant;
} track;

typedef struct {
  track track[2];
  int count;
} tracks;

/* Returns the points of e by themselves. */
static couple start_tracks(tracks *all, const element *d, const element *e) {
  couple list[2], second = {.single = e->degree == 1};
  second.ring = divisor_point(&second.q, e);
  all->count = make_couples(list, d, &second);
  ROLLED(i, all->count) {
    track *t = all->track + i;
    const algebra ring = list[i].ring;
    t->pair = list[i];
    fq2_square(&t->x2, &list[i].q.x, ring);
    fq2_square(&t->x4, &t->x2, ring);
    fq2_add(&t->x2_x, &t->x2, &list[i].q.x);
    fq2_add(&t->x4_x2, &t->x4, &t->x2);
    fq2 sum; /* y^2 + x^6 + x^2 + 1 = (y + x^3 + x + 1)^2 */
    fq2_mul(&sum, &t->x2, &list[i].q.x, ring);
    fq2_add(&sum, &sum, &list[i].q.x);
    fq2_add(&sum, &sum, &list[i].q.y);
    fq2_add_one(&sum);
    fq2_square(&t->alpha_constant, &sum, ring);
  }
  return second;
}

/* The coefficients of the two lines of an octupling at Q's image. Then P = 8 P.
 *   alpha: y^2 + x^6 + x^2 + 1 + X^16 x^4 + X^8 (x^4 + x^2) + Y^8, x^4 + x^2, x^4 + X^8 + 1,
 *          X^16 + X^8
 *   beta:  y + X^32 (x^2 + x + X^16) + X^16 (x + 1) + Y^16 + 1, X^32 + X^16, X^32 + x + 1, x^2 + x
 */
static void octupling_lines(fq2 *alpha, fq2 *beta, track *t) {
  const algebra ring = t->pair.ring;
  fq2 x[8], y[7], term; /* x[i] is X^(2^i) */
  x[0] = t->pair.p.x;
  y[0] = t->pair.p.y;
  ROLLED(i, 6) {
    fq2_square(x + i + 1, x + i, ring);
    fq2_square(y + i + 1, y + i, ring);
  }
  fq2_square(x + 7, x + 6, ring);

  fq2_mul(alpha, x + 4, &t->x4, ring);
  fq2_mul(&term, x + 3, &t->x4_x2, ring);
  fq2_add(alpha, alpha, &term);
  fq2_add(alpha, alpha, &t->alpha_constant);
  fq2_add(alpha, alpha, y + 3);
  alpha[1] = t->x4_x2;
  fq2_add(alpha + 2, &t->x4, x + 3);
  fq2_add_one(alpha + 2);
  fq2_add(alpha + 3, x + 4, x + 3);

  fq2_add(&term, &t->x2_x, x + 4);
  fq2_mul(beta, x + 5, &term, ring);
  term = t->pair.q.x;
  fq2_add_one(&term);
  fq2_add(beta + 2, x + 5, &term);
  fq2_mul(&term, x + 4, &term, ring);
  fq2_add(beta, beta, &term);
  fq2_add(beta, beta, &t->pair.q.y);
  fq2_add(beta, beta, y + 4);
  fq2_add_one(beta);
  fq2_add(beta + 1, x + 5, x + 4);
  beta[3] = t->x2_x;

  t->pair.p.x = x[6];
  fq2_add_one(&t->pair.p.x);
  fq2_add(&t->pair.p.y, y + 6, x + 7);
  fq2_add_one(&t->pair.p.y);
}

/* f = f alpha beta. Lines are multiplied in twos first: each with its conjugate if it has one. */
static void multiply_octupling(fqk *f, track *t) {
  fq2 c[2][LINE_TERMS];
  octupling_lines(c[0], c[1], t);
  const bool single = t->pair.single;
  ROLLED(n, 2 - single) {
    line a, b;
    fqk product;
    UNROLLED(i, LINE_TERMS) {
      a.c[i] = c[n][i].c[0];
      if (single) b.c[i] = c[1][i].c[0];
      else fq_add(b.c + i, c[n][i].c, c[n][i].c + 1);
    }
    fqk_from_lines(&product, &a, &b, t->pair.ring == CUBE_ROOT);
    fqk_mul(f, f, &product);
  }
}

static void run_octuplings(fqk *f, tracks *all, int count) {
  ROLLED(step, count) {
    fqk_raise(f, f, 3);
    ROLLED(i, all->count) multiply_octupling(f, all->track + i);
  }
}

/* The two doublings and the addition that end the loop:
 * y + x^3 + (X^8 + X^4 + 1) x^2 + X^4 x + Y^4, x^2 + X^4, X^8 + X^4, 1, x^2 + x. */
static void multiply_last_factor(fqk *f, const track *t) {
  const algebra ring = t->pair.ring;
  fq2 c[5] = {[4] = t->x2_x}, x4 = t->pair.p.x, y4 = t->pair.p.y, term;
  ROLLED(i, 2) fq2_square(&x4, &x4, ring), fq2_square(&y4, &y4, ring);
  fq2_add(c + 1, &t->x2, &x4);
  fq2_square(c + 2, &x4, ring);
  fq2_add(c + 2, c + 2, &x4);
  fq2_add_one(c + 3);
  fq2_add(c, c + 2, c + 3);
  fq2_mul(c, c, &t->x2, ring);
  fq2_mul(&term, c + 1, &t->pair.q.x, ring);
  fq2_add(c, c, &term);
  fq2_add(c, c, &t->pair.q.y);
  fq2_add(c, c, &y4);
  multiply_quartic(f, c, &t->pair);
}

static void miller_loop(fqk *f, const element *d, const element *e, int threads) {
  (void)threads;
  tracks all;
  start_tracks(&all, d, e);
  fqk_set_one(f);
  run_octuplings(f, &all, (FIELD_DEGREE - 1) / 2);
  fqk_raise(f, f, 2);
  ROLLED(i, all.count) multiply_last_factor(f, all.track + i);
}

/* To the power (q^6 - 1)(q^2 + 1)(q^2 + (q + 1)(1 - 2^((m + 1)/2))). */
static void final_exponentiate(fqk *r, const fqk *f, int threads) {
  (void)threads;
  fqk g, h, t;
  fqk_make_unitary(&g, f);
  fqk_mul_frobenius(&g, &g, &g, 2);
  fqk_mul_frobenius(&h, &g, &g, 1);
  fqk_raise(&t, &h, (FIELD_DEGREE + 1) / 2);
  fqk_mul_frobenius(&t, &h, &t, 6);
  fqk_mul_frobenius(r, &t, &g, 2);
}
