/* Runs each operation on two sets of secrets, and requires that both leave the same bytes on the
 * stack and in freed memory. So no trace is left, whatever its representation. */
#include <stdio.h>
#include <string.h>
#include <ucontext.h>

#include "operations.h"

typedef struct {
  _Alignas(64) uint8_t heap[1 << 22], stack[PAIRKIT_STACK_BYTES];
  size_t heap_used;
} remains;

static remains current;

/* The linker sends the library's allocations here, so that both runs get the same addresses. */
void *__wrap_aligned_alloc(size_t alignment, size_t size) {
  CHECK(alignment <= 64 && size % 64 == 0 && size <= sizeof current.heap - current.heap_used);
  current.heap_used += size;
  return current.heap + current.heap_used - size;
}

void __wrap_free(void *block) { (void)block; }

static void (*pending)(pairkit_group);
static pairkit_group pending_group;
static void run_pending(void) { pending(pending_group); }

static bool leaves_a_trace(void (*run)(pairkit_group), pairkit_group group,
                           const secret_inputs sets[2]) {
  static remains first;
  static ucontext_t start, task, caller;
  pending = run;
  pending_group = group;
  /* Once before, since the first call through the dynamic linker uses the stack too. */
  current.heap_used = 0;
  run_pending();
  /* Both runs start with the same registers, some of which the operation saves on the stack. */
  CHECK(!getcontext(&start));
  for (int k = 0; k < 2; k++) {
    first = current;
    secrets = sets[k];
    memset(&current, 0, sizeof current);
    task = start;
    task.uc_stack = (stack_t){.ss_sp = current.stack, .ss_size = sizeof current.stack};
    task.uc_link = &caller;
    makecontext(&task, run_pending, 0);
    CHECK(!swapcontext(&caller, &task));
  }
  size_t depth = sizeof first.stack;
  for (size_t i = 0; depth && first.stack[i] == current.stack[i]; i++) depth--;
  if (depth) printf("a trace lies %zu bytes down the stack\n", depth);
  return depth || memcmp(first.heap, current.heap, sizeof first.heap);
}

void test_subject(void) {
  static secret_inputs sets[2];
  for (size_t k = 0; k < 2; k++) choose_secrets(k), sets[k] = secrets;
  for (const secret_operation *o = OPERATIONS; o < OPERATIONS + OPERATION_COUNT; o++) {
    if (o->on_lists && !has_lists()) continue;
    FOR_GROUPS_UP_TO(group, o->last_group) {
      describe_case("%s in group %d, %s with %s", o->name, group, curve, pairkit_backend(context));
      CHECK(o->core_only || !leaves_a_trace(o->run, group, sets));
    }
  }
  describe_case("the control");
  CHECK(leaves_a_trace(leaky_multiply, PAIRKIT_G1, sets));
}
