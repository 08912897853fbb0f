/* Products of two lists of scalars, item by item, on a processor with AVX-512 IFMA. */
#pragma once

#include "../kernels/ifma/barrett.h"
#include "packed_scalars.h"

#ifdef HAS_BARRETT_PRODUCT
static void multiply_once(uint8_t *out, const uint8_t *a, const uint8_t *b, size_t count,
                          bool b_is_lone) {
  enum { VALUES = 4, ITEMS = VALUES * VALUE_ITEMS, VALUE_BYTES = VALUE_ITEMS * SCALAR_BYTES };
  size_t room[VALUE_ITEMS];
  barrett_state steps[VALUES];
  lane_bits x[4], y[4] = {0};
  if (b_is_lone) words_of_scalars(y, b, places_in_a_row(room, 1));
  for (size_t done = 0; done < count; done += ITEMS) {
    const int items = count - done < ITEMS ? (int)(count - done) : ITEMS;
    const int values = (items + VALUE_ITEMS - 1) / VALUE_ITEMS;
    const size_t start = done * SCALAR_BYTES;
    ROLLED(v, values) {
      const size_t *at = places_in_a_row(room, items - v * VALUE_ITEMS);
      words_of_scalars(x, a + start + v * VALUE_BYTES, at);
      if (!b_is_lone) words_of_scalars(y, b + start + v * VALUE_BYTES, at);
      barrett_multiply(steps + v, x, y);
    }
    ROLLED(v, values) barrett_divide(steps + v);
    ROLLED(v, values) {
      barrett_finish(x, steps + v);
      const size_t *at = places_in_a_row(room, items - v * VALUE_ITEMS);
      scalars_of_words(out + start + v * VALUE_BYTES, at, x);
    }
  }
}
#endif
