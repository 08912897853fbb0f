/* What a context holds. */
#pragma once

#include "build.h"

struct pairkit_context {
  const char *curve, *backend;
  uint32_t curve_number;
  bool (*can_run)(void);
  const core_build *build;
  const core_build *for_secrets; /* the build that multiplies in constant time */
};

/* The fastest build for a call that takes its points one at a time. One of G1 cannot fill a vector
 * of doubles. */
static inline const core_build *for_lone_points(const pairkit_context *context,
                                                pairkit_group group) {
  bool (*const is_faster)(void) = context->for_secrets->beats_vectors_on_lone_points;
  return group == PAIRKIT_G1 && is_faster && is_faster() ? context->for_secrets : context->build;
}
