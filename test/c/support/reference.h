/* Fp2 and Fp12 by their definitions, on the integers of residues.h. */
#pragma once

#include "residues.h"

/* re + im i */
typedef struct {
  number re, im;
} gaussian;

/* The coefficients of 1, w, ..., w^5, where w^6 = xi. */
typedef struct {
  gaussian at[6];
} sextic;

extern number prime;
extern gaussian xi;

gaussian g_small(int64_t re, int64_t im);
gaussian g_add(gaussian a, gaussian b);
gaussian g_sub(gaussian a, gaussian b);
gaussian g_mul(gaussian a, gaussian b);
gaussian g_times(int64_t factor, gaussian a);
gaussian g_conjugate(gaussian a);
gaussian g_power(gaussian a, number exponent);
bool g_equal(gaussian a, gaussian b);
/* a b + sign c d */
gaussian g_cross(gaussian a, gaussian b, int sign, gaussian c, gaussian d);
/* Is one triple a non-zero multiple of the other? */
bool g_proportional(const gaussian a[3], const gaussian b[3]);

sextic sextic_mul(sextic a, sextic b);
bool sextic_equal(sextic a, sextic b);
