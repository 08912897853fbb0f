/* The Jacobian of y^2 + y = x^5 + x^3, by Cantor's algorithm. */
#pragma once

#include "element.h"
#include "polynomials.h"

static void divisor_polynomials(polynomial *a, polynomial *b, const element *divisor) {
  polynomial_from_bits(a, 1 << divisor->degree);
  *b = (polynomial){0};
  ROLLED(i, divisor->degree) a->c[i] = divisor->x[i], b->c[i] = divisor->y[i];
  polynomial_trim(b, GENUS);
}

/* r = b^2 + b + X^5 + X^3, of which a divisor's a is a factor. */
static void curve_residual(polynomial *r, const polynomial *b) {
  polynomial_from_bits(r, 1 << 5 | 1 << 3);
  ROLLED(i, b->length) {
    fq square;
    fq_square(&square, b->c + i);
    fq_add(r->c + 2 * i, r->c + 2 * i, &square);
  }
  polynomial_add(r, b);
}

/* The sum as a pair (a, b) of degree up to 4. With d = s1 a1 + s2 a2 + s3 (b1 + b2 + 1) their gcd,
 * a = a1 a2/d^2 and b = b1 + (s1 a1 (b1 + b2) + s3 residual(b1))/d. */
static void divisor_compose(polynomial *a, polynomial *b, const element *first,
                            const element *second) {
  polynomial a1, a2, b_sum, t;
  combination inner, outer;
  divisor_polynomials(&a1, b, first);
  divisor_polynomials(&a2, &b_sum, second);
  polynomial_add(&b_sum, b);
  polynomial_from_bits(&t, 1);
  polynomial_add(&t, &b_sum);
  polynomial_gcd(&inner, &a1, &a2);
  polynomial_gcd(&outer, &t, &inner.value);
  const fq scale = polynomial_make_monic(&outer.value);

  polynomial_mul(&t, &outer.v, &inner.u);
  polynomial_mul(&t, &t, &b_sum);
  polynomial_mul(&t, &t, &a1);
  polynomial residual;
  curve_residual(&residual, b);
  polynomial_mul(&residual, &residual, &outer.u);
  polynomial_add(&t, &residual);
  polynomial_mul(a, &a1, &a2);
  if (outer.value.length > 1) {
    t = polynomial_divide(&t, &outer.value);
    ROLLED(i, 2) *a = polynomial_divide(a, &outer.value);
  }
  polynomial_add_multiple(b, &t, scale, 0);
  polynomial_divide(b, a);
}

/* Returns whether the sum had to be reduced. If so, the function that did it is y + function(x). */
static bool divisor_add(element *r, polynomial *function, const element *first,
                        const element *second) {
  polynomial a, b;
  divisor_compose(&a, function, first, second);
  b = *function;
  const bool reduces = a.length > GENUS + 1;
  if (reduces) { /* from degree 4 at most, one step is enough */
    polynomial residual;
    curve_residual(&residual, &b);
    a = polynomial_divide(&residual, &a);
    polynomial_make_monic(&a);
    fq_add_integer(b.c, b.c, 1);
    polynomial_trim(&b, COUNT(b.c));
    polynomial_divide(&b, &a);
  }
  *r = (element){.degree = a.length - 1};
  ROLLED(i, r->degree) r->x[i] = a.c[i], r->y[i] = b.c[i];
  return reduces;
}

static void element_add(element *r, const element *a, const element *b) {
  polynomial unused;
  if (!a->degree || !b->degree) *r = a->degree ? *a : *b;
  else divisor_add(r, &unused, a, b);
}

/* Times 8^count. Times 8 takes each point to (x^64 + 1, y^64 + x^128 + 1). So after raising the
 * coefficients, a becomes a(X + 1) and b becomes b(X + 1) + X^2. */
static void divisor_octuple(element *d, int count) {
  if (!d->degree) return;
  ROLLED(step, count) {
    element_frobenius(d, 6);
    fq_add(d->x, d->x, d->x + 1);
    fq_add_integer(d->x, d->x, 1);
    fq square = d->x[0]; /* the constant term of X^2 modulo a */
    if (d->degree == 1) fq_square(&square, &square);
    fq_add(d->y, d->y, d->y + 1);
    fq_add(d->y, d->y, &square);
    fq_add(d->y + 1, d->y + 1, d->x + 1);
  }
}

enum { RADIX = 64, RADIX_LOG = 6 };

static void element_times_radix(element *a) { divisor_octuple(a, 2); }
