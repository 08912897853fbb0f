/* What a WebAssembly module exports beside the functions of core_c/api.h. */
#include "../core_c/curve.c"

/* Set by the linker. The stack comes first in memory, so that an overflow traps. */
extern uint8_t __heap_base, __stack_low, __stack_high;

/* From here to the end of memory, everything belongs to the caller. */
uintptr_t PAIRKIT_API(arena_start)(void) { return ((uintptr_t)&__heap_base + 15) / 16 * 16; }

/* Called between operations, when nothing on the stack is alive. */
void PAIRKIT_API(wipe_stack)(void) {
  void *low = (void *)opaque_address(&__stack_low);
  __builtin_memset(low, 0, (uintptr_t)&__stack_high - (uintptr_t)low);
}

#ifdef KERNEL_FUSED
/* Lets the loader find out whether this engine's relaxed multiply-add rounds once. */
double PAIRKIT_API(multiply_add)(double a, double b, double c) {
  return lanes_fused(lanes_of(a, a), lanes_of(b, b), lanes_of(c, c))[0];
}
#endif
