/* What the elliptic eta pairings share. Factor j of the loop depends only on the p^j-th root of one
 * point and the p^j-th power of the other, so threads can take any ranges of j (Aranha, Lopez and
 * Hankerson, CT-RSA 2010). Without OpenMP the same shares run one after the other. */
#pragma once

#include "../groups/values.h"

enum { FACTORS = (FIELD_DEGREE + 1) / 2 };

/* eta4.h and eta6.h define these. The second leaves p and q `count` steps on. */
static void first_factor(fqk *f, const element *p, const element *q);
static void multiply_factors(fqk *f, element *p, element *q, int count);

static void next_points(element *p, element *q) {
  fq_root(p->x, p->x);
  fq_root(p->y, p->y);
  element_frobenius(q, 1);
}

/* The product of the factors from `from` to before `to`, with the first factor if `from` is 0. */
static void miller_share(fqk *f, element p, element q, int from, int to) {
  if (from == 0) first_factor(f, &p, &q);
  else fqk_set_one(f);
  ROLLED(j, from) next_points(&p, &q);
  multiply_factors(f, &p, &q, to - from);
}

/* The measured cost of skipping a factor, as a share of computing it. */
#if defined(MULTIPLIER_CARRYLESS) || CHARACTERISTIC == 3
static const double SKIP_COST = 0.065;
#else
static const double SKIP_COST = 0.016;
#endif

/* Where a thread starts, so that all finish together: each range is shorter than the one before by
 * the time that skipping that one takes. */
static int share_start(int thread, int threads) {
  double length = 1, before = 0, total = 0;
  ROLLED(i, threads) {
    if (i < thread) before += length;
    total += length;
    length *= 1 - SKIP_COST;
  }
  return (int)(FACTORS * before / total + 0.5);
}

static void miller_loop(fqk *f, const element *p, const element *q, int threads) {
  fqk share[PAIRKIT_INSECURE_MAX_THREADS];
#ifdef _OPENMP
#pragma omp parallel for num_threads(threads) if (threads > 1)
#endif
  for (int i = 0; i < threads; i++) {
    fqk own; /* on this thread's stack, so that no two threads write to one cache line */
    miller_share(&own, *p, *q, share_start(i, threads), share_start(i + 1, threads));
    share[i] = own;
  }
  *f = share[0];
  for (int i = 1; i < threads; i++) fqk_mul(f, f, share + i);
}

/* r = a^(p^((m + 1)/2)), which is most of the final exponentiation. Threads share the coordinates.
 */
static void raise_by_half(fqk *r, const fqk *a, int threads) {
  fqk_raise_basis(r, a, FACTORS);
#ifdef _OPENMP
#pragma omp parallel for num_threads(threads) if (threads > 1)
#endif
  for (int i = 0; i < threads; i++) {
    const int first = EMBEDDING * i / threads, count = EMBEDDING * (i + 1) / threads - first;
    fq own[EMBEDDING];
    ROLLED(j, count) own[j] = r->c[first + j];
    fq_frobenius_all(own, count, FACTORS);
    ROLLED(j, count) r->c[first + j] = own[j];
  }
}
