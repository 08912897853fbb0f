/* Sums and multi-scalar multiplication, against one addition at a time. */
#include <stdlib.h>
#include <string.h>

#include "subject.h"

enum { POOL = 12 };

/* Terms come from a small pool of points and one of scalars, so buckets meet P + P and P - P. */
static void check_sizes(pairkit_group group, const size_t *sizes, size_t size_count) {
  value pool[POOL] = {identity(group), generator(group)}, multiples[POOL][POOL];
  scalar factors[POOL] = {small_scalar(0), small_scalar(1)};
  for (int i = 2; i < POOL; i++) {
    pool[i] = i % 2 ? negative(pool[i - 1]) : random_value(group);
    factors[i] = random_scalar();
  }
  memset(factors[2].byte, 0xff, scalar_size);
  for (int i = 0; i < POOL * POOL; i++) {
    multiples[i / POOL][i % POOL] = times(pool[i / POOL], factors[i % POOL]);
  }

  for (const size_t *count = sizes; count < sizes + size_count; count++) {
    value *points = new_array(*count, sizeof *points), r;
    uint8_t *scalars = new_array(*count, scalar_size);
    value sum = identity(group), weighted = sum;
    describe_case("group %d, %zu points", group, *count);
    for (size_t k = 0; k < *count; k++) {
      const size_t point = random_word() % POOL, factor = random_word() % POOL;
      points[k] = pool[point];
      memcpy(scalars + k * scalar_size, factors[factor].byte, scalar_size);
      sum = plus(sum, points[k]);
      weighted = plus(weighted, multiples[point][factor]);
    }
    OK(pairkit_sum(context, &r, group, points, *count));
    CHECK(same(r, sum));
    OK(pairkit_msm_vartime(context, &r, group, points, *count, scalars, *count * scalar_size));
    CHECK(same(r, weighted));
    if (*count <= 8 || *count == 33 || (*count == 500 && is_first_subject())) {
      OK(pairkit_msm_secret(context, &r, group, points, *count, scalars, *count * scalar_size));
      CHECK(same(r, weighted));
    }
    free(points);
    free(scalars);
  }
}

static void many_sizes(void) {
  static const size_t sizes[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 31, 32, 33, 65, 127, 128, 129, 500};
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) check_sizes(group, sizes, LENGTH(sizes));
}

/* The rounds are the same code for every curve and back end, so one of them is enough. */
static void more_points_than_the_core_takes(void) {
  check_sizes(PAIRKIT_G1, &(size_t){(1 << 16) + 9}, 1);
}

void test_sums(void) {
  RUN(many_sizes);
  if (is_first_subject()) RUN(more_points_than_the_core_takes);
}
