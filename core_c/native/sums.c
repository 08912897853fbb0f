/* Sums of many points, and of their multiples. Long lists go to the core in rounds. */
#include "values.h"

enum { SUMMED_AT_ONCE = 32, SECRET_TERMS_AT_ONCE = 256, MOST_LONE_TERMS = 3 };

pairkit_status pairkit_sum(const pairkit_context *context, pairkit_value *out, pairkit_group group,
                           const pairkit_value *points, size_t count) {
  RETURN_IF_BAD(check_points(context, out, group, points, count));
  /* The sum so far comes first. A point has at most half the size of an element of GT. */
  uint64_t packed[(1 + SUMMED_AT_ONCE) * sizeof out->private_data / 2 / sizeof(uint64_t)];
  const size_t size = stored_size(context, group);
  size_t done = 0;
  do {
    const size_t kept = done > 0, taken = smaller(count - done, SUMMED_AT_ONCE);
    if (taken) pack_values(context, (char *)packed + kept * size, points + done, taken, group);
    context->build->core_sum(group, packed, packed, kept + taken);
    done += taken;
  } while (done < count);
  unpack_values(context, out, packed, 1, group);
  wipe(packed, (1 + smaller(count, SUMMED_AT_ONCE)) * size);
  wipe_stack(context->build, SUM_DEPTH);
  return PAIRKIT_OK;
}

static pairkit_status add_multiples(const pairkit_context *context, pairkit_value *total,
                                    const pairkit_value *points, const uint8_t *scalars,
                                    size_t count, bool is_secret) {
  const pairkit_group group = group_of(total);
  const core_build *build = is_secret                  ? context->for_secrets
                            : count <= MOST_LONE_TERMS ? for_lone_points(context, group)
                                                       : context->build;
  const size_t packed_size = count * stored_size(context, group);
  const size_t workspace_size = is_secret ? build->core_msm_secret_workspace_size(group)
                                          : build->core_msm_workspace_size(group, count);
  void *packed = allocate(1, packed_size), *workspace = allocate(1, workspace_size);
  const pairkit_status status = packed && workspace ? PAIRKIT_OK : PAIRKIT_OUT_OF_MEMORY;
  if (!status) {
    pack_values(context, packed, points, count, group);
    (is_secret ? build->core_msm_secret : build->core_msm_vartime)(group, packed, packed, scalars,
                                                                   count, workspace);
    build->core_add(group, total->private_data, total->private_data, packed);
    if (is_secret) wipe(packed, packed_size), wipe(workspace, workspace_size);
  }
  free(packed);
  free(workspace);
  return status;
}

static pairkit_status msm(const pairkit_context *context, pairkit_value *out, pairkit_group group,
                          const pairkit_value *points, size_t count, const uint8_t *scalars,
                          size_t length, bool is_secret) {
  RETURN_IF_BAD(check_points(context, out, group, points, count));
  const size_t scalar_size = context->build->scalar_size;
  const size_t round = is_secret ? SECRET_TERMS_AT_ONCE : PAIRKIT_MSM_MAX;
  RETURN_IF_BAD(check_bytes(scalars, length, count, scalar_size));
  pairkit_value total;
  pairkit_status status = pairkit_identity(context, &total, group);
  for (size_t done = 0; done < count && !status; done += round) {
    status = add_multiples(context, &total, points + done, scalars + done * scalar_size,
                           smaller(count - done, round), is_secret);
  }
  if (!status) unpack_values(context, out, total.private_data, 1, group);
  wipe(&total, sizeof total);
  if (is_secret) wipe_stack(context->for_secrets, MULTIPLY_DEPTH[group]);
  return status;
}

pairkit_status pairkit_msm_vartime(const pairkit_context *context, pairkit_value *out,
                                   pairkit_group group, const pairkit_value *points, size_t count,
                                   const uint8_t *scalars, size_t length) {
  return msm(context, out, group, points, count, scalars, length, false);
}

pairkit_status pairkit_msm_secret(const pairkit_context *context, pairkit_value *out,
                                  pairkit_group group, const pairkit_value *points, size_t count,
                                  const uint8_t *scalars, size_t length) {
  return msm(context, out, group, points, count, scalars, length, true);
}
