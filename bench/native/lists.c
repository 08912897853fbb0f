/* The scalars and the packed lists. An operation is named list.CALL:SIZE. */
#include <pairkit_lists.h>
#include <stdio.h>
#include <stdlib.h>

#include "timer.h"

enum { SCALAR = 32, TABLE_BYTES = 16 << 20 };

static const pairkit_context *context;
static size_t length;
static uint8_t *scalars, *results;
static pairkit_point_list *lists[3]; /* G1, G2, and G1 with a table */
static pairkit_value sum;

static void fr_multiply(void) {
  must(pairkit_scalar_multiply(context, results, scalars, scalars, SCALAR));
}
static void fr_invert(void) { must(pairkit_scalar_invert(context, results, scalars, SCALAR)); }
static void multiply(void) {
  must(pairkit_scalar_list_multiply(context, results, scalars, length, scalars, length));
}
static void invert(void) { must(pairkit_scalar_list_invert(context, results, scalars, length)); }
static void fft(void) { must(pairkit_scalar_list_fft(context, results, results, length, NULL)); }
static void msm(int list) {
  must(pairkit_point_list_msm(context, &sum, lists[list], scalars, length));
}
static void g1_msm(void) { msm(0); }
static void g2_msm(void) { msm(1); }
static void g1_msm_precomputed(void) { msm(2); }

/* Distinct points: the multiples of a random one. */
static void make_points(pairkit_group group, size_t count) {
  pairkit_value *points = calloc(count, sizeof *points);
  if (!points) must(PAIRKIT_OUT_OF_MEMORY);
  must(pairkit_generator(context, points, group));
  must(pairkit_multiply(context, points, points, scalars, SCALAR));
  for (size_t k = 1; k < count; k++) must(pairkit_add(context, points + k, points + k - 1, points));
  must(pairkit_point_list_from_values(context, lists + group, group, points, count));
  free(points);
}

static void make_scalars(void) {
  for (int k = 0; k < 3; k++) pairkit_free_point_list(lists[k]), lists[k] = NULL;
  free(scalars);
  if (!(scalars = calloc(2, length))) must(PAIRKIT_OUT_OF_MEMORY);
  results = scalars + length;
  for (size_t i = 0; i < 2 * length; i++) scalars[i] = (uint8_t)rand();
  for (uint8_t *k = scalars; k < results + length; k += SCALAR)
    must(pairkit_scalar_reduce(context, k, SCALAR, k, SCALAR));
}

const operation *list_operation(const char *curve, const char *backend, const char *name) {
#define NAMED(name)                                                                                \
  { #name, name }
  static const operation operations[] = {
      NAMED(fr_multiply), NAMED(fr_invert), NAMED(multiply),           NAMED(invert), NAMED(fft),
      NAMED(g1_msm),      NAMED(g2_msm),    NAMED(g1_msm_precomputed), {NULL, NULL}};
  const pairkit_context *old_context = context;
  char call[32];
  size_t count;
  if (sscanf(name, "list.%31[a-z12_]:%zu", call, &count) != 2 || !count) return NULL;
  must(pairkit_open(&context, curve, backend));
  if (context != old_context || length != count * SCALAR) length = count * SCALAR, make_scalars();
  const operation *found = find_in(operations, call);
  if (!found || call[0] != 'g') return found;
  const pairkit_group group = found->run == g2_msm ? PAIRKIT_G2 : PAIRKIT_G1;
  if (!lists[group]) make_points(group, count);
  if (found->run == g1_msm_precomputed && !lists[2])
    must(pairkit_point_list_precompute(context, lists + 2, lists[0], TABLE_BYTES));
  return found;
}
