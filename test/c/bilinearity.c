/* The test of Naehrig, Niederhagen and Schwabe: for random a and b, e([a]P, [b]Q) = e([b]P, [a]Q) =
 * e(P, Q)^(ab), and that is not 1. Exits with status 1 at the first mismatch. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "subject.h"

static bool parse_number(uint64_t *out, const char *text) {
  char *end;
  errno = 0;
  *out = strtoull(text, &end, 10);
  return *text >= '0' && *text <= '9' && !*end && !errno;
}

static void check_one_case(void) {
  const scalar a = random_scalar(), b = random_scalar();
  const value p = generator(PAIRKIT_G1), q = generator(PAIRKIT_G2);
  const value e = pairing(times(p, a), times(q, b));
  CHECK(same(e, pairing(times(p, b), times(q, a))));
  CHECK(same(e, times(times(generator(PAIRKIT_GT), a), b)));
  CHECK(!same(e, identity(PAIRKIT_GT)));
}

int main(int count, char **arguments) {
  uint64_t cases, seed = 1;
  if (count < 2 || count > 5 || !parse_number(&cases, arguments[1]) ||
      (count > 2 && !parse_number(&seed, arguments[2]))) {
    fprintf(stderr, "usage: bilinearity COUNT [SEED [CURVE [BACKEND]]]\n");
    return 2;
  }
  const char *name = count > 3 ? arguments[3] : "bn256", *backend = count > 4 ? arguments[4] : NULL;
  const pairkit_status status = pairkit_open(&context, name, backend);
  if (status) return fprintf(stderr, "bilinearity: %s\n", pairkit_status_text(status)), 2;
  open_subject(name, backend);
  random_seed(seed);
  for (uint64_t k = 0; k < cases; k++) {
    describe_case("case %" PRIu64 " of seed %" PRIu64, k, seed);
    check_one_case();
  }
  printf("%" PRIu64 " cases of seed %" PRIu64 " hold on %s with %s\n", cases, seed, curve,
         pairkit_backend(context));
  return 0;
}
