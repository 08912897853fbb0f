/* Lists of scalars, but for their transforms. */
#include "lists.h"

pairkit_status pairkit_scalar_list_check(const pairkit_context *context, const uint8_t *a,
                                         size_t length, size_t *failed) {
  RETURN_IF_BAD(check_room_for_scalars(context, a, length));
  const size_t index = context->build->core_scalar_list_find_unreduced(a, length / LIST_SCALAR);
  wipe_stack(context->build, STORED_DEPTH);
  if (index == length / LIST_SCALAR) return PAIRKIT_OK;
  if (failed) *failed = index;
  return PAIRKIT_OUT_OF_RANGE;
}

typedef enum { ADD, SUBTRACT, MULTIPLY } operation;

static pairkit_status item_by_item(operation o, const pairkit_context *context, uint8_t *out,
                                   const uint8_t *a, size_t length, const uint8_t *b,
                                   size_t b_length) {
  RETURN_IF_BAD(check_scalar_lists(context, out, a, length));
  if (b_length != length && b_length != LIST_SCALAR) return PAIRKIT_BAD_LENGTH;
  RETURN_IF_BAD(pairkit_scalar_list_check(context, b, b_length, NULL));
  const core_build *build = context->build;
  (o == ADD ? build->core_scalar_list_add
   : o == SUBTRACT
       ? build->core_scalar_list_subtract
       : build->core_scalar_list_multiply)(out, a, b, length / LIST_SCALAR, b_length != length);
  wipe_stack(build, SCALAR_LIST_DEPTH);
  return PAIRKIT_OK;
}

pairkit_status pairkit_scalar_list_add(const pairkit_context *context, uint8_t *out,
                                       const uint8_t *a, size_t length, const uint8_t *b,
                                       size_t b_length) {
  return item_by_item(ADD, context, out, a, length, b, b_length);
}

pairkit_status pairkit_scalar_list_subtract(const pairkit_context *context, uint8_t *out,
                                            const uint8_t *a, size_t length, const uint8_t *b,
                                            size_t b_length) {
  return item_by_item(SUBTRACT, context, out, a, length, b, b_length);
}

pairkit_status pairkit_scalar_list_multiply(const pairkit_context *context, uint8_t *out,
                                            const uint8_t *a, size_t length, const uint8_t *b,
                                            size_t b_length) {
  return item_by_item(MULTIPLY, context, out, a, length, b, b_length);
}

pairkit_status pairkit_scalar_list_invert(const pairkit_context *context, uint8_t *out,
                                          const uint8_t *a, size_t length) {
  RETURN_IF_BAD(check_scalar_lists(context, out, a, length));
  const size_t size = context->build->core_scalar_list_workspace_size(length / LIST_SCALAR);
  void *workspace = allocate(1, size);
  if (!workspace) return PAIRKIT_OUT_OF_MEMORY;
  context->build->core_scalar_list_invert(out, a, length / LIST_SCALAR, workspace);
  wipe_and_free(workspace, size);
  wipe_stack(context->build, SCALAR_LIST_DEPTH);
  return PAIRKIT_OK;
}

pairkit_status pairkit_scalar_list_powers(const pairkit_context *context, uint8_t *out,
                                          size_t length, const uint8_t x[LIST_SCALAR]) {
  RETURN_IF_BAD(check_room_for_scalars(context, out, length));
  RETURN_IF_BAD(pairkit_scalar_list_check(context, x, LIST_SCALAR, NULL));
  uint8_t power[LIST_SCALAR] = {[LIST_SCALAR - 1] = 1};
  context->build->core_scalar_list_times_powers(out, NULL, length / LIST_SCALAR, power, x);
  wipe(power, sizeof power);
  wipe_stack(context->build, SCALAR_LIST_DEPTH);
  return PAIRKIT_OK;
}

pairkit_status pairkit_scalar_list_evaluate(const pairkit_context *context,
                                            uint8_t out[LIST_SCALAR], const uint8_t *a,
                                            size_t length, const uint8_t z[LIST_SCALAR]) {
  RETURN_IF_BAD(check_scalar_lists(context, out, z, LIST_SCALAR));
  RETURN_IF_BAD(pairkit_scalar_list_check(context, a, length, NULL));
  uint8_t value[LIST_SCALAR] = {0};
  context->build->core_scalar_list_evaluate(value, a, length / LIST_SCALAR, z);
  memcpy(out, value, sizeof value);
  wipe(value, sizeof value);
  wipe_stack(context->build, SCALAR_LIST_DEPTH);
  return PAIRKIT_OK;
}
