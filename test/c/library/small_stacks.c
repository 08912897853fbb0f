/* A call on too small a stack faults at the guard page, and writes nothing beyond it. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "transcript.h"

enum { NEIGHBOUR = PAIRKIT_STACK_BYTES, FAULTED = 9 };

static void leave(int signal) {
  (void)signal;
  _exit(FAULTED);
}

static void *use_library(void *unused) {
  (void)unused;
  static char handlers_stack[1 << 17];
  CHECK(!sigaltstack(&(stack_t){.ss_sp = handlers_stack, .ss_size = sizeof handlers_stack}, NULL));
  CHECK(
      !sigaction(SIGSEGV, &(struct sigaction){.sa_handler = leave, .sa_flags = SA_ONSTACK}, NULL));
  transcript(context, 0);
  _exit(0);
}

/* From the bottom up lie a neighbour's memory, one guard page and the stack. */
static bool faults_cleanly_with(size_t stack_bytes) {
  const size_t page = (size_t)sysconf(_SC_PAGESIZE), size = NEIGHBOUR + page + stack_bytes;
  uint8_t *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  CHECK(memory != MAP_FAILED && !mprotect(memory + NEIGHBOUR, page, PROT_NONE));
  for (size_t i = 0; i < NEIGHBOUR; i++) memory[i] = 0xa5; /* a wipe writes zeros */
  fflush(NULL);
  const pid_t child = fork();
  if (!child) {
    pthread_t thread;
    pthread_attr_t attributes;
    CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstack(&attributes, memory, size));
    CHECK(!pthread_create(&thread, &attributes, use_library, NULL) && !pthread_join(thread, NULL));
  }
  int status;
  CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status));
  CHECK(WEXITSTATUS(status) == 0 || WEXITSTATUS(status) == FAULTED);
  for (size_t i = 0; i < NEIGHBOUR; i++) CHECK(memory[i] == 0xa5);
  munmap(memory, size);
  return WEXITSTATUS(status) == FAULTED;
}

static void small_stacks_fault_cleanly(void) {
  int faults = 0;
  for (size_t kib = 64; kib <= 256; kib += 64) {
    describe_case("%zu KiB", kib);
    faults += faults_cleanly_with(kib * 1024);
  }
  CHECK(faults);
}

void test_small_stacks(void) { RUN(small_stacks_fault_cleanly); }
