/* Values as bytes. api.h gives the layouts. */
#pragma once

#include "groups/values.h"

EXPORTED size_t INSECURE_API(encoded_size)(group id, bool compressed) {
  return is_curve(id) ? 1 + (compressed ? 1 : 2) * GENUS * FQ_BYTES : EMBEDDING * FQ_BYTES;
}

/* The first byte, without the bits that choose among solutions. */
static uint8_t tag_of(int degree, bool compressed) {
  static const uint8_t TAG[2][3] = {{0x00, 0x04, 0x0c}, {0x00, 0x02, 0x08}};
  return TAG[compressed][degree];
}

#if GENUS == 2
/* With f = X^5 + X^3 = f1 X + f0 modulo a, the equation b^2 + b = f has two coefficients:
 *   a1 b1^2 + b1 = f1, which is t^2 + t = a1 f1 for t = a1 b1, and b0^2 + b0 = f0 + a0 b1^2.
 * Bit 1 of `larger` chooses t, and bit 0 chooses b0. */
static bool complete_divisor(element *d, int larger) {
  polynomial a, unused, f;
  fq c, t;
  divisor_polynomials(&a, &unused, d);
  curve_residual(&f, &(polynomial){0});
  polynomial_divide(&f, &a);
  d->y[1] = f.c[1];
  if (!fq_is_zero(d->x + 1)) {
    fq_mul(&c, d->x + 1, f.c + 1);
    if (!fq_solve(&t, &c, larger >> 1)) return false;
    fq_invert(&c, d->x + 1);
    fq_mul(d->y + 1, &t, &c);
  }
  fq_square(&c, d->y + 1);
  fq_mul(&c, &c, d->x);
  fq_add(&c, &c, f.c);
  return fq_solve(d->y, &c, larger & 1);
}
#endif

/* Finds y from x, if the curve has such an element. */
static bool element_complete(element *a, int larger) {
#if GENUS == 2
  if (a->degree == 2) return complete_divisor(a, larger);
#endif
  fq c;
  curve_polynomial(&c, a->x);
  return fq_solve(a->y, &c, larger);
}

static bool element_is_on_curve(const element *a) {
#if GENUS == 2
  polynomial modulus, b, residual;
  divisor_polynomials(&modulus, &b, a);
  curve_residual(&residual, &b);
  polynomial_divide(&residual, &modulus);
  return !residual.length;
#else
  fq c;
  curve_polynomial(&c, a->x);
  return fq_is_solution(a->y, &c);
#endif
}

/* What element_complete needs to find this element's y. */
static int element_choices(const element *a) {
  fq t;
  fq_mul(&t, a->x + GENUS - 1, a->y + GENUS - 1);
  const bool top = a->degree == 2 && fq_is_larger_solution(&t);
  return top << 1 | (a->degree && fq_is_larger_solution(a->y));
}

static void write_list(uint8_t *bytes, const fq *list, int count) {
  ROLLED(i, count) fq_to_bytes(bytes + i * FQ_BYTES, list + i);
}

/* Returns whether all are below q. */
static bool read_list(fq *list, const uint8_t *bytes, int count) {
  ROLLED(i, count) {
    uint8_t again[FQ_BYTES];
    fq_from_bytes(list + i, bytes + i * FQ_BYTES, FQ_BYTES);
    fq_to_bytes(again, list + i);
    if (memcmp(again, bytes + i * FQ_BYTES, FQ_BYTES)) return false;
  }
  return true;
}

EXPORTED void INSECURE_API(encode)(group id, uint8_t *bytes, const void *a, bool compressed) {
  if (!is_curve(id)) {
    write_list(bytes, ((const fqk *)a)->c, EMBEDDING);
    return;
  }
  const element *point = a;
  bytes[0] = tag_of(point->degree, compressed) | (uint8_t)(compressed ? element_choices(point) : 0);
  write_list(bytes + 1, point->x, GENUS);
  if (!compressed) write_list(bytes + 1 + GENUS * FQ_BYTES, point->y, GENUS);
}

static pairkit_status element_decode(element *r, const uint8_t *bytes, bool compressed) {
  *r = (element){0};
  int choices;
  while ((choices = bytes[0] ^ tag_of(r->degree, compressed)) >> (compressed ? r->degree : 0)) {
    if (++r->degree > GENUS) return PAIRKIT_BAD_FLAGS;
  }
  const bool in_range = read_list(r->x, bytes + 1, GENUS) &&
                        (compressed || read_list(r->y, bytes + 1 + GENUS * FQ_BYTES, GENUS));
  bool padded = in_range;
  for (int i = r->degree; i < GENUS; i++) padded &= fq_is_zero(r->x + i) && fq_is_zero(r->y + i);
  if (!padded) return r->degree ? PAIRKIT_OUT_OF_RANGE : PAIRKIT_BAD_INFINITY;
  if (!r->degree) return PAIRKIT_OK;
  if (!compressed) return element_is_on_curve(r) ? PAIRKIT_OK : PAIRKIT_NOT_ON_CURVE;
  if (!element_complete(r, choices)) return PAIRKIT_NOT_ON_CURVE;
  /* Where a choice has only one outcome, only one of its flags is valid. */
  return element_choices(r) == choices ? PAIRKIT_OK : PAIRKIT_BAD_FLAGS;
}

static pairkit_status unit_decode(fqk *r, const uint8_t *bytes) {
  if (!read_list(r->c, bytes, EMBEDDING)) return PAIRKIT_OUT_OF_RANGE;
  fqk norm; /* powers take the conjugate for the inverse, so this test comes first */
  fqk_conjugate(&norm, r);
  fqk_mul(&norm, &norm, r);
  return is_identity(PAIRKIT_INSECURE_GT, &norm) ? PAIRKIT_OK : PAIRKIT_NOT_IN_SUBGROUP;
}

EXPORTED pairkit_status INSECURE_API(decode)(group id, void *out, const uint8_t *bytes,
                                             bool compressed, bool whole_group) {
  value read;
  const pairkit_status status = is_curve(id) ? element_decode(&read.point, bytes, compressed)
                                             : unit_decode(&read.unit, bytes);
  if (status != PAIRKIT_OK) return status;
  if (GENUS == 1 || !whole_group) {
    if (!is_in_subgroup(id, &read)) return PAIRKIT_NOT_IN_SUBGROUP;
  } else if (!is_curve(id)) {
    value cleared;
    insecure_multiply(id, &cleared, &read, COFACTOR, sizeof COFACTOR);
    if (!is_in_subgroup(id, &cleared)) return PAIRKIT_NOT_IN_SUBGROUP;
  }
  memcpy(out, &read, insecure_value_size(id));
  return PAIRKIT_OK;
}
