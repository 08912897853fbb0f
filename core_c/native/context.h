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
