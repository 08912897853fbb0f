/* Every table of api.h that this build has, for programs that go through them all. */
#pragma once

#include "api.h"

static const pairkit_insecure_setting *const PAIRKIT_INSECURE_TABLES[] = {
    &pairkit_insecure_k2_1536,
    &pairkit_insecure_k4_1223,
    &pairkit_insecure_k6_509,
    &pairkit_insecure_k12_439,
    &pairkit_insecure_k12_367,
#ifdef PAIRKIT_INSECURE_HAS_CARRYLESS
    &pairkit_insecure_k4_1223_carryless,
    &pairkit_insecure_k12_439_carryless,
    &pairkit_insecure_k12_367_carryless,
#endif
};
