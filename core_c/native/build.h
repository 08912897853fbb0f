/* One build of the core, for one curve and one back end, as a table of its functions. */
#pragma once

#include "../include/pairkit.h"

/* Outside a build, api.h's declarations only lend their types to the table. */
#ifndef PAIRKIT_BUILD
#define PAIRKIT_BUILD any
#endif
#include "../api.h"
#include "../lists/point_api.h"
#include "../lists/scalar_api.h"
#include "functions.h"

/* The prefix is needed because `double` is a keyword. */
#define AS_MEMBER(name) __typeof__(PAIRKIT_API(name)) *core_##name;

typedef struct {
  size_t scalar_size, uniform_size, duo_size;
  CORE_FUNCTIONS(AS_MEMBER)
  bool (*beats_vectors_on_lone_points)(void); /* or null */
  /* The rest is null on a curve without lists. */
  const uint8_t (*roots_of_unity)[32];
  SCALAR_LIST_FUNCTIONS(AS_MEMBER)
  POINT_LIST_FUNCTIONS(AS_MEMBER)
} core_build;
