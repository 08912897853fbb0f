/* What the arena in src_ts/raw needs from any module. */
#pragma once

#include "../core_c/api.h"
#include "../core_c/compiler.h"

/* Set by the linker. The stack comes first in memory, so that an overflow traps. */
extern uint8_t __heap_base, __stack_low, __stack_high;

/* From here to the end of memory, everything belongs to the caller. */
uintptr_t PAIRKIT_API(arena_start)(void) { return ((uintptr_t)&__heap_base + 15) / 16 * 16; }

/* Called between operations, when nothing on the stack is alive. */
void PAIRKIT_API(wipe_stack)(void) {
  void *low = (void *)opaque_address(&__stack_low);
  __builtin_memset(low, 0, (uintptr_t)&__stack_high - (uintptr_t)low);
}
