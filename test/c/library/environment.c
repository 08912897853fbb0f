/* Results depend on the inputs alone: not on the back end, the rounding mode or other threads. */
#include <fenv.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "transcript.h"

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

enum { SEEDS = 3 };
/* From the default context, so every back end must agree with every other. */
static uint64_t expected[SEEDS];

static void run_the_default_context(void) {
  const pairkit_context *usual;
  OK(pairkit_open(&usual, curve, NULL));
  CHECK(!strcmp(pairkit_backend(usual), pairkit_backend_at(curve, 0)));
  for (uint64_t seed = 0; seed < SEEDS; seed++) expected[seed] = transcript(usual, seed);
  CHECK(expected[0] != expected[1]);
}

static void rounding_modes(void) {
  static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
  for (size_t k = 0; k < LENGTH(modes); k++) {
    describe_case("mode %zu", k);
    CHECK(!fesetround(modes[k]));
    CHECK(transcript(context, k % SEEDS) == expected[k % SEEDS] && fegetround() == modes[k]);
  }
}

#ifdef __x86_64__
/* Vector code sets this register directly, which glibc's fegetround does not see. */
static void vector_control_register(void) {
  const unsigned usual = _mm_getcsr();
  const unsigned odd = _MM_ROUND_UP | _MM_FLUSH_ZERO_ON; /* and every exception traps */
  _mm_setcsr(odd);
  const uint64_t result = transcript(context, 0);
  const unsigned after = _mm_getcsr();
  _mm_setcsr(usual);
  CHECK(result == expected[0] && after == odd);
}
#endif

static void *run_transcript(void *seed) {
  const size_t k = (size_t)((uint64_t *)seed - expected);
  CHECK(!fesetround(k % 2 ? FE_UPWARD : FE_TONEAREST));
  CHECK(transcript(context, k) == expected[k]);
  return NULL;
}

enum { STACK_ROOM = 4 * PAIRKIT_STACK_BYTES, PAINT = 0xa5 };

/* Each thread runs on a painted stack, which shows how much of it the library has used. */
static void threads_within_the_stated_stack(void) {
  pthread_t threads[SEEDS];
  uint8_t *stacks[SEEDS];
  for (size_t k = 0; k < SEEDS; k++) {
    pthread_attr_t attributes;
    CHECK(!posix_memalign((void **)(stacks + k), 1 << 16, STACK_ROOM));
    memset(stacks[k], PAINT, STACK_ROOM);
    CHECK(!pthread_attr_init(&attributes));
    CHECK(!pthread_attr_setstack(&attributes, stacks[k], STACK_ROOM));
    CHECK(!pthread_create(threads + k, &attributes, run_transcript, expected + k));
    pthread_attr_destroy(&attributes);
  }
  for (size_t k = 0; k < SEEDS; k++) {
    CHECK(!pthread_join(threads[k], NULL));
    size_t used = STACK_ROOM;
    while (stacks[k][STACK_ROOM - used] == PAINT) used--;
    if (k == 0) printf("    %zu KiB of stack, with the test's own\n", used / 1024);
    CHECK(used <= PAIRKIT_STACK_BYTES);
    free(stacks[k]);
  }
}

void test_environment(void) {
  if (!expected[0]) RUN(run_the_default_context);
  RUN(rounding_modes);
#ifdef __x86_64__
  RUN(vector_control_register);
#endif
  RUN(threads_within_the_stated_stack);
}
