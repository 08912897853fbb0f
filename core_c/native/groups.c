/* The group laws, multiplication and the map to the curve. */
#include "values.h"

pairkit_status pairkit_identity(const pairkit_context *context, pairkit_value *out,
                                pairkit_group group) {
  RETURN_IF_BAD(check_group(context, out, group, GROUPS_AND_MILLER));
  context->build->core_identity(core_group(group), out->private_data);
  return finish_value(context, out, group);
}

pairkit_status pairkit_generator(const pairkit_context *context, pairkit_value *out,
                                 pairkit_group group) {
  RETURN_IF_BAD(check_group(context, out, group, GROUPS));
  if (group == PAIRKIT_GT) {
    pairkit_value g1, g2;
    pairkit_generator(context, &g1, PAIRKIT_G1);
    pairkit_generator(context, &g2, PAIRKIT_G2);
    return pairkit_pairing(context, out, &g1, &g2);
  }
  context->build->core_generator(group, out->private_data);
  return finish_value(context, out, group);
}

pairkit_status pairkit_is_identity(const pairkit_context *context, bool *out,
                                   const pairkit_value *a) {
  RETURN_IF_BAD(check_value(context, out, a, GROUPS));
  *out = context->build->core_is_identity(group_of(a), a->private_data);
  wipe_stack(context->build, STORED_DEPTH);
  return PAIRKIT_OK;
}

static pairkit_status check_operands(const pairkit_context *context, const void *out,
                                     const pairkit_value *a, const pairkit_value *b,
                                     group_set allowed) {
  RETURN_IF_BAD(check_value(context, out, a, allowed));
  return check_value(context, out, b, 1u << group_of(a));
}

pairkit_status pairkit_equals(const pairkit_context *context, bool *out, const pairkit_value *a,
                              const pairkit_value *b) {
  RETURN_IF_BAD(check_operands(context, out, a, b, GROUPS));
  *out = context->build->core_equals(group_of(a), a->private_data, b->private_data);
  wipe_stack(context->build, COMPARE_DEPTH[group_of(a)]);
  return PAIRKIT_OK;
}

pairkit_status pairkit_add(const pairkit_context *context, pairkit_value *out,
                           const pairkit_value *a, const pairkit_value *b) {
  RETURN_IF_BAD(check_operands(context, out, a, b, GROUPS_AND_MILLER));
  context->build->core_add(core_group(group_of(a)), out->private_data, a->private_data,
                           b->private_data);
  wipe_stack(context->build, ADD_DEPTH[group_of(a)]);
  return finish_value(context, out, group_of(a));
}

pairkit_status pairkit_subtract(const pairkit_context *context, pairkit_value *out,
                                const pairkit_value *a, const pairkit_value *b) {
  RETURN_IF_BAD(check_operands(context, out, a, b, GROUPS));
  context->build->core_subtract(group_of(a), out->private_data, a->private_data, b->private_data);
  wipe_stack(context->build, ADD_DEPTH[group_of(a)]);
  return finish_value(context, out, group_of(a));
}

pairkit_status pairkit_negate(const pairkit_context *context, pairkit_value *out,
                              const pairkit_value *a) {
  RETURN_IF_BAD(check_value(context, out, a, GROUPS));
  context->build->core_negate(group_of(a), out->private_data, a->private_data);
  wipe_stack(context->build, STORED_DEPTH);
  return finish_value(context, out, group_of(a));
}

pairkit_status pairkit_double(const pairkit_context *context, pairkit_value *out,
                              const pairkit_value *a) {
  RETURN_IF_BAD(check_value(context, out, a, GROUPS));
  context->build->core_double(group_of(a), out->private_data, a->private_data);
  wipe_stack(context->build, DOUBLE_DEPTH[group_of(a)]);
  return finish_value(context, out, group_of(a));
}

static pairkit_status multiply(const pairkit_context *context, pairkit_value *out,
                               const pairkit_value *a, const uint8_t *scalar, size_t length,
                               bool is_secret) {
  RETURN_IF_BAD(check_value(context, out, a, GROUPS));
  RETURN_IF_BAD(check_bytes(scalar, length, 1, context->build->scalar_size));
  const core_build *build =
      is_secret ? context->for_secrets : for_lone_points(context, group_of(a));
  (is_secret ? build->core_multiply : build->core_multiply_vartime)(group_of(a), out->private_data,
                                                                    a->private_data, scalar);
  if (is_secret) wipe_stack(build, MULTIPLY_DEPTH[group_of(a)]);
  return finish_value(context, out, group_of(a));
}

pairkit_status pairkit_multiply(const pairkit_context *context, pairkit_value *out,
                                const pairkit_value *a, const uint8_t *scalar, size_t length) {
  return multiply(context, out, a, scalar, length, true);
}

pairkit_status pairkit_multiply_vartime(const pairkit_context *context, pairkit_value *out,
                                        const pairkit_value *a, const uint8_t *scalar,
                                        size_t length) {
  return multiply(context, out, a, scalar, length, false);
}

size_t pairkit_uniform_size(const pairkit_context *context, pairkit_group group) {
  if (!context || !is_among(group, POINTS)) return 0;
  return context->build->uniform_size * (group == PAIRKIT_G2 ? 2 : 1);
}

pairkit_status pairkit_map_to_curve(const pairkit_context *context, pairkit_value *out,
                                    pairkit_group group, const uint8_t *uniform, size_t length) {
  RETURN_IF_BAD(check_group(context, out, group, POINTS));
  const size_t size = pairkit_uniform_size(context, group), elements = length > size ? 2 : 1;
  RETURN_IF_BAD(check_bytes(uniform, length, elements, size));
  const core_build *build = for_lone_points(context, group);
  build->core_map_to_curve(group, out->private_data, uniform, elements, 1);
  wipe_stack(build, DECODE_DEPTH[group]);
  return finish_value(context, out, group);
}
