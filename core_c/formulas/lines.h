/* The steps of the Miller loop and their lines (Aranha et al., section 4; Acar et al., section 3).
 * A line A, B, C through points of a curve is the function A y - B x + C. */
#pragma once

#include "affine.h"
#include "points.h"

typedef union {
  struct {
    duo a, b, c;
  };
  duo coefficient[3];
} line;

/* A line divided by A. */
typedef union {
  struct {
    duo b, c;
  };
  duo coefficient[2];
} monic_line;

/* Doubles t. The tangent is A = 2 Y Z, B = 3 X^2, C = Y^2 - 3b Z^2. */
OUTLINE void doubling_step(field f, line *l, point *t) {
  doubling_terms terms;
  find_doubling_terms(f, &terms, t, true);
  finish_doubling(f, t, &terms);
  duo_copy(&l->a, &terms.yz);
  duo_copy(&l->b, &terms.xx3);
  duo_copy(&l->c, &terms.gap);
}

OUTLINE void wide_subtract(duo_wide *r, const duo_wide *a) {
  FOR_COLUMNS(i) put(r->column[i], sub(r->column[i], a->column[i]));
}

/* a0 b0 - a1 b1 */
OUTLINE void cross_difference(field f, duo *r, const duo *a0, const duo *b0, const duo *a1,
                              const duo *b1) {
  duo_wide t[2];
  field_products(f, t, (factors[]){{a0->limb, b0->limb}, {a1->limb, b1->limb}}, 2);
  wide_subtract(t, t + 1);
  duo_reduce(r, t, 1);
}

/* t += q, for t other than q and -q. The chord is A = run, B = rise, C = rise x2 - run y2. */
OUTLINE void addition_step(field f, line *l, point *t, const affine_point *q) {
  const operand x = t->x.limb, y = t->y.limb, z = t->z.limb;
  const operand run = l->a.limb, rise = l->b.limb; /* x2 Z - X and y2 Z - Y */
  duo_wide w[4];
  duo squares[2], terms[3];
  field_products(f, w, (factors[]){{q->x.limb, z}, {q->y.limb, z}}, 2);
  ROLLED(k, 2) duo_wide_add(w + k, t->c + k, -1);
  duo_reduce(l->coefficient, w, 2);

  field_squares(f, w, (operand[]){run, rise}, 2);
  duo_reduce(squares, w, 2);
  cross_difference(f, &l->c, &l->b, &q->x, &l->a, &q->y);

  /* cube = run^3, h = Z rise^2 - cube - 2 X run^2, and gap = X run^2 - h. */
  field_products(
      f, w, (factors[]){{run, squares[0].limb}, {z, squares[1].limb}, {x, squares[0].limb}}, 3);
  carry_wides(ADDITION_STEP_PRODUCTS, w, 3);
  FOR_COLUMNS(i) {
    const column g = w[2].column[i];
    put(w[1].column[i], sub(sub(w[1].column[i], w[0].column[i]), add(g, g)));
    put(w[2].column[i], sub(g, w[1].column[i]));
  }
  duo_reduce(terms, w, 3);

  const operand cube = terms[0].limb, h = terms[1].limb, gap = terms[2].limb;
  field_products(f, w, (factors[]){{run, h}, {rise, gap}, {z, cube}, {y, cube}}, 4);
  wide_subtract(w + 1, w + 3);
  duo_reduce(t->c, w, 3);
}

/* The lines of one or two chords with these slopes. */
OUTLINE void chord_lines(monic_line *r, const chord *chords, const duo *slopes, int count) {
  factors list[2];
  duo_wide t[2];
  duo c[2];
  ASSUME(count == 1 || count == 2);
  ROLLED(k, count) list[k] = (factors){slopes[k].limb, chords[k].from.x.limb};
  fp2_products(t, list, count);
  ROLLED(k, count) duo_wide_add(t + k, &chords[k].from.y, -1);
  duo_reduce(c, t, count);
  ROLLED(k, count) {
    duo_copy(&r[k].b, slopes + k);
    duo_copy(&r[k].c, c + k);
  }
}
