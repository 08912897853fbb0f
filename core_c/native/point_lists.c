/* Making lists of points, and reading them. */
#include "lists.h"

enum { PACKED_AT_ONCE = 256 };

pairkit_status pairkit_point_list_from_values(const pairkit_context *context,
                                              pairkit_point_list **out, pairkit_group group,
                                              const pairkit_value *points, size_t count) {
  RETURN_IF_BAD(check_has_lists(context));
  if (count > PAIRKIT_MAX_LIST_POINTS) return PAIRKIT_BAD_LENGTH;
  RETURN_IF_BAD(check_points(context, out, group, points, count));
  const core_build *build = context->build;
  const size_t room = build->core_point_list_workspace_size();
  const size_t size = room + PACKED_AT_ONCE * stored_size(context, group);
  char *workspace = allocate(1, size);
  pairkit_point_list *list = workspace ? new_point_list(context, group, true, count, 0) : NULL;
  for (size_t done = 0; list && done < count; done += PACKED_AT_ONCE) {
    const size_t taken = smaller(count - done, PACKED_AT_ONCE);
    pack_values(context, workspace + room, points + done, taken, group);
    build->core_point_list_from_values(group, list->items + done * item_size(context, group),
                                       workspace + room, taken, workspace);
  }
  wipe_and_free(workspace, size);
  wipe_stack(build, POINT_LIST_DEPTH);
  if (list) *out = list;
  return list ? PAIRKIT_OK : PAIRKIT_OUT_OF_MEMORY;
}

static pairkit_status decode(const pairkit_context *context, pairkit_point_list **out,
                             pairkit_group group, pairkit_format format, const uint8_t *bytes,
                             size_t length, size_t *failed, bool check_subgroup) {
  RETURN_IF_BAD(check_has_lists(context));
  RETURN_IF_BAD(check_group(context, out, group, POINTS));
  const size_t size = pairkit_encoded_size(context, group, format);
  if (!size) return PAIRKIT_WRONG_FORMAT;
  const size_t count = smaller(length / size, PAIRKIT_MAX_LIST_POINTS);
  RETURN_IF_BAD(check_bytes(bytes, length, count, size));
  pairkit_point_list *list = new_point_list(context, group, check_subgroup, count, 0);
  if (!list) return PAIRKIT_OUT_OF_MEMORY;
  size_t index;
  const pairkit_status status = context->build->core_point_list_decode(
      group, list->items, bytes, count, format, check_subgroup, &index);
  if (status) pairkit_free_point_list(list);
  else *out = list;
  if (status && failed) *failed = index;
  wipe_stack(context->build, POINT_LIST_DEPTH);
  return status;
}

pairkit_status pairkit_point_list_decode(const pairkit_context *context, pairkit_point_list **out,
                                         pairkit_group group, pairkit_format format,
                                         const uint8_t *bytes, size_t length, size_t *failed) {
  return decode(context, out, group, format, bytes, length, failed, true);
}

pairkit_status pairkit_point_list_decode_unchecked(const pairkit_context *context,
                                                   pairkit_point_list **out, pairkit_group group,
                                                   pairkit_format format, const uint8_t *bytes,
                                                   size_t length, size_t *failed) {
  return decode(context, out, group, format, bytes, length, failed, false);
}

void pairkit_free_point_list(pairkit_point_list *list) {
  if (list) wipe_and_free(list, sizeof *list + list->size);
}

size_t pairkit_point_list_count(const pairkit_point_list *list) { return list ? list->count : 0; }

pairkit_status pairkit_point_list_at(const pairkit_context *context, pairkit_value *out,
                                     const pairkit_point_list *list, size_t index) {
  RETURN_IF_BAD(check_point_list(context, out, list));
  if (index >= list->count) return PAIRKIT_BAD_INDEX;
  pairkit_value point;
  context->build->core_point_list_to_value(list->group, point.private_data,
                                           list->items + index * item_size(context, list->group));
  const pairkit_status status = release_point(context, out, list, &point);
  wipe_stack(context->build, POINT_LIST_DEPTH);
  return status;
}

pairkit_status pairkit_point_list_slice(const pairkit_context *context, pairkit_point_list **out,
                                        const pairkit_point_list *list, size_t start, size_t end) {
  RETURN_IF_BAD(check_point_list(context, out, list));
  if (start > end || end > list->count) return PAIRKIT_BAD_INDEX;
  pairkit_point_list *slice =
      new_point_list(context, list->group, list->is_checked, end - start, 0);
  if (!slice) return PAIRKIT_OUT_OF_MEMORY;
  memcpy(slice->items, list->items + start * item_size(context, list->group), slice->size);
  *out = slice;
  return PAIRKIT_OK;
}

pairkit_status pairkit_point_list_encode(const pairkit_context *context, uint8_t *out,
                                         size_t length, const pairkit_point_list *list,
                                         pairkit_format format) {
  RETURN_IF_BAD(check_point_list(context, length ? (const void *)out : list, list));
  const size_t size = pairkit_encoded_size(context, list->group, format);
  if (!size) return PAIRKIT_WRONG_FORMAT;
  RETURN_IF_BAD(check_bytes(out, length, list->count, size));
  context->build->core_point_list_encode(list->group, out, list->items, list->count, format);
  wipe_stack(context->build, SUM_DEPTH);
  return PAIRKIT_OK;
}
