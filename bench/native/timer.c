/* Times pairkit for main.ts, in the protocol of timers.ts. The contender is a back end, or
 * "usual" for the context that is opened without naming one. */
#include <pairkit.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "builds.h"
#include "timer.h"

#define AS_DECLARATION(name, ...) inner_operations pairkit_##name##_inner_operations;
#define AS_ROW(name, curve, number, backend, ...)                                                  \
  {curve, backend, pairkit_##name##_inner_operations},
BUILDS(AS_DECLARATION)

static const struct {
  const char *curve, *backend;
  inner_operations *inner;
} ROWS[] = {BUILDS(AS_ROW)};

/* 4096 additions, each waiting for the last, take as many cycles. The addend is a register, since
 * some processors fold chains of constants. */
static void addition_chain(void) {
  unsigned long sum = 0, addend = 1;
  __asm__("" : "+r"(addend));
  for (int round = 0; round < 64; round++) {
#pragma GCC unroll 64
    for (int i = 0; i < 64; i++) {
      sum += addend;
      __asm__ volatile("" : "+r"(sum));
    }
  }
}

void must(pairkit_status status) {
  if (status) fprintf(stderr, "%s\n", pairkit_status_text(status)), exit(1);
}

const operation *find_in(const operation *list, const char *name) {
  while (list->name && strcmp(list->name, name)) list++;
  return list->name ? list : NULL;
}

static const operation *find(const char *curve, const char *backend, const char *name) {
  static const operation clock = {"cycles_4096", addition_chain}, *lists[2];
  static size_t current = SIZE_MAX;
  const pairkit_context *context;
  if (!strcmp(name, clock.name)) return &clock;
  const char *named = strcmp(backend, "usual") ? backend : NULL;
  if (!strncmp(name, "list.", 5)) return list_operation(curve, named, name);
  if (!named || strchr(name, ':')) return call_operation(curve, named, name);
  if (pairkit_open(&context, curve, backend)) return NULL;
  size_t row = 0;
  while (strcmp(ROWS[row].curve, curve) || strcmp(ROWS[row].backend, backend)) row++;
  if (row != current) {
    current = row;
    lists[0] = public_operations(curve, backend);
    lists[1] = ROWS[row].inner();
  }
  const operation *found = find_in(lists[0], name);
  return found ? found : find_in(lists[1], name);
}

static long long nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(void) {
  const char *known, *runnable;
  for (size_t c = 0; (known = pairkit_curve_at(c)); c++) {
    for (size_t b = 0; (runnable = pairkit_backend_at(known, b)); b++) {
      printf("%s/%s ", known, runnable);
    }
    printf("%s/usual ", known);
  }
  puts("");
  char curve[32], backend[32], name[64];
  for (long count;
       !fflush(stdout) && scanf("%31s%31s%63s%ld", curve, backend, name, &count) == 4;) {
    const operation *timed = find(curve, backend, name);
    if (!timed) return fprintf(stderr, "no operation %s on %s\n", name, curve), 1;
    const long long start = nanoseconds();
    while (count--) timed->run();
    printf("%lld\n", nanoseconds() - start);
  }
  return 0;
}
