/* Prints a hash of the limbs that each claim leaves, from inputs at their bounds. The proof runs on
 * one pair of lanes; it holds for a wider vector if that computes the very same limbs. */
#include <inttypes.h>
#include <stdio.h>

#include "check.h"
#include "proof/claims.h"

enum { ROUNDS = 8 };

static lane *lane_at(values *v, int k, int index, int side) {
  return (lane *)(v->c + k) + 2 * SIDES * (index / 2) + 2 * side + index % 2;
}

static void fill(values *v) {
  *v = (values){0};
  for (int k = 0; k < COUNT(v->c); k++) {
    for (int i = 0; i < 2 * LIMBS; i++) {
      const double at_bound = (random_word() % 2 ? 1 : -1) * reduced_bound(i / 2);
      const double near_it = at_bound - (at_bound > 0 ? 1 : -1) * (double)(random_word() % 2);
      for (int side = 0; side < SIDES; side++) *lane_at(v, k, i, side) = (lane)near_it;
    }
  }
}

static uint64_t hash_in(uint64_t hash, values *v) {
  for (int k = 0; k < COUNT(v->c); k++) {
    for (int i = 0; i < (int)(sizeof(duo) / sizeof(lane) / SIDES); i++) {
      const lane first = *lane_at(v, k, i, 0);
      for (int side = 1; side < SIDES; side++) CHECK(*lane_at(v, k, i, side) == first);
      if (i < 2 * LIMBS) hash = hash * 0x100000001b3 + (uint64_t)(int64_t)first;
      else CHECK(first == 0); /* padding, which duo_wide_add adds to real columns */
    }
  }
  return hash;
}

int main(void) {
  values *const all[] = {&a, &b, &r};
  for (int index = 0;; index++) {
    const char *name;
    uint64_t hash = 0;
    for (int round = 0; round < ROUNDS; round++) {
      for (int k = 0; k < COUNT(all); k++) fill(all[k]);
      if (!run_claim(index, &name)) return 0;
      for (int k = 0; k < COUNT(all); k++) hash = hash_in(hash, all[k]);
    }
    printf("%016" PRIx64 " %s\n", hash, name);
  }
}
