/* A run through the whole interface on seeded inputs, with all its results in one number. */
#pragma once

#include "subject.h"

uint64_t transcript(const pairkit_context *c, uint64_t seed);
