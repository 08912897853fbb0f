/* Short polynomials over a binary F_q, for Cantor's algorithm. */
#pragma once

#include "../fields/field.h"

/* Coefficients from `length` on are zero, and the one before is not. */
typedef struct {
  fq c[7];
  int length;
} polynomial;

static void polynomial_trim(polynomial *a, int most) {
  for (a->length = most; a->length && fq_is_zero(a->c + a->length - 1);) a->length--;
}

/* Bit i of `bits` is the coefficient of X^i. */
static void polynomial_from_bits(polynomial *r, int bits) {
  ROLLED(i, COUNT(r->c)) fq_set(r->c + i, bits >> i & 1);
  polynomial_trim(r, COUNT(r->c));
}

static void polynomial_add(polynomial *r, const polynomial *a) {
  ROLLED(i, a->length) fq_add(r->c + i, r->c + i, a->c + i);
  polynomial_trim(r, COUNT(r->c));
}

static void polynomial_scale(polynomial *r, const fq *factor) {
  ROLLED(i, r->length) fq_mul(r->c + i, r->c + i, factor);
}

/* r += factor X^shift a. */
static void polynomial_add_multiple(polynomial *r, const polynomial *a, fq factor, int shift) {
  ROLLED(i, a->length) {
    fq product;
    fq_mul(&product, a->c + i, &factor);
    fq_add(r->c + shift + i, r->c + shift + i, &product);
  }
  polynomial_trim(r, COUNT(r->c));
}

static void polynomial_mul(polynomial *r, const polynomial *a, const polynomial *b) {
  polynomial product = {0};
  ROLLED(i, b->length) polynomial_add_multiple(&product, a, b->c[i], i);
  *r = product;
}

/* Leaves the remainder in a, and returns the quotient. */
static polynomial polynomial_divide(polynomial *a, const polynomial *monic) {
  polynomial quotient = {0};
  while (a->length >= monic->length) {
    const int shift = a->length - monic->length;
    quotient.c[shift] = a->c[a->length - 1];
    polynomial_add_multiple(a, monic, quotient.c[shift], shift);
  }
  polynomial_trim(&quotient, COUNT(quotient.c));
  return quotient;
}

/* Makes a nonzero polynomial monic, and returns the factor that did it. */
static fq polynomial_make_monic(polynomial *a) {
  fq factor;
  fq_set(&factor, 1);
  if (fq_equal(a->c + a->length - 1, &factor)) return factor;
  fq_invert(&factor, a->c + a->length - 1);
  polynomial_scale(a, &factor);
  return factor;
}

/* value = u a + v b, for some a and b that the caller knows. */
typedef struct {
  polynomial value, u, v;
} combination;

/* A greatest common divisor, not monic: Euclid's algorithm without inversions. */
static void polynomial_gcd(combination *r, const polynomial *a, const polynomial *b) {
  combination row[2] = {{.value = *a}, {.value = *b}}, *upper = row, *lower = row + 1;
  polynomial_from_bits(&upper->u, 1);
  polynomial_from_bits(&lower->v, 1);
  while (lower->value.length > 1) {
    const int shift = upper->value.length - lower->value.length;
    if (shift < 0) {
      combination *const shorter = upper;
      upper = lower;
      lower = shorter;
      continue;
    }
    const fq lead = upper->value.c[upper->value.length - 1];
    polynomial *const to[] = {&upper->value, &upper->u, &upper->v};
    const polynomial *const from[] = {&lower->value, &lower->u, &lower->v};
    ROLLED(i, 3) {
      polynomial_scale(to[i], lower->value.c + lower->value.length - 1);
      polynomial_add_multiple(to[i], from[i], lead, shift);
    }
  }
  *r = lower->value.length ? *lower : *upper;
}
