#include "reference.h"

#include <string.h>

number prime;
gaussian xi;

gaussian g_small(int64_t re, int64_t im) {
  return (gaussian){mod_small(re, &prime), mod_small(im, &prime)};
}

gaussian g_add(gaussian a, gaussian b) {
  return (gaussian){mod_add(a.re, b.re, &prime), mod_add(a.im, b.im, &prime)};
}

gaussian g_sub(gaussian a, gaussian b) {
  return (gaussian){mod_sub(a.re, b.re, &prime), mod_sub(a.im, b.im, &prime)};
}

gaussian g_mul(gaussian a, gaussian b) {
  return (gaussian){mod_sub(mod_mul(a.re, b.re, &prime), mod_mul(a.im, b.im, &prime), &prime),
                    mod_add(mod_mul(a.re, b.im, &prime), mod_mul(a.im, b.re, &prime), &prime)};
}

gaussian g_times(int64_t factor, gaussian a) { return g_mul(g_small(factor, 0), a); }
gaussian g_conjugate(gaussian a) { return (gaussian){a.re, mod_sub((number){{0}}, a.im, &prime)}; }
bool g_equal(gaussian a, gaussian b) { return !memcmp(&a, &b, sizeof a); }

gaussian g_power(gaussian a, number exponent) {
  gaussian r = g_small(1, 0);
  for (int bit = 32 * NUMBER_WORDS - 1; bit >= 0; bit--) {
    r = g_mul(r, r);
    if (number_bit(exponent, bit)) r = g_mul(r, a);
  }
  return r;
}

gaussian g_cross(gaussian a, gaussian b, int sign, gaussian c, gaussian d) {
  return (sign < 0 ? g_sub : g_add)(g_mul(a, b), g_mul(c, d));
}

bool g_proportional(const gaussian a[3], const gaussian b[3]) {
  const gaussian zero = g_small(0, 0);
  for (int k = 0; k < 3; k++) {
    const int next = (k + 1) % 3;
    if (g_equal(a[k], zero) != g_equal(b[k], zero)) return false;
    if (!g_equal(g_mul(a[k], b[next]), g_mul(a[next], b[k]))) return false;
  }
  return true;
}

sextic sextic_mul(sextic a, sextic b) {
  sextic r;
  for (int k = 0; k < 6; k++) {
    gaussian halves[2] = {g_small(0, 0), g_small(0, 0)}; /* of w^k and w^(k + 6) */
    for (int i = 0; i < 6; i++) {
      halves[i > k] = g_add(halves[i > k], g_mul(a.at[i], b.at[(k + 6 - i) % 6]));
    }
    r.at[k] = g_add(halves[0], g_mul(xi, halves[1]));
  }
  return r;
}

bool sextic_equal(sextic a, sextic b) { return !memcmp(&a, &b, sizeof a); }
