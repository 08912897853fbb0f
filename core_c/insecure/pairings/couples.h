/* A genus-2 pairing is a product over the points P of one divisor and Q of the other. This file
 * arranges those one, two or four pairs so that all arithmetic stays over F_q.
 *
 * The two points of a divisor are one point over F_q[u] and its conjugate under u -> u + 1. For
 * type A that ring is SPLIT, and for type B it is the field with a CUBE_ROOT. A function's values
 * at a pair (P, Q) and at the conjugate pair are A + B u and A + B + B u, so their product is
 * A (A + B), plus B^2 over the field. */
#pragma once

#include "../extensions/degree12.h"
#include "../groups/values.h"

typedef struct {
  fq2 x, y;
} ring_point;

/* A pair of points, which also stands for its conjugate pair unless it is `single`. */
typedef struct {
  ring_point p, q;
  algebra ring;
  bool single;
} couple;

static void fq2_square(fq2 *r, const fq2 *a, algebra ring) {
  fq_square(r->c, a->c);
  if (fq_is_zero(a->c + 1)) {
    r->c[1] = a->c[1];
    return;
  }
  fq_square(r->c + 1, a->c + 1);
  if (ring == CUBE_ROOT) fq_add(r->c, r->c, r->c + 1);
}

static void fq2_add_one(fq2 *r) { fq_add_integer(r->c, r->c, 1); }

/* The roots of X^2 + a1 X + a0 are a1 (t + u) and its conjugate, where t is the half trace of
 * a0/a1^2. The trace decides the ring. */
static algebra divisor_point(ring_point *r, const element *d) {
  algebra ring = SPLIT;
  *r = (ring_point){{{d->x[0]}}, {{d->y[0]}}};
  if (d->degree == 1) return ring;
  if (fq_is_zero(d->x + 1)) {
    fq_root(r->x.c, d->x);
  } else {
    fq c, t;
    fq_invert(&c, d->x + 1);
    fq_square(&c, &c);
    fq_mul(&c, &c, d->x);
    if (!fq_solve(&t, &c, false)) ring = CUBE_ROOT;
    fq_mul(r->x.c, &t, d->x + 1);
    r->x.c[1] = d->x[1];
  }
  ROLLED(i, 2) fq_mul(r->y.c + i, r->x.c + i, d->y + 1);
  fq_add(r->y.c, r->y.c, d->y);
  return ring;
}

/* Pairs d's points with the Q of `second`. That makes two couples for general divisors, else one.
 */
static int make_couples(couple *list, const element *d, const couple *second) {
  const algebra p_ring = divisor_point(&list->p, d), q_ring = second->ring;
  list->q = second->q;
  list->ring = p_ring == SPLIT ? q_ring : p_ring;
  list->single = d->degree == 1 && second->single;
  if (d->degree == 1 || second->single) return 1;
  list[1] = list[0];
  /* The second couple has one side conjugated. If the types differ, that is the side of type A,
   * and each couple takes one of its two points over F_q. */
  ROLLED(i, 2) {
    ring_point *side = p_ring == SPLIT ? &list[i].p : &list[i].q;
    ROLLED(j, 2) {
      fq2 *coordinate = j ? &side->y : &side->x;
      if (i) fq_add(coordinate->c, coordinate->c, coordinate->c + 1);
      if (p_ring != q_ring) fq_set(coordinate->c + 1, 0);
    }
  }
  return 2;
}

/* f = f (c0 + c1 w + ... + c4 w^4 + s), over the couple. For the few factors outside the loop. */
static void multiply_quartic(fqk *f, const fq2 *c, const couple *pair) {
  fqk a = {0}, b = {0}, sum;
  ROLLED(i, 5) a.c[i] = c[i].c[0], b.c[i] = c[i].c[1];
  fq_set(a.c + 6, 1);
  if (!pair->single) {
    ROLLED(i, EMBEDDING) fq_add(sum.c + i, a.c + i, b.c + i);
    fqk_mul(&a, &a, &sum);
    fqk_raise(&b, &b, 1);
    if (pair->ring == CUBE_ROOT)
      ROLLED(i, EMBEDDING) fq_add(a.c + i, a.c + i, b.c + i);
  }
  fqk_mul(f, f, &a);
}
