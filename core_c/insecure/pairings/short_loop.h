/* A genus-2 loop that is one third shorter, after the idea of Aranha, Beuchat, Detrey and Estibals.
 * With mu = 2^((m - 1)/2) it is f_{mu + 1}^(q^3) / f_{q + mu}, and q + mu = 2 mu^2 + mu. */
#pragma once

#include "eta12.h"

/* sum = a + b, and f takes in the function y + b0 + b1 x + b2 x^2 + b3 x^3 of that addition, at the
 * image of Q. Functions of x alone have values in F_{q^6} and are left out. */
static void multiply_addition(fqk *f, element *sum, const element *a, const element *b,
                              const couple *at) {
  polynomial function;
  if (!divisor_add(sum, &function, a, b)) return;
  const fq2 *x = &at->q.x;
  fq2 c[5] = {0}, term;
  ROLLED(i, 4) c[i].c[0] = function.c[i];
  ROLLED(i, 3) { /* b(x + w) as a polynomial in w, by repeated division */
    for (int j = 2; j >= i; j--) {
      fq2_mul(&term, c + j + 1, x, at->ring);
      fq2_add(c + j, c + j, &term);
    }
  }
  fq2_add(c, c, &at->q.y);
  fq2_square(&term, x, at->ring);
  fq2_add(c, c, &term);
  fq2_add(c + 4, &term, x);
  fq2_add(c + 2, c + 2, x);
  multiply_quartic(f, c, at);
}

static void short_miller_loop(fqk *f, const element *d, const element *e) {
  enum { OCTUPLINGS = (FIELD_DEGREE - 1) / 6 };
  tracks all;
  fqk a, b;
  const couple second = start_tracks(&all, d, e);
  fqk_set_one(&a);
  run_octuplings(&a, &all, OCTUPLINGS); /* f_mu */
  b = a;
  run_octuplings(&b, &all, OCTUPLINGS); /* f_{mu^2} */
  fqk_raise(&b, &b, 1);
  fqk_mul(&b, &b, &a);

  element once = *d, twice, sum;
  divisor_octuple(&once, OCTUPLINGS);
  twice = once;
  divisor_octuple(&twice, OCTUPLINGS);
  multiply_addition(&a, &sum, &once, d, &second);
  multiply_addition(&b, &sum, &twice, &twice, &second);
  multiply_addition(&b, &sum, &sum, &once, &second);
  fqk_conjugate(&b, &b);
  fqk_mul_frobenius(f, &b, &a, 3);
}
