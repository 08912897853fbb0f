/* What a list of points holds, and the checks of the arguments of all lists. */
#pragma once

#include "../include/pairkit_lists.h"
#include "values.h"

enum { LIST_SCALAR = 32 };

struct pairkit_point_list {
  const pairkit_context *maker;
  pairkit_group group;
  bool is_checked;    /* every point is known to be in the subgroup */
  uint32_t shifts;    /* of the table that follows the points, or 0 */
  size_t count, size; /* the size is that of `items` in bytes */
  _Alignas(CORE_ALIGNMENT) char items[];
};

static inline pairkit_status check_has_lists(const pairkit_context *context) {
  if (!context) return PAIRKIT_NULL_POINTER;
  return context->build->roots_of_unity ? PAIRKIT_OK : PAIRKIT_WRONG_CURVE;
}

static inline pairkit_status check_room_for_scalars(const pairkit_context *context,
                                                    const uint8_t *list, size_t length) {
  RETURN_IF_BAD(check_has_lists(context));
  return check_bytes(list, length, smaller(length / LIST_SCALAR, PAIRKIT_MAX_LIST_SCALARS),
                     LIST_SCALAR);
}

/* For a call from one list of scalars to another. */
static inline pairkit_status check_scalar_lists(const pairkit_context *context, const uint8_t *out,
                                                const uint8_t *a, size_t length) {
  RETURN_IF_BAD(check_room_for_scalars(context, out, length));
  return pairkit_scalar_list_check(context, a, length, NULL);
}

static inline pairkit_status check_point_list(const pairkit_context *context, const void *out,
                                              const pairkit_point_list *list) {
  if (!context || !out || !list) return PAIRKIT_NULL_POINTER;
  return list->maker->curve_number == context->curve_number ? PAIRKIT_OK : PAIRKIT_WRONG_CURVE;
}

static inline size_t item_size(const pairkit_context *context, pairkit_group group) {
  return context->build->core_point_list_item_size(group);
}

/* With room for `count` points and `entries` more for each. Null if there is no memory. */
static inline pairkit_point_list *new_point_list(const pairkit_context *context,
                                                 pairkit_group group, bool is_checked, size_t count,
                                                 size_t entries) {
  size_t size;
  if (__builtin_mul_overflow(count, (1 + entries) * item_size(context, group), &size) ||
      size > PTRDIFF_MAX)
    return NULL;
  pairkit_point_list *list = allocate(1, sizeof *list + size);
  if (list) *list = (pairkit_point_list){context, group, is_checked, 0, count, size};
  return list;
}

/* The one way out of a list, so that no value is ever outside the subgroup. Wipes `point`. */
static inline pairkit_status release_point(const pairkit_context *context, pairkit_value *out,
                                           const pairkit_point_list *list, pairkit_value *point) {
  const bool is_member = list->is_checked || context->build->core_point_list_value_in_subgroup(
                                                 list->group, point->private_data);
  if (is_member) unpack_values(context, out, point->private_data, 1, list->group);
  wipe(point, sizeof *point);
  return is_member ? PAIRKIT_OK : PAIRKIT_NOT_IN_SUBGROUP;
}
