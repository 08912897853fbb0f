/* The pairing of this setting. Each family defines miller_loop, for arguments that are not the
 * identity, and final_exponentiate. */
#pragma once

#include "../parameters.h"

#if EMBEDDING == 2
#include "tate.h"
#elif EMBEDDING == 4
#include "eta4.h"
#elif EMBEDDING == 6
#include "eta6.h"
#else
#include "short_loop.h"
#endif

/* The short loop if it is wanted and exists, and else the usual one. */
static void run_loop(fqk *f, const element *p, const element *q, int threads, bool shortened) {
  (void)shortened;
  if (!p->degree || !q->degree) fqk_set_one(f);
#if GENUS == 2
  else if (shortened) short_miller_loop(f, p, q);
#endif
  else miller_loop(f, p, q, threads);
}

EXPORTED bool INSECURE_API(pairing)(void *out, const void *p, const void *q, int threads,
                                    bool shortened) {
  if (threads < 1 || threads > PAIRKIT_INSECURE_MAX_THREADS) return false;
  if (shortened && GENUS == 1) return false;
  fqk f;
  run_loop(&f, p, q, threads, shortened);
  final_exponentiate(out, &f, threads);
  return true;
}

static inline bool insecure_miller_share(void *out, const void *p, const void *q, int from,
                                         int to) {
#if EMBEDDING == 4 || EMBEDDING == 6
  if (from < 0 || from >= to || to > FACTORS) return false;
  if (is_identity(PAIRKIT_INSECURE_G, p) || is_identity(PAIRKIT_INSECURE_G, q)) fqk_set_one(out);
  else miller_share(out, *(const element *)p, *(const element *)q, from, to);
  return true;
#else
  (void)out, (void)p, (void)q, (void)from, (void)to;
  return false;
#endif
}
