/* The checks of arguments, and the way between a pairkit_value and the core's stored form. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "context.h"
#include "wiping.h"

#define RETURN_IF_BAD(expression)                                                                  \
  do {                                                                                             \
    const pairkit_status bad = (expression);                                                       \
    if (bad) return bad;                                                                           \
  } while (0)

typedef unsigned group_set;
enum {
  POINTS = 1 << PAIRKIT_G1 | 1 << PAIRKIT_G2,
  GROUPS = POINTS | 1 << PAIRKIT_GT,
  GROUPS_AND_MILLER = GROUPS | 1 << PAIRKIT_MILLER_PRODUCT
};

/* A value's tag is this mark plus its group, then its curve's number. Memory that was never set is
 * unlikely to hold the mark. */
enum { VALUE_MARK = 0x70a1c3b0 };

static inline pairkit_group group_of(const pairkit_value *a) {
  return (pairkit_group)(a->private_tag[0] - VALUE_MARK);
}

/* To the core, a Miller product is an element of Fp12 like those of GT. */
static inline pairkit_group core_group(pairkit_group group) {
  return group == PAIRKIT_MILLER_PRODUCT ? PAIRKIT_GT : group;
}

static inline bool is_among(pairkit_group group, group_set allowed) {
  return (unsigned)group <= PAIRKIT_MILLER_PRODUCT && allowed >> group & 1;
}

static inline pairkit_status check_group(const pairkit_context *context, const void *out,
                                         pairkit_group group, group_set allowed) {
  if (!context || !out) return PAIRKIT_NULL_POINTER;
  return is_among(group, allowed) ? PAIRKIT_OK : PAIRKIT_WRONG_GROUP;
}

static inline pairkit_status check_value(const pairkit_context *context, const void *out,
                                         const pairkit_value *a, group_set allowed) {
  if (!context || !out || !a) return PAIRKIT_NULL_POINTER;
  if (!is_among(group_of(a), GROUPS_AND_MILLER)) return PAIRKIT_NOT_A_VALUE;
  if (a->private_tag[1] != context->curve_number) return PAIRKIT_WRONG_CURVE;
  return is_among(group_of(a), allowed) ? PAIRKIT_OK : PAIRKIT_WRONG_GROUP;
}

static inline pairkit_status check_points(const pairkit_context *context, const void *out,
                                          pairkit_group group, const pairkit_value *points,
                                          size_t count) {
  RETURN_IF_BAD(check_group(context, out, group, POINTS));
  for (size_t k = 0; k < count; k++, points++) {
    RETURN_IF_BAD(check_value(context, out, points, 1u << group));
  }
  return PAIRKIT_OK;
}

/* For `count` items of `size` bytes each, where size > 0. */
static inline pairkit_status check_bytes(const uint8_t *bytes, size_t length, size_t count,
                                         size_t size) {
  if (!bytes && length) return PAIRKIT_NULL_POINTER;
  return length % size == 0 && length / size == count ? PAIRKIT_OK : PAIRKIT_BAD_LENGTH;
}

/* Declares that the core has written this value. */
static inline pairkit_status finish_value(const pairkit_context *context, pairkit_value *out,
                                          pairkit_group group) {
  out->private_tag[0] = VALUE_MARK + group;
  out->private_tag[1] = context->curve_number;
  return PAIRKIT_OK;
}

static inline size_t stored_size(const pairkit_context *context, pairkit_group group) {
  return context->build->core_value_size(core_group(group));
}

/* The core's lists are contiguous. */
static inline void pack_values(const pairkit_context *context, void *packed,
                               const pairkit_value *values, size_t count, pairkit_group group) {
  const size_t size = stored_size(context, group);
  for (size_t k = 0; k < count; k++) {
    memcpy((char *)packed + k * size, values[k].private_data, size);
  }
}

static inline void unpack_values(const pairkit_context *context, pairkit_value *values,
                                 const void *packed, size_t count, pairkit_group group) {
  const size_t size = stored_size(context, group);
  for (size_t k = 0; k < count; k++) {
    memcpy(values[k].private_data, (const char *)packed + k * size, size);
    finish_value(context, values + k, group);
  }
}

static inline size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

enum { CORE_ALIGNMENT = 64 };

static inline void *allocate(size_t count, size_t size) {
  size_t bytes;
  if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX) return NULL;
  /* aligned_alloc wants a multiple of the alignment. */
  return aligned_alloc(CORE_ALIGNMENT, (bytes / CORE_ALIGNMENT + 1) * CORE_ALIGNMENT);
}

/* For memory from `allocate`, or null. */
static inline void wipe_and_free(void *memory, size_t size) {
  if (memory) wipe(memory, size);
  free(memory);
}
