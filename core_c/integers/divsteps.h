/* Constant-time inversion by divsteps (Bernstein and Yang, ePrint 2019/266). Here p is any odd
 * modulus of at most FIELD_BITS bits. */
#pragma once

#include "../parameters.h"
#include "words.h"

/* A batch has as many steps as a digit has bits, and a sum of three products fits a digit_sum.
 * WebAssembly's 128-bit product is a slow call. */
#if defined(__SIZEOF_INT128__) && !defined(__wasm__)
typedef int64_t signed_digit;
typedef __int128_t digit_sum;
enum { BATCH = 60 };
#else
typedef int32_t signed_digit;
typedef int64_t digit_sum;
enum { BATCH = 30 };
#endif
#define BATCH_MASK (((signed_digit)1 << BATCH) - 1)

enum { SIGNED_DIGITS = (FIELD_BITS + 2) / BATCH + 1 };

/* From delta = 1/2, n steps suffice if 9437 bits + 1 <= 4096 n (proved in HOL Light's Divstep). */
#define BATCHES_FOR(bits) ((9437 * (bits) + 4096 * BATCH) / (4096 * BATCH))

typedef struct {
  const uint32_t *word;
  int words, batches;
  uint64_t inverse; /* modulo 2^64 */
} odd_modulus;

/* Digits of BATCH bits; the top one has the sign. */
typedef struct {
  signed_digit digit[SIGNED_DIGITS];
} signed_integer;

/* A batch takes (f, g) to (u f + v g, q f + r g) / 2^BATCH, with |u| + |v|, |q| + |r| <= 2^BATCH.
 */
typedef struct {
  int64_t u, v, q, r;
} transition;

/* A run packs the low bits of f and its row of the matrix into one word, and so for g. The rows
 * start at 2^RUN, so that they can be halved along with g. */
enum { RUN = 15, LEFT_AT = 21, RIGHT_AT = 42 };

INLINE int64_t left_of(int64_t row) {
  return (int64_t)((uint64_t)(row + (1 << (LEFT_AT - 1))) << (64 - RIGHT_AT)) >> (64 - LEFT_AT);
}

INLINE int64_t right_of(int64_t row) { return (row + ((int64_t)1 << (RIGHT_AT - 1))) >> RIGHT_AT; }

/* RUN steps. zeta is -(delta + 1/2). */
INLINE transition run_divsteps(int64_t *zeta, uint64_t low_f, uint64_t low_g) {
  int64_t z = *zeta;
  int64_t f = (int64_t)(low_f % (1 << RUN)) + ((int64_t)1 << (LEFT_AT + RUN));
  int64_t g = (int64_t)(low_g % (1 << RUN)) + ((int64_t)1 << (RIGHT_AT + RUN));
#ifdef __x86_64__
  /* Conditional moves halve the time from one step to the next. */
  int64_t sum, positive, exchanged;
  __asm__(".rept %c[steps]\n"
          "mov %[f], %[sum]; neg %[sum]\n"
          "mov %[z], %[positive]; shr $63, %[positive]; cmovz %[f], %[sum]\n"
          "add %[g], %[sum]\n"
          "mov $-2, %[exchanged]; sub %[z], %[exchanged]; dec %[z]\n"
          "test %[positive], %[g]; cmovnz %[g], %[f]; cmovnz %[exchanged], %[z]\n"
          "test $1, %b[g]; cmovnz %[sum], %[g]; sar %[g]\n"
          ".endr"
          : [f] "+r"(f), [g] "+r"(g), [z] "+r"(z), [sum] "=&r"(sum), [positive] "=&r"(positive),
            [exchanged] "=&r"(exchanged)
          : [steps] "i"(RUN)
          : "cc");
#else
  /* f is odd, so for an odd g, (g + f)/2 and (g - f)/2 come from their halves. */
  f >>= 1;
  ROLLED(step, RUN) {
    const int64_t positive = (int64_t)opaque_wide((uint64_t)(z >> 63));
    const int64_t odd = (int64_t)opaque_wide(0 - (uint64_t)(g & 1)), exchange = positive & odd;
    const int64_t half = g >> 1;
    g = half + (((f ^ positive) + 1) & odd);
    f ^= (f ^ half) & exchange;
    z = (z ^ exchange) - 1;
  }
  f = 2 * f + 1;
#endif
  *zeta = z;
  return (transition){left_of(f), right_of(f), left_of(g), right_of(g)};
}

INLINE transition divsteps(int64_t *zeta, uint64_t f, uint64_t g) {
  transition t = {1, 0, 0, 1};
  ROLLED(run, BATCH / RUN) {
    const transition s = run_divsteps(zeta, f, g);
    const uint64_t next_f = ((uint64_t)s.u * f + (uint64_t)s.v * g) >> RUN;
    g = ((uint64_t)s.q * f + (uint64_t)s.r * g) >> RUN;
    f = next_f;
    t = (transition){s.u * t.u + s.v * t.q, s.u * t.v + s.v * t.r, s.q * t.u + s.r * t.q,
                     s.q * t.v + s.r * t.r};
  }
  return t;
}

/* (x, y) = (t (x, y) + (x_multiple, y_multiple) p) / 2^BATCH, where the division is exact. */
INLINE void transform(signed_integer *x, signed_integer *y, transition t, const signed_integer *p,
                      int64_t x_multiple, int64_t y_multiple) {
  digit_sum x_sum = 0, y_sum = 0;
  UNROLLED(i, SIGNED_DIGITS) {
    const digit_sum of_x = x->digit[i], of_y = y->digit[i], of_p = p->digit[i];
    x_sum += t.u * of_x + t.v * of_y + x_multiple * of_p;
    y_sum += t.q * of_x + t.r * of_y + y_multiple * of_p;
    if (i > 0) {
      x->digit[i - 1] = (signed_digit)(x_sum & BATCH_MASK);
      y->digit[i - 1] = (signed_digit)(y_sum & BATCH_MASK);
    }
    x_sum >>= BATCH;
    y_sum >>= BATCH;
  }
  x->digit[SIGNED_DIGITS - 1] = (signed_digit)x_sum;
  y->digit[SIGNED_DIGITS - 1] = (signed_digit)y_sum;
}

INLINE uint32_t is_negative(const signed_integer *a) {
  return (uint32_t)((uint64_t)a->digit[SIGNED_DIGITS - 1] >> 63);
}

/* The multiple of p that makes left d + right e divisible by 2^BATCH. It first adds p to a negative
 * d or e, which keeps both in (-2p, p). */
INLINE int64_t exact_multiple(int64_t left, const signed_integer *d, int64_t right,
                              const signed_integer *e, uint64_t p_inverse) {
  const int64_t lift = (left & (int64_t)wide_mask_of(is_negative(d))) +
                       (right & (int64_t)wide_mask_of(is_negative(e)));
  const uint64_t low =
      (uint64_t)left * (uint64_t)d->digit[0] + (uint64_t)right * (uint64_t)e->digit[0];
  return lift - (int64_t)((low * p_inverse + (uint64_t)lift) & BATCH_MASK);
}

static void signed_from_words(signed_integer *r, const uint32_t *a, int words) {
  ROLLED(i, SIGNED_DIGITS) {
    r->digit[i] = (signed_digit)(words_bits(a, words, i * BATCH) & BATCH_MASK);
  }
}

/* r = sign a, plus p if that is negative. */
static void signed_lift(signed_integer *a, signed_digit sign, const signed_integer *p) {
  ROLLED(pass, 2) {
    const signed_digit mask = pass ? (signed_digit)wide_mask_of(is_negative(a)) : 0;
    signed_digit carry = 0;
    ROLLED(i, SIGNED_DIGITS) {
      carry += a->digit[i] * (pass ? 1 : sign) + (p->digit[i] & mask);
      a->digit[i] = i < SIGNED_DIGITS - 1 ? carry & BATCH_MASK : carry;
      carry >>= BATCH;
    }
  }
}

/* For a below the modulus, in as many words. The inverse of 0 is 0. */
OUTLINE void words_invert(uint32_t *a, const odd_modulus *modulus) {
  COUNT_EVENT(inversions);
  /* Modulo p, f = d a and g = e a throughout. In the end g = 0 and f = 1 or -1. */
  signed_integer p, f, g, d = {{0}}, e = {{1}};
  signed_from_words(&p, modulus->word, modulus->words);
  signed_from_words(&g, a, modulus->words);
  f = p;
  int64_t zeta = -1;
  ROLLED(batch, modulus->batches) {
    const transition t = divsteps(&zeta, (uint64_t)f.digit[0], (uint64_t)g.digit[0]);
    transform(&f, &g, t, &p, 0, 0);
    transform(&d, &e, t, &p, exact_multiple(t.u, &d, t.v, &e, modulus->inverse),
              exact_multiple(t.q, &d, t.r, &e, modulus->inverse));
  }
  signed_lift(&d, 1, &p);
  signed_lift(&d, (signed_digit)(wide_mask_of(is_negative(&f)) | 1), &p);

  digit_sum pending = 0;
  int bits = 0, next = 0;
  ROLLED(i, modulus->words) {
    for (; bits < 32 && next < SIGNED_DIGITS; bits += BATCH) {
      pending |= (digit_sum)d.digit[next++] << bits;
    }
    a[i] = (uint32_t)pending;
    pending >>= 32;
    bits -= 32;
  }
}

static void integer_invert(integer *a) {
  static const odd_modulus p = {MODULUS.word, FIELD_WORDS, BATCHES_FOR(FIELD_BITS),
                                MODULUS_INVERSE};
  words_invert(a->word, &p);
}
