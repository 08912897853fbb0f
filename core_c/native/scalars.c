/* Arithmetic modulo r, on bytes. */
#include "values.h"

size_t pairkit_scalar_size(const pairkit_context *context) {
  return context ? context->build->scalar_size : 0;
}

static pairkit_status check_scalars(const pairkit_context *context, const void *out,
                                    const uint8_t *a, const uint8_t *b, size_t length) {
  if (!context || !out || !a || !b) return PAIRKIT_NULL_POINTER;
  return length == context->build->scalar_size ? PAIRKIT_OK : PAIRKIT_BAD_LENGTH;
}

/* Inlined, so that the wipe starts right below the caller's frame. */
__attribute__((always_inline)) static inline pairkit_status finish(const pairkit_context *context) {
  wipe_stack(context->build, STORED_DEPTH);
  return PAIRKIT_OK;
}

pairkit_status pairkit_scalar_reduce(const pairkit_context *context, uint8_t *out,
                                     size_t out_length, const uint8_t *bytes, size_t length) {
  if (!context || (!bytes && length)) return PAIRKIT_NULL_POINTER;
  RETURN_IF_BAD(check_bytes(out, out_length, 1, context->build->scalar_size));
  context->build->core_scalar_reduce(out, bytes, length);
  return finish(context);
}

pairkit_status pairkit_scalar_is_reduced(const pairkit_context *context, bool *out,
                                         const uint8_t *a, size_t length) {
  RETURN_IF_BAD(check_scalars(context, out, a, a, length));
  *out = context->build->core_scalar_is_reduced(a);
  return finish(context);
}

pairkit_status pairkit_scalar_add(const pairkit_context *context, uint8_t *out, const uint8_t *a,
                                  const uint8_t *b, size_t length) {
  RETURN_IF_BAD(check_scalars(context, out, a, b, length));
  context->build->core_scalar_add(out, a, b);
  return finish(context);
}

pairkit_status pairkit_scalar_subtract(const pairkit_context *context, uint8_t *out,
                                       const uint8_t *a, const uint8_t *b, size_t length) {
  RETURN_IF_BAD(check_scalars(context, out, a, b, length));
  context->build->core_scalar_subtract(out, a, b);
  return finish(context);
}

pairkit_status pairkit_scalar_multiply(const pairkit_context *context, uint8_t *out,
                                       const uint8_t *a, const uint8_t *b, size_t length) {
  RETURN_IF_BAD(check_scalars(context, out, a, b, length));
  context->build->core_scalar_multiply(out, a, b);
  return finish(context);
}

pairkit_status pairkit_scalar_negate(const pairkit_context *context, uint8_t *out, const uint8_t *a,
                                     size_t length) {
  RETURN_IF_BAD(check_scalars(context, out, a, a, length));
  context->build->core_scalar_negate(out, a);
  return finish(context);
}

pairkit_status pairkit_scalar_invert(const pairkit_context *context, uint8_t *out, const uint8_t *a,
                                     size_t length) {
  RETURN_IF_BAD(check_scalars(context, out, a, a, length));
  context->build->core_scalar_invert(out, a);
  return finish(context);
}
