/* The choice of a back end at run time. */
#include "context.h"

#include <string.h>

/* CMake writes BUILDS(X), with X(name, curve, its number, back end, what it needs of the processor,
 * the name of a build on integers), curve by curve and the preferred back end first. */
#include "builds.h"

static inline bool has_baseline(void) { return true; }

#ifdef __x86_64__
/* The built-ins also ask whether the system saves the wide registers. */
__attribute__((unused)) static inline bool has_avx2(void) {
  __builtin_cpu_init(); /* in case a constructor calls */
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

__attribute__((unused)) static inline bool has_avx512(void) {
  return has_avx2() && __builtin_cpu_supports("avx512f");
}

__attribute__((unused)) static inline bool has_ifma(void) {
  return has_avx512() && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512ifma");
}
#endif

#define AS_DECLARATION(name, ...) extern const core_build pairkit_##name##_build;
BUILDS(AS_DECLARATION)

/* No vendor promises constant-time floating point, so the default multiplies on integers. */
#define AS_CONTEXTS(name, curve, number, backend, needs, on_integers)                              \
  {{curve, backend, number, has_##needs, &pairkit_##name##_build, &pairkit_##name##_build},        \
   {curve, backend, number, has_##needs, &pairkit_##name##_build,                                  \
    &pairkit_##on_integers##_build}},

typedef struct {
  pairkit_context by_name, by_default;
} choice;

static const choice CHOICES[] = {BUILDS(AS_CONTEXTS)};
static const choice *const CHOICES_END = CHOICES + sizeof CHOICES / sizeof *CHOICES;

static const choice *runnable_choice(const char *curve, size_t index) {
  for (const choice *c = CHOICES; curve && c < CHOICES_END; c++) {
    if (!strcmp(c->by_name.curve, curve) && c->by_name.can_run() && index-- == 0) return c;
  }
  return NULL;
}

pairkit_status pairkit_open(const pairkit_context **out, const char *curve, const char *backend) {
  if (!out || !curve) return PAIRKIT_NULL_POINTER;
  for (size_t index = 0;; index++) {
    const choice *c = runnable_choice(curve, index);
    /* Every curve has mont64, which runs anywhere. */
    if (!c) return index ? PAIRKIT_WRONG_BACKEND : PAIRKIT_WRONG_CURVE;
    if (backend && strcmp(c->by_name.backend, backend)) continue;
    *out = backend ? &c->by_name : &c->by_default;
    return PAIRKIT_OK;
  }
}

const char *pairkit_curve_at(size_t index) {
  for (const choice *c = CHOICES; c < CHOICES_END; c++) {
    if (c->by_name.curve_number == index) return c->by_name.curve;
  }
  return NULL;
}

const char *pairkit_backend_at(const char *curve, size_t index) {
  const choice *c = runnable_choice(curve, index);
  return c ? c->by_name.backend : NULL;
}

const char *pairkit_backend(const pairkit_context *context) {
  return context ? context->backend : NULL;
}
