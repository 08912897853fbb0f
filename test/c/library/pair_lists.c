/* Products and pairing_each against single pairings. */
#include <stdlib.h>

#include "subject.h"

/* Point 0 is infinity, and point 2 is the negative of point 1. */
enum { POOL = 5 };

typedef struct {
  value p[POOL], q[POOL], e[POOL][POOL];
  pairkit_prepared *prepared[POOL];
} pool;

static pool points;

static void fill_pool(void) {
  for (int i = 0; i < POOL; i++) {
    FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
      value *row = group == PAIRKIT_G1 ? points.p : points.q;
      row[i] = i == 0 ? identity(group) : i == 2 ? negative(row[1]) : random_value(group);
    }
    points.prepared[i] = prepare(points.q[i]);
  }
  for (int i = 0; i < POOL; i++) {
    for (int j = 0; j < POOL; j++) {
      points.e[i][j] = pairing(points.p[i], points.q[j]);
      CHECK(same(points.e[i][j], identity(PAIRKIT_GT)) == (!i || !j));
    }
  }
}

typedef struct {
  size_t p, q;
  bool prepared;
} slot;

static slot finite_slot(bool prepared) {
  const size_t p = 1 + random_word() % (POOL - 1);
  return (slot){p, 1 + random_word() % (POOL - 1), prepared};
}

static void check_list(const slot *slots, size_t count) {
  pairkit_point_pair *pairs = new_array(count, sizeof *pairs);
  value *each = new_array(count, sizeof *each), expected = identity(PAIRKIT_GT);
  for (size_t k = 0; k < count; k++) {
    pairs[k].g1 = points.p + slots[k].p;
    if (slots[k].prepared) pairs[k].prepared = points.prepared[slots[k].q];
    else pairs[k].g2 = points.q + slots[k].q;
  }
  OK(pairkit_pairing_each(context, each, pairs, count));
  for (size_t k = 0; k < count; k++) {
    CHECK(same(each[k], points.e[slots[k].p][slots[k].q]));
    expected = plus(expected, each[k]);
  }
  CHECK(same(product(pairs, count), expected));
  free(pairs);
  free(each);
}

/* Around the vector widths, the crossovers to affine steps, and the batches of 20, 32 and 40. */
static void many_sizes(void) {
  static const size_t sizes[] = {0, 1, 2, 3, 4, 5, 6, 7, 11, 12, 16, 21, 33, 43};
  slot slots[43];
  for (size_t i = 0; i < LENGTH(sizes); i++) {
    describe_case("%zu pairs", sizes[i]);
    for (size_t k = 0; k < sizes[i]; k++) slots[k] = finite_slot(false);
    check_list(slots, sizes[i]);
  }
}

static void an_odd_pair_in_each_slot(void) {
  static const slot odd[] = {
      {0, 1, false}, {1, 0, false}, {0, 1, true}, {1, 0, true}, {3, 4, true}};
  slot slots[5];
  for (size_t i = 0; i < LENGTH(odd) * LENGTH(slots); i++) {
    describe_case("odd pair %zu in slot %zu", i / LENGTH(slots), i % LENGTH(slots));
    for (size_t k = 0; k < LENGTH(slots); k++) slots[k] = finite_slot(false);
    slots[i % LENGTH(slots)] = odd[i / LENGTH(slots)];
    check_list(slots, LENGTH(slots));
  }
}

static void check_mixture(size_t count, unsigned prepared_percent) {
  slot *slots = new_array(count, sizeof *slots);
  describe_case("%zu pairs, %u%% prepared", count, prepared_percent);
  for (size_t k = 0; k < count; k++) {
    slots[k] = finite_slot(random_word() % 100 < prepared_percent);
    if (random_word() % 8 == 0) *(random_word() % 2 ? &slots[k].p : &slots[k].q) = 0;
  }
  check_list(slots, count);
  free(slots);
}

static void mixtures(void) {
  check_mixture(40, 20); /* affine steps beside prepared lines */
  check_mixture(40, 100);
  if (is_first_subject()) check_mixture(1000, 30); /* several rounds of the core */
}

/* The easy part of the final exponentiation then gives 1, where decompression divides by zero. */
static void products_that_are_one(void) {
  check_list((slot[]){{1, 1, false}, {1, 2, false}}, 2);
  check_list((slot[]){{1, 1, true}, {2, 1, false}}, 2);
  check_list((slot[]){{0, 1, false}, {1, 0, true}, {0, 0, false}, {0, 0, true}}, 4);
  check_list((slot[]){{1, 3, false}, {0, 3, false}, {2, 3, false}, {0, 0, false}}, 4);
  bool is_one = false;
  OK(pairkit_pairing_check(context, &is_one, NULL, 0));
  CHECK(is_one);
}

static void miller_products_combine(void) {
  const pairkit_point_pair pairs[] = {{points.p + 1, points.q + 3, NULL},
                                      {points.p + 4, NULL, points.prepared[1]}};
  value total = identity(PAIRKIT_MILLER_PRODUCT), part;
  for (size_t k = 0; k < LENGTH(pairs); k++) {
    OK(pairkit_miller_loop(context, &part, pairs + k, 1));
    const encoding sent = encode(part, PAIRKIT_MILLER_PRODUCT, PAIRKIT_TOWER);
    OK(decode(&part, PAIRKIT_MILLER_PRODUCT, PAIRKIT_TOWER, sent));
    total = plus(total, part);
  }
  OK(pairkit_final_exponentiate(context, &total, &total));
  CHECK(same(total, plus(points.e[1][3], points.e[4][1])));
}

static void tate_pairing_with_infinity(void) {
  for (int k = 0; k < 4; k++) {
    value e;
    OK(pairkit_tate_pairing(context, &e, points.p + k / 2, points.q + k % 2));
    CHECK(same(e, identity(PAIRKIT_GT)) == (k < 3));
  }
}

void test_pair_lists(void) {
  RUN(fill_pool);
  RUN(many_sizes);
  RUN(an_odd_pair_in_each_slot);
  RUN(mixtures);
  RUN(products_that_are_one);
  RUN(miller_products_combine);
  RUN(tate_pairing_with_infinity);
  for (int i = 0; i < POOL; i++) pairkit_free_prepared(points.prepared[i]);
}
