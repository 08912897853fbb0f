#include "contexts.h"

#include <string.h>

const pairkit_context *reference;
number order;

size_t curve_count(void) {
  size_t count = 0;
  while (pairkit_curve_at(count)) count++;
  return count;
}

/* The library does not export r, but r - 1 is the largest scalar that reduction leaves alone. */
static number find_order(void) {
  scalar largest = {{0}}, reduced;
  for (size_t bit = 0; bit < 8 * scalar_size; bit++) {
    scalar larger = largest;
    larger.byte[bit / 8] |= 0x80 >> bit % 8;
    OK(pairkit_scalar_reduce(reference, reduced.byte, scalar_size, larger.byte, scalar_size));
    if (!memcmp(reduced.byte, larger.byte, scalar_size)) largest = larger;
  }
  largest.byte[scalar_size - 1] |= 1;
  return number_from_bytes(largest.byte, scalar_size);
}

void choose_context(size_t curve_index, size_t backend_index) {
  static number orders[256];
  curve = pairkit_curve_at(curve_index);
  OK(pairkit_open(&context, curve, pairkit_backend_at(curve, backend_index)));
  OK(pairkit_open(&reference, curve, "mont64"));
  scalar_size = pairkit_scalar_size(context);
  if (!number_bit(orders[curve_index], 0)) orders[curve_index] = find_order();
  order = orders[curve_index];
  describe_case("%s with %s", curve, pairkit_backend(context));
}

void take_context(input *in) {
  const size_t curve_index = take(in, curve_count());
  size_t backends = 0;
  while (pairkit_backend_at(pairkit_curve_at(curve_index), backends)) backends++;
  choose_context(curve_index, take(in, backends + 1));
}

void multiply_slowly(pairkit_group group, void *stored, number k) {
  const core_build *build = reference->build;
  value r;
  build->core_identity(group, r.private_data);
  for (int bit = 8 * (int)scalar_size - 1; bit >= 0; bit--) {
    build->core_add(group, r.private_data, r.private_data, r.private_data);
    if (number_bit(k, bit)) build->core_add(group, r.private_data, r.private_data, stored);
  }
  memcpy(stored, r.private_data, build->core_value_size(group));
}
