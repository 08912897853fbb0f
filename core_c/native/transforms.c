/* FFTs of scalars and of points, and the order of their items. */
#include "lists.h"

typedef struct {
  uint32_t bits;
  uint8_t root[LIST_SCALAR], scale[LIST_SCALAR]; /* the scale is 1/n, for an inverse */
} plan;

static bool is_power_of_two(size_t count) { return count && !(count & (count - 1)); }

static plan plan_for(const core_build *build, size_t count, bool inverse) {
  plan p = {.bits = (uint32_t)__builtin_ctzl(count)};
  memcpy(p.root, build->roots_of_unity[p.bits], LIST_SCALAR);
  if (!inverse) return p;
  p.scale[LIST_SCALAR - 1 - p.bits / 8] = (uint8_t)(1 << p.bits % 8);
  build->core_scalar_invert(p.scale, p.scale);
  build->core_scalar_invert(p.root, p.root);
  return p;
}

static pairkit_status check_shift(const pairkit_context *context, const uint8_t *shift) {
  if (!shift) return PAIRKIT_OK;
  const bool is_unit = context->build->core_scalar_is_secret_key(shift);
  return is_unit ? PAIRKIT_OK : PAIRKIT_OUT_OF_RANGE;
}

static pairkit_status transform_scalars(const pairkit_context *context, uint8_t *out,
                                        const uint8_t *a, size_t length, const uint8_t *shift,
                                        bool inverse) {
  RETURN_IF_BAD(check_scalar_lists(context, out, a, length));
  const core_build *build = context->build;
  const size_t count = length / LIST_SCALAR, room = build->core_scalar_list_workspace_size(count);
  if (!is_power_of_two(count)) return PAIRKIT_BAD_LENGTH;
  RETURN_IF_BAD(check_shift(context, shift));
  uint8_t *workspace = allocate(1, room + length);
  if (!workspace) return PAIRKIT_OUT_OF_MEMORY;

  const plan p = plan_for(build, count, inverse);
  uint8_t power[LIST_SCALAR] = {[LIST_SCALAR - 1] = 1}, ratio[LIST_SCALAR];
  if (shift && inverse) build->core_scalar_invert(ratio, shift);
  if (shift && !inverse) build->core_scalar_list_times_powers(out, a, count, power, shift);
  else if (out != a) memcpy(out, a, length);
  const uint8_t *result = build->core_scalar_list_fft(out, workspace + room, p.bits, 1, p.root,
                                                      inverse ? p.scale : NULL, workspace);
  if (shift && inverse) build->core_scalar_list_times_powers(out, result, count, power, ratio);
  else if (out != result) memcpy(out, result, length);
  wipe(power, sizeof power);
  wipe(ratio, sizeof ratio);
  wipe_and_free(workspace, room + length);
  wipe_stack(build, SCALAR_LIST_DEPTH);
  return PAIRKIT_OK;
}

pairkit_status pairkit_scalar_list_fft(const pairkit_context *context, uint8_t *out,
                                       const uint8_t *a, size_t length, const uint8_t *shift) {
  return transform_scalars(context, out, a, length, shift, false);
}

pairkit_status pairkit_scalar_list_ifft(const pairkit_context *context, uint8_t *out,
                                        const uint8_t *a, size_t length, const uint8_t *shift) {
  return transform_scalars(context, out, a, length, shift, true);
}

pairkit_status pairkit_scalar_list_bit_reverse(const pairkit_context *context, uint8_t *out,
                                               const uint8_t *a, size_t length) {
  RETURN_IF_BAD(check_scalar_lists(context, out, a, length));
  const size_t count = length / LIST_SCALAR;
  if (!is_power_of_two(count)) return PAIRKIT_BAD_LENGTH;
  uint8_t held[LIST_SCALAR];
  for (size_t k = 0, reversed = 0; k < count; k++) {
    if (k <= reversed) {
      memcpy(held, a + k * LIST_SCALAR, LIST_SCALAR);
      memmove(out + k * LIST_SCALAR, a + reversed * LIST_SCALAR, LIST_SCALAR);
      memcpy(out + reversed * LIST_SCALAR, held, LIST_SCALAR);
    }
    /* Adds 1 from the top. */
    for (size_t bit = count / 2; bit && !((reversed ^= bit) & bit);) bit /= 2;
  }
  wipe(held, sizeof held);
  return PAIRKIT_OK;
}

static pairkit_status transform_points(const pairkit_context *context, pairkit_point_list **out,
                                       const pairkit_point_list *list, bool inverse) {
  RETURN_IF_BAD(check_point_list(context, out, list));
  if (!is_power_of_two(list->count)) return PAIRKIT_BAD_LENGTH;
  const core_build *build = context->build;
  const size_t length = list->count * item_size(context, list->group),
               room = build->core_point_list_workspace_size();
  char *workspace = allocate(1, room + length);
  if (!workspace) return PAIRKIT_OUT_OF_MEMORY;
  const pairkit_status status = pairkit_point_list_slice(context, out, list, 0, list->count);
  if (!status) {
    const plan p = plan_for(build, list->count, inverse);
    char *items = (*out)->items;
    const void *result = build->core_point_list_fft((*out)->group, items, workspace + room, p.bits,
                                                    1, p.root, inverse ? p.scale : NULL, workspace);
    if (result != items) memcpy(items, result, length);
  }
  wipe_and_free(workspace, room + length);
  wipe_stack(build, PAIRING_DEPTH);
  return status;
}

pairkit_status pairkit_point_list_fft(const pairkit_context *context, pairkit_point_list **out,
                                      const pairkit_point_list *list) {
  return transform_points(context, out, list, false);
}

pairkit_status pairkit_point_list_ifft(const pairkit_context *context, pairkit_point_list **out,
                                       const pairkit_point_list *list) {
  return transform_points(context, out, list, true);
}
