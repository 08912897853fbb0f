/* Sums of a list's points and of their multiples, and the tables that make those faster. */
#include "lists.h"

/* Null scalars are all 1. */
static pairkit_status msm(const pairkit_context *context, pairkit_value *out,
                          const pairkit_point_list *list, const uint8_t *scalars) {
  const core_build *build = context->build;
  const uint32_t shifts = scalars && list->maker->build == build ? list->shifts : 0;
  const size_t expected = scalars ? list->count : 0;
  const size_t size = build->core_point_list_msm_workspace_size(list->group, expected, shifts);
  const char *items = list->items + (shifts ? list->count * item_size(context, list->group) : 0);
  void *workspace = allocate(1, size);
  if (!workspace) return PAIRKIT_OUT_OF_MEMORY;
  pairkit_value sum;
  build->core_point_list_msm_start(list->group, workspace, expected, shifts);
  build->core_point_list_msm_add(workspace, items, scalars, list->count, shifts);
  build->core_point_list_msm_finish(sum.private_data, workspace);
  const pairkit_status status = release_point(context, out, list, &sum);
  wipe_and_free(workspace, size);
  wipe_stack(build, PAIRING_DEPTH);
  return status;
}

pairkit_status pairkit_point_list_sum(const pairkit_context *context, pairkit_value *out,
                                      const pairkit_point_list *list) {
  RETURN_IF_BAD(check_point_list(context, out, list));
  return msm(context, out, list, NULL);
}

pairkit_status pairkit_point_list_msm(const pairkit_context *context, pairkit_value *out,
                                      const pairkit_point_list *list, const uint8_t *scalars,
                                      size_t length) {
  RETURN_IF_BAD(check_point_list(context, out, list));
  RETURN_IF_BAD(check_bytes(scalars, length, list->count, LIST_SCALAR));
  RETURN_IF_BAD(pairkit_scalar_list_check(context, scalars, length, NULL));
  return msm(context, out, list, scalars);
}

pairkit_status pairkit_point_list_precompute(const pairkit_context *context,
                                             pairkit_point_list **out,
                                             const pairkit_point_list *list, size_t max_bytes) {
  RETURN_IF_BAD(check_point_list(context, out, list));
  const core_build *build = context->build;
  const pairkit_group group = list->group;
  const size_t count = list->count, length = count * item_size(context, group);
  const uint32_t shifts =
      count ? build->core_point_list_table_shifts(group, count, max_bytes / length) : 0;
  if (!shifts) return pairkit_point_list_slice(context, out, list, 0, count);

  const size_t room = build->core_point_list_workspace_size();
  const size_t entries = build->core_point_list_table_entries(group, shifts);
  void *workspace = allocate(1, room);
  pairkit_point_list *copy =
      workspace ? new_point_list(context, group, list->is_checked, count, entries) : NULL;
  if (copy) {
    copy->shifts = shifts;
    memcpy(copy->items, list->items, length);
    build->core_point_list_make_table(group, copy->items + length, list->items, count, count,
                                      shifts, workspace);
    *out = copy;
  }
  wipe_and_free(workspace, room);
  wipe_stack(build, PAIRING_DEPTH);
  return copy ? PAIRKIT_OK : PAIRKIT_OUT_OF_MEMORY;
}
