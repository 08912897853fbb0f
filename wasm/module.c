/* A WebAssembly module: one unit of the core, which build.ts names, and what the loader needs. */
#include UNIT

#include "memory.h"

#ifdef KERNEL_FUSED
/* Lets the loader find out whether this engine's relaxed multiply-add rounds once. */
double PAIRKIT_API(multiply_add)(double a, double b, double c) {
  return lanes_fused(lanes_of(a, a), lanes_of(b, b), lanes_of(c, c))[0];
}
#endif
