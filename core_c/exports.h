/* How a unit of the core names the functions that others link to, and the types that they take. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "include/pairkit_enums.h"

/* A WebAssembly module exports each function under its name without the prefix. */
#ifdef __wasm__
#define PAIRKIT_API(name) __attribute__((export_name(#name))) pairkit_##name
#elif defined(PAIRKIT_BUILD)
/* Builds that are linked together each have a name, such as bn254_avx2. */
#define PAIRKIT_JOIN(build, name) pairkit_##build##_##name
#define PAIRKIT_NAME_IN(build, name) PAIRKIT_JOIN(build, name)
#define PAIRKIT_API(name) PAIRKIT_NAME_IN(PAIRKIT_BUILD, name)
#else
#define PAIRKIT_API(name) pairkit_##name
#endif
