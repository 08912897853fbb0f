/* The three products that a kernel on limbs computes, lane by lane. */
#pragma once

typedef enum {
  LANEWISE, /* a b */
  SQUARE,   /* a a, where b = a */
  IN_FP2    /* ((1 + i) a) b, plus one half of `shared` in both lanes */
} product_kind;
