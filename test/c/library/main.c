/* Runs one suite on one curve, with each back end that this processor has. */
#include <stdio.h>
#include <string.h>

#include "subject.h"

/* CMake defines SUITES(X) from its list of them. */
#include "suites.h"

#define AS_DECLARATION(name) void test_##name(void);
#define AS_ENTRY(name) {#name, test_##name},
SUITES(AS_DECLARATION)

static const struct {
  const char *name;
  void (*run)(void);
} suites[] = {SUITES(AS_ENTRY)};

int main(int count, char **arguments) {
  for (size_t s = 0; count == 3 && s < LENGTH(suites); s++) {
    if (strcmp(arguments[1], suites[s].name)) continue;
    CHECK(pairkit_backend_at(arguments[2], 0));
    const char *backend;
    for (size_t k = 0; (backend = pairkit_backend_at(arguments[2], k)); k++) {
      printf("%s\n", backend);
      open_subject(arguments[2], backend);
      suites[s].run();
    }
    return 0;
  }
  fprintf(stderr, "usage: library_tests SUITE CURVE\n");
  return 2;
}
