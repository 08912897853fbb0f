/* The map to the curve lands in the group, also from its exceptional inputs. */
#include <string.h>

#include "subject.h"

static value map(pairkit_group group, const uint8_t *uniform, size_t length) {
  value point, checked;
  OK(pairkit_map_to_curve(context, &point, group, uniform, length));
  OK(decode(&checked, group, PAIRKIT_COORDINATES, encode(point, group, PAIRKIT_COORDINATES)));
  return point;
}

static void two_elements_give_the_sum_of_their_images(void) {
  enum { RANDOM, EQUAL, ZERO, ONE, LARGEST, KINDS };
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    const size_t size = pairkit_uniform_size(context, group);
    for (int kind = RANDOM; kind < KINDS; kind++) {
      uint8_t uniform[512];
      describe_case("group %d, kind %d", group, kind);
      random_bytes(uniform, 2 * size);
      if (kind == EQUAL) memcpy(uniform, uniform + size, size);
      if (kind >= ZERO) memset(uniform, kind == LARGEST ? 0xff : 0, size);
      if (kind == ONE) uniform[pairkit_uniform_size(context, PAIRKIT_G1) - 1] = 1;
      const value first = map(group, uniform, size), second = map(group, uniform + size, size);
      CHECK(same(first, second) == (kind == EQUAL) && !same(second, identity(group)));
      CHECK(same(map(group, uniform, 2 * size), plus(first, second)));
    }
  }
}

void test_hashing(void) { RUN(two_elements_give_the_sum_of_their_images); }
