/* The reduced Tate pairing for k = 2, with the distortion map (x, y) -> (-x, i y). */
#pragma once

#include "../extensions/degree2.h"
#include "../groups/values.h"

/* f = f (the line through v and p, at q's image), and v = v + p. r has one such step that is not
 * the last, so affine coordinates will do. */
static void addition_step(fqk *f, projective *v, const element *p, const element *q) {
  element affine;
  fq slope;
  projective_to_affine(&affine, v);
  slope_between(&slope, &affine, p);
  fqk line = {{q->x[0], q->y[0]}};
  fq_add(line.c, line.c, p->x);
  fq_mul(line.c, line.c, &slope);
  fq_sub(line.c, line.c, p->y);
  fqk_mul(f, f, &line);
  add_with_slope(&affine, &affine, p, &slope);
  projective_from_affine(v, &affine);
}

/* For p of order r. Vertical lines, the last one among them, have values in F_p and are left out.
 */
static void miller_loop(fqk *f, const element *p, const element *q, int threads) {
  (void)threads;
  projective v;
  projective_from_affine(&v, p);
  fqk_set_one(f);
  for (int bit = SCALAR_BITS - 2; bit >= 0; bit--) {
    tangent t;
    fqk line;
    projective_double(&v, &t);
    fq_mul_two(line.c, &t.x_factor, q->x, line.c + 1, &t.y_factor, q->y);
    fq_add(line.c, line.c, &t.constant);
    fqk_mul(f, f, f);
    fqk_mul(f, f, &line);
    if (bit && SUBGROUP_ORDER[SCALAR_BYTES - 1 - bit / 8] >> bit % 8 & 1)
      addition_step(f, &v, p, q);
  }
}

static void final_exponentiate(fqk *r, const fqk *f, int threads) {
  (void)threads;
  fqk_make_unitary(r, f);
  insecure_multiply(PAIRKIT_INSECURE_GT, r, r, COFACTOR, sizeof COFACTOR);
}
