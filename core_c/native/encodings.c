/* Values to and from bytes. */
#include "values.h"

size_t pairkit_encoded_size(const pairkit_context *context, pairkit_group group,
                            pairkit_format format) {
  if (!context || !is_among(group, GROUPS_AND_MILLER) ||
      (unsigned)format > PAIRKIT_ARKWORKS_UNCOMPRESSED)
    return 0;
  if (is_among(group, POINTS) == (format >= PAIRKIT_TOWER && format <= PAIRKIT_MCL)) return 0;
  return context->build->core_encoded_size(core_group(group), format);
}

static pairkit_status check_encodings(const pairkit_context *context, pairkit_group group,
                                      pairkit_format format, const uint8_t *bytes, size_t length,
                                      size_t count) {
  const size_t size = pairkit_encoded_size(context, group, format);
  return size ? check_bytes(bytes, length, count, size) : PAIRKIT_WRONG_FORMAT;
}

pairkit_status pairkit_encode(const pairkit_context *context, uint8_t *out, size_t length,
                              const pairkit_value *a, pairkit_format format) {
  RETURN_IF_BAD(check_value(context, out, a, GROUPS_AND_MILLER));
  RETURN_IF_BAD(check_encodings(context, group_of(a), format, out, length, 1));
  context->build->core_encode(core_group(group_of(a)), out, a->private_data, format);
  wipe_stack(context->build, COMPARE_DEPTH[group_of(a)]);
  return PAIRKIT_OK;
}

pairkit_status pairkit_decode(const pairkit_context *context, pairkit_value *out,
                              pairkit_group group, pairkit_format format, const uint8_t *bytes,
                              size_t length) {
  return pairkit_decode_many(context, out, 1, group, format, bytes, length, NULL);
}

pairkit_status pairkit_decode_many(const pairkit_context *context, pairkit_value *out, size_t count,
                                   pairkit_group group, pairkit_format format, const uint8_t *bytes,
                                   size_t length, size_t *failed) {
  pairkit_value one;
  RETURN_IF_BAD(check_group(context, count ? out : &one, group, GROUPS_AND_MILLER));
  RETURN_IF_BAD(check_encodings(context, group, format, bytes, length, count));
  void *packed = count > 1 ? allocate(count, stored_size(context, group)) : one.private_data;
  if (!packed) return PAIRKIT_OUT_OF_MEMORY;
  size_t index;
  const core_build *build = count == 1 ? for_lone_points(context, group) : context->build;
  const pairkit_status status = build->core_decode(core_group(group), packed, bytes, count, format,
                                                   group != PAIRKIT_MILLER_PRODUCT, &index);
  if (!status) unpack_values(context, out, packed, count, group);
  else if (failed) *failed = index;
  wipe(packed, count * stored_size(context, group));
  if (count > 1) free(packed);
  wipe_stack(build, DECODE_DEPTH[group]);
  return status;
}
