/* The steps of the Miller loop, and products by their lines (Aranha et al., section 4).
 *
 * With s = w^3, the line is A y + C s + B x w on a D-type twist and C + A y s + B x w^2 on an
 * M-type twist, where (x, y) is the point of G1. Either way it is L + B x w^LINE_POWER with L in
 * Fp4. */
#pragma once

#include "affine.h"
#include "fp12.h"
#include "points.h"

enum { LINE_POWER = TWIST == TWIST_D ? 1 : 2 };

typedef union {
  struct {
    fp2 a, b, c;
  };
  fp2 coefficient[3];
} line;

/* The two halves of L, and the coefficient of w^LINE_POWER. */
#define LINE_OPERANDS(l)                                                                           \
  {                                                                                                \
    TWIST == TWIST_D ? (l)->a.limb : (l)->c.limb, TWIST == TWIST_D ? (l)->c.limb : (l)->a.limb,    \
        (l)->b.limb                                                                                \
  }

/* Where the coefficient of w^power stands in an fp12. */
INLINE int place_of(int power) { return power / 2 + power % 2 * 3; }

/* Doubles t. The tangent is A = 2 Y Z, B = -3 X^2, C = Y^2 - 3b Z^2; B's sign is left to x. */
OUTLINE void doubling_step(line *l, point *t) {
  doubling_terms terms;
  find_doubling_terms(FP2, &terms, t, true);
  finish_doubling(FP2, t, &terms);
  fp2_copy(&l->a, &terms.yz);
  fp2_copy(&l->b, &terms.xx3);
  fp2_sub(&l->c, &terms.b, &terms.e);
}

/* t += q, for t other than q and -q. The chord is A = run, B = -rise, C = rise x2 - run y2. */
OUTLINE void addition_step(line *l, point *t, const affine_point *q) {
  const operand x = t->x.limb, y = t->y.limb, z = t->z.limb;
  const operand run = l->a.limb, rise = l->b.limb; /* x2 Z - X and y2 Z - Y */
  fp2_wide w[4];
  fp2 squares[2], terms[3];
  fp2_products(w, (factors[]){{q->x.limb, z}, {q->y.limb, z}}, 2);
  ROLLED(k, 2) fp2_wide_add(w + k, t->c + k, -1);
  fp2_reduce(l->coefficient, w, 2);

  fp2_squares(w, (operand[]){run, rise}, 2);
  fp2_reduce(squares, w, 2);
  fp2_products(w, (factors[]){{rise, q->x.limb}, {run, q->y.limb}}, 2);
  wide_subtract(w, w + 1);
  fp2_reduce(&l->c, w, 1);

  /* cube = run^3, h = Z rise^2 - cube - 2 X run^2, and gap = X run^2 - h. */
  fp2_products(w, (factors[]){{run, squares[0].limb}, {z, squares[1].limb}, {x, squares[0].limb}},
               3);
  FOR_COLUMNS(i) {
    const column g = w[2].column[i];
    w[1].column[i] = sub(sub(w[1].column[i], w[0].column[i]), add(g, g));
    w[2].column[i] = sub(g, w[1].column[i]);
  }
  fp2_reduce(terms, w, 3);

  const operand cube = terms[0].limb, h = terms[1].limb, gap = terms[2].limb;
  fp2_products(w, (factors[]){{run, h}, {rise, gap}, {z, cube}, {y, cube}}, 4);
  wide_subtract(w + 1, w + 3);
  fp2_reduce(t->c, w, 3);
}

/* A point of G1 as lines need it: y and -x, each in both lanes. */
typedef struct {
  fp2 y, minus_x;
} line_argument;

OUTLINE void line_evaluate(line *r, const line *l, const line_argument *at) {
  fp2_wide t[2];
  lane_products(t, (factors[]){{l->a.limb, at->y.limb}, {l->b.limb, at->minus_x.limb}}, 2);
  fp2_reduce(r->coefficient, t, 2);
  if (r != l) fp2_copy(&r->c, &l->c);
}

typedef struct {
  column even, odd; /* even + odd s */
} fp4_column;

/* From Karatsuba's products x0 y0, x1 y1 and (x0 + x1)(y0 + y1). */
INLINE fp4_column fp4_product(const fp2_wide t[3], int i) {
  const column low = t[0].column[i], high = t[1].column[i];
  return (fp4_column){add(low, times(high, XI)), sub(sub(t[2].column[i], low), high)};
}

/* f = F0 + F1 w + F2 w^2 over Fp4, times a line, in 13 products. With k = LINE_POWER and j = 3 - k:
 *   F0 L + s Fj B,   ((F0 + Fk)(L + B) - F0 L - Fk B) w^k,   (Fj L + s^(k - 1) Fk B) w^j. */
OUTLINE void fp12_mul_line(fp12 *f, const line *l) {
  enum { K = LINE_POWER, J = 3 - LINE_POWER };
  const operand by[] = LINE_OPERANDS(l);
  const operand f0[] = {f->c[place_of(0)].limb, f->c[place_of(3)].limb};
  const operand fk[] = {f->c[place_of(K)].limb, f->c[place_of(K + 3)].limb};
  const operand fj[] = {f->c[place_of(J)].limb, f->c[place_of(J + 3)].limb};
  fp2_sum s[8];
  fp2_wide t[13], r[6];
  FOR_LIMBS(i) {
    const limb even = add(f0[0][i], fk[0][i]), odd = add(f0[1][i], fk[1][i]);
    const limb with_b = add(by[0][i], by[2][i]);
    s[0].limb[i] = add(f0[0][i], f0[1][i]);
    s[1].limb[i] = add(fj[0][i], fj[1][i]);
    s[2].limb[i] = add(by[0][i], by[1][i]);
    s[3].limb[i] = even;
    s[4].limb[i] = odd;
    s[5].limb[i] = with_b;
    s[6].limb[i] = add(even, odd);
    s[7].limb[i] = add(with_b, by[1][i]);
  }
  carry_sums(LINE_MUL_SUMS, s + 3, 3);
  carry_sums(LINE_MUL_DOUBLE_SUMS, s + 6, 2);
  const factors list[] = {
      {f0[0], by[0]},         {f0[1], by[1]},     {s[0].limb, s[2].limb}, /* F0 L */
      {fj[0], by[0]},         {fj[1], by[1]},     {s[1].limb, s[2].limb}, /* Fj L */
      {s[3].limb, s[5].limb}, {s[4].limb, by[1]}, {s[6].limb, s[7].limb}, /* (F0 + Fk)(L + B) */
      {fk[0], by[2]},         {fk[1], by[2]},                             /* Fk B */
      {fj[0], by[2]},         {fj[1], by[2]},                             /* Fj B */
  };
  fp2_products(t, list, 13);
  carry_wides(LINE_MUL_PRODUCTS, t, 13);
  FOR_COLUMNS(i) {
    const fp4_column f0_l = fp4_product(t, i);
    r[place_of(0)].column[i] = add(f0_l.even, times(t[12].column[i], XI));
    r[place_of(3)].column[i] = add(f0_l.odd, t[11].column[i]);
    const fp4_column middle = fp4_product(t + 6, i), fk_b = {t[9].column[i], t[10].column[i]};
    r[place_of(K)].column[i] = sub(sub(middle.even, f0_l.even), fk_b.even);
    r[place_of(K + 3)].column[i] = sub(sub(middle.odd, f0_l.odd), fk_b.odd);
    const fp4_column fj_l = fp4_product(t + 3, i);
    r[place_of(J)].column[i] = add(fj_l.even, K == 1 ? fk_b.even : times(fk_b.odd, XI));
    r[place_of(J + 3)].column[i] = add(fj_l.odd, K == 1 ? fk_b.odd : fk_b.even);
  }
  fp2_reduce(f->c, r, 6);
}

/* The product of two lines, in 6 products. It writes all but the coefficient at LINE_PAIR_GAP. */
enum { LINE_PAIR_GAP = TWIST == TWIST_D ? 5 : 3 };

OUTLINE void line_mul_line(fp12 *r, const line *first, const line *second) {
  enum { K = LINE_POWER };
  factors list[6];
  fp2_sum sums[6];
  fp2_wide t[6], w[6];
  karatsuba_list(list, sums, (operand[])LINE_OPERANDS(first), (operand[])LINE_OPERANDS(second));
  fp2_products(t, list, 6);
  carry_wides(LINE_PAIR_PRODUCTS, t, 2);
  FOR_COLUMNS(i) {
    const column v0 = t[0].column[i], v1 = t[1].column[i], v2 = t[2].column[i];
    w[place_of(0)].column[i] = add(v0, times(v1, XI));
    w[place_of(3)].column[i] = sub(sub(t[5].column[i], v0), v1);
    w[place_of(K)].column[i] = sub(sub(t[4].column[i], v0), v2);
    w[place_of(K + 3)].column[i] = sub(sub(t[3].column[i], v1), v2);
    w[place_of(2 * K)].column[i] = v2;
  }
  fp2_reduce(r->c, w, LINE_PAIR_GAP);
  fp2_reduce(r->c + LINE_PAIR_GAP + 1, w + LINE_PAIR_GAP + 1, 5 - LINE_PAIR_GAP);
}
