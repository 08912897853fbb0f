/* As curve.c in this folder, for the lists of scalars. */
#include <stdlib.h>

#include "lists/scalars.c"

enum { ITEMS = 64 };

int main(void) {
  static uint8_t list[ITEMS * SCALAR_BYTES], spare[ITEMS * SCALAR_BYTES], x[SCALAR_BYTES] = {0, 1};
  static const uint32_t places[ITEMS];
  void *workspace = aligned_alloc(64, pairkit_scalar_list_workspace_size(ITEMS));
  pairkit_scalar_list_swap_bytes(list, 1);
  for (size_t count = ITEMS - 3; count <= ITEMS; count++) {
    pairkit_scalar_list_times_powers(list, NULL, count, x, x);
    pairkit_scalar_list_times_powers(list, list, count, x, x);
    pairkit_scalar_list_add(list, list, x, count, true);
    pairkit_scalar_list_subtract(list, list, spare, count, false);
    pairkit_scalar_list_multiply(list, list, list, count, false);
    pairkit_scalar_list_evaluate(x, list, count, x);
    pairkit_scalar_list_add_products(spare, list, places, places, list, count);
    pairkit_scalar_list_invert(spare, spare, count, workspace);
  }
  pairkit_scalar_list_evaluate_values(x, list, ITEMS, x, x, x);
  for (uint32_t bits = 0; 1u << bits <= ITEMS; bits++) {
    pairkit_scalar_list_fft(list, spare, bits, 1, x, bits % 2 ? x : NULL, workspace);
  }
  return pairkit_scalar_list_find_unreduced(list, ITEMS) != ITEMS;
}
