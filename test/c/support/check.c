#include "check.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static _Thread_local char current_case[200];
static _Thread_local uint64_t random_state;

void fail(const char *file, int line, const char *condition) {
  fflush(stdout);
  fprintf(stderr, "%s:%d: failed: %s\n%s\n", file, line, condition, current_case);
  _Exit(1);
}

void describe_case(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(current_case, sizeof current_case, format, arguments);
  va_end(arguments);
}

void skip(const char *reason) {
  printf("Skipped: %s\n", reason);
  exit(77);
}

void start_test(const char *name) {
  printf("  %s\n", name);
  fflush(stdout);
  current_case[0] = 0;
  random_seed(1);
}

void *new_array(size_t count, size_t size) {
  void *array = calloc(count ? count : 1, size);
  CHECK(array);
  return array;
}

void random_seed(uint64_t seed) { random_state = seed; }

/* SplitMix64 (Steele, Lea and Flood). */
uint64_t random_word(void) {
  uint64_t z = random_state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return z ^ z >> 31;
}

void random_bytes(uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) bytes[i] = (uint8_t)random_word();
}
