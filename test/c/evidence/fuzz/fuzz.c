/* libFuzzer's entry points. With --write-seeds=FOLDER a target writes its seed corpus and ends. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

unsigned take(input *in, size_t choices) {
  if (!in->length) return 0;
  in->length--;
  return (unsigned)(*in->bytes++ % choices);
}

uint8_t *take_bytes(input *in, size_t length) {
  uint8_t *bytes = new_array(length, 1);
  for (size_t i = 0; i < length; i++) bytes[i] = (uint8_t)take(in, 256);
  return bytes;
}

static const char *seed_folder;

void write_seed(const uint8_t *head, size_t head_length, const uint8_t *rest, size_t rest_length) {
  static int count;
  char path[FILENAME_MAX];
  snprintf(path, sizeof path, "%s/seed-%d", seed_folder, count++);
  FILE *file = fopen(path, "wb");
  CHECK(file && fwrite(head, 1, head_length, file) == head_length);
  CHECK(fwrite(rest, 1, rest_length, file) == rest_length && !fclose(file));
}

/* CHECK ends in _Exit, which the linker sends here: libFuzzer saves the input only on a signal. */
_Noreturn void __wrap__Exit(int status) {
  (void)status;
  abort();
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
  static const char option[] = "--write-seeds=";
  if (*count != 2 || strncmp((*arguments)[1], option, strlen(option))) return 0;
  seed_folder = (*arguments)[1] + strlen(option);
  write_seeds();
  exit(0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  fuzz(&(input){bytes, length});
  return 0;
}
