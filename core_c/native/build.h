/* One build of the core, for one curve and one back end, as a table of its functions. */
#pragma once

#include "pairkit.h"

/* Outside a build, api.h's declarations only lend their types to the table. */
#ifndef PAIRKIT_BUILD
#define PAIRKIT_BUILD any
#endif
#include "../api.h"

/* clang-format off */
#define CORE_FUNCTIONS(X) \
  X(value_size) X(identity) X(generator) X(is_identity) X(equals) \
  X(add) X(subtract) X(negate) X(double) X(multiply) X(multiply_vartime) \
  X(scalar_is_secret_key) X(scalar_reduce) X(scalar_polynomial) \
  X(sum) X(msm_workspace_size) X(msm_vartime) X(map_to_curve) \
  X(encoded_size) X(encode) X(decode) \
  X(prepared_size) X(prepare) X(miller_loop) X(final_exponentiate) X(pairing_each) X(tate_pairing)
/* clang-format on */

/* The prefix is needed because `double` is a keyword. */
#define AS_MEMBER(name) __typeof__(PAIRKIT_API(name)) *core_##name;

typedef struct {
  size_t scalar_size, uniform_size, duo_size;
  CORE_FUNCTIONS(AS_MEMBER)
} core_build;
