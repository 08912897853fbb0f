/* A WebAssembly module: one unit of the core, which build.ts names, and what the loader needs. */
#include UNIT

#include "memory.h"

#ifdef KERNEL_FUSED
/* Lets the loader find out whether this engine's relaxed multiply-adds round once. It is the mean
 * of the plain one and the negated one. */
double PAIRKIT_API(multiply_add)(double a, double b, double c) {
  const lanes y = lanes_of(b, b), z = lanes_of(c, c);
  return (lanes_fused(lanes_of(a, a), y, z) + lanes_fused_negated(lanes_of(-a, -a), y, z))[0] / 2;
}
#endif
