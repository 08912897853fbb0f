/* F_{q^k}, as coordinates in a basis whose elements lie in F_{p^k}. */
#pragma once

#include "../fields/field.h"

#if FIELD_DEGREE > 1
#include "quadratic.h"
#endif

typedef union {
  fq c[EMBEDDING];
#if FIELD_DEGREE > 1
  fq2 pair[EMBEDDING / 2];
#endif
} fqk;

/* Each degree's file defines this. r may be a or b. */
static void fqk_mul(fqk *r, const fqk *a, const fqk *b);

static void fqk_set_one(fqk *r) {
  ROLLED(i, EMBEDDING) fq_set(r->c + i, i == 0);
}

static bool fqk_equal(const fqk *a, const fqk *b) {
  ROLLED(i, EMBEDDING)
    if (!fq_equal(a->c + i, b->c + i)) return false;
  return true;
}

#if FIELD_DEGREE > 1
/* Raises the basis, but not the coordinates, to the power p^count. */
OUTLINE void fqk_raise_basis(fqk *r, const fqk *a, int count) {
  ROLLED(at, SLICES) {
    slice value[EMBEDDING];
    UNROLLED(i, EMBEDDING) value[i] = a->c[i].slice[at];
    ROLLED(step, count % EMBEDDING) {
      slice next[EMBEDDING];
      UNROLLED(j, EMBEDDING) {
        next[j] = slice_zero();
        UNROLLED(i, EMBEDDING) next[j] = slice_add_signed(next[j], value[i], BASIS_POWERS[i][j]);
      }
      UNROLLED(i, EMBEDDING) value[i] = next[i];
    }
    UNROLLED(i, EMBEDDING) r->c[i].slice[at] = value[i];
  }
}

/* r = a^(q^count). */
static void fqk_frobenius(fqk *r, const fqk *a, int count) {
  fqk_raise_basis(r, a, FIELD_DEGREE * count);
}

/* r = a b^(q^count). */
static void fqk_mul_frobenius(fqk *r, const fqk *a, const fqk *b, int count) {
  fqk image;
  fqk_frobenius(&image, b, count);
  fqk_mul(r, a, &image);
}

/* r = a^(p^count). */
static void fqk_raise(fqk *r, const fqk *a, int count) {
  fqk_raise_basis(r, a, count);
  fq_frobenius_all(r->c, EMBEDDING, count);
}
#else
static void fqk_frobenius(fqk *r, const fqk *a, int count) {
  *r = *a;
  if (count % 2) fq_negate(r->c + 1, a->c + 1);
}
#endif

/* The inverse, for an element of norm 1 over the half field. */
static void fqk_conjugate(fqk *r, const fqk *a) { fqk_frobenius(r, a, EMBEDDING / 2); }

/* r = conj(a)/a, the first step of every final exponentiation. It inverts only the norm, which it
 * takes down the tower by steps of degree 2 or 3. */
OUTLINE void fqk_make_unitary(fqk *r, const fqk *a) {
  fqk norm, others, next;
  fqk_conjugate(&others, a);
  fqk_mul(&norm, a, &others);
  fqk_mul(r, &others, &others);
  for (int degree = EMBEDDING / 2; degree > 1;) {
    const bool cubic = degree % 2;
    degree /= cubic ? 3 : 2;
    fqk_frobenius(&others, &norm, degree);
    if (cubic) {
      fqk_frobenius(&next, &others, degree);
      fqk_mul(&others, &others, &next);
    }
    fqk_mul(&norm, &norm, &others);
    fqk_mul(r, r, &others);
  }
  fq_invert(norm.c, norm.c);
  ROLLED(i, EMBEDDING) fq_mul(r->c + i, r->c + i, norm.c);
}
