/* Sparse products by the lines of the twist, evaluated at a point of G1.
 *
 * With s = w^3, such a line is a + c s + b w on a D-type twist and c + a s + b w^2 on an M-type
 * twist. Either way it is L + B w^LINE_POWER, with L in Fp4 and B in Fp2. */
#pragma once

#include "fp12.h"
#include "lines.h"

enum { LINE_POWER = TWIST == TWIST_D ? 1 : 2 };

/* The two halves of L, and B. */
typedef struct {
  operand by[3];
} line_operands;

INLINE line_operands operands_of(const line *l) {
  return TWIST == TWIST_D ? (line_operands){{l->a.limb, l->c.limb, l->b.limb}}
                          : (line_operands){{l->c.limb, l->a.limb, l->b.limb}};
}

/* Where the coefficient of w^power stands in an fp12. */
INLINE int place_of(int power) { return power / 2 + power % 2 * 3; }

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
  const line_operands operands = operands_of(l);
  const operand *by = operands.by;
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
  karatsuba_list(list, sums, operands_of(first).by, operands_of(second).by);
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

/* With a = 1 the line is 1 + (b + c v) w or (c + b v) + v w, so each half of f is multiplied by one
 * sparse element of Fp6, in 5 products. */
OUTLINE void fp12_mul_monic_line(fp12 *f, const monic_line *l) {
  const operand low = TWIST == TWIST_D ? l->b.limb : l->c.limb;
  const operand high = TWIST == TWIST_D ? l->c.limb : l->b.limb;
  factors list[10];
  fp2_sum sums[3];
  fp2_wide t[10], r[6];
  sum_of(sums + 2, low, high);
  ROLLED(half, 2) {
    const fp2 *a = f->c + 3 * half;
    factors *five = list + 5 * half;
    sum_of(sums + half, a[0].limb, a[1].limb);
    five[0] = (factors){a[0].limb, low};
    five[1] = (factors){a[1].limb, high};
    five[2] = (factors){a[2].limb, high};
    five[3] = (factors){a[2].limb, low};
    five[4] = (factors){sums[half].limb, sums[2].limb};
  }
  fp2_products(t, list, 10);
  carry_wides(MONIC_LINE_PRODUCTS, t, 10);
  FOR_COLUMNS(i)
    UNROLLED(half, 2) {
      const fp2_wide *five = t + 5 * half;
      const column v0 = five[0].column[i], v1 = five[1].column[i];
      const column c0 = add(v0, times(five[2].column[i], XI));
      const column c1 = sub(sub(five[4].column[i], v0), v1), c2 = add(v1, five[3].column[i]);
      /* On a D-type twist, times w. */
      const int to = TWIST == TWIST_D ? 3 - 3 * half : 3 * half, wraps = TWIST == TWIST_D && half;
      r[to + wraps].column[i] = c0;
      r[to + 1 + wraps].column[i] = c1;
      r[to + (wraps ? 0 : 2)].column[i] = wraps ? times(c2, XI) : c2;
    }
  /* Adds f, or f v w. */
  ROLLED(power, 6) {
    const int to = TWIST == TWIST_D ? power : power + 3;
    const fp2 *term = f->c + place_of(power);
    fp2 wrapped;
    if (to >= 6) fp2_times_xi(&wrapped, term);
    fp2_wide_add(r + place_of(to % 6), to >= 6 ? &wrapped : term, 1);
  }
  fp2_reduce(f->c, r, 6);
}
