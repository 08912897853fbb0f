/* The library under test, with calls that return their result and fail on any status. */
#pragma once

#include <pairkit_lists.h>

#include "check.h"

#define OK(...) CHECK((__VA_ARGS__) == PAIRKIT_OK)
#define FOR_GROUPS_UP_TO(group, last)                                                              \
  for (pairkit_group group = PAIRKIT_G1; group <= (last); group++)

enum { FORMAT_COUNT = PAIRKIT_ARKWORKS_UNCOMPRESSED + 1 };
#define FOR_FORMATS_OF(group, format)                                                              \
  for (pairkit_format format = 0; (int)format < FORMAT_COUNT; format++)                            \
    if (pairkit_encoded_size(context, group, format))

extern const char *curve;
extern const pairkit_context *context;
extern size_t scalar_size, field_size;

/* Sets those four. */
void open_subject(const char *curve_name, const char *backend);
/* Is it the first back end of the first curve? For long tests of code that all share, which
 * the variable NO_LONG_TESTS turns off. */
bool is_first_subject(void);

bool has_lists(void);

typedef pairkit_value value;

typedef struct {
  uint8_t byte[PAIRKIT_MAX_SCALAR_BYTES];
} scalar;

typedef struct {
  size_t length;
  uint8_t byte[PAIRKIT_MAX_ENCODED_BYTES + 1];
} encoding;

scalar small_scalar(uint32_t n);
scalar random_scalar(void);

value identity(pairkit_group group);
value generator(pairkit_group group);
/* A point is not in affine form. */
value random_value(pairkit_group group);
value plus(value a, value b);
value negative(value a);
value times(value a, scalar k);
value pairing(value g1, value g2);
value product(const pairkit_point_pair *pairs, size_t count);
pairkit_prepared *prepare(value g2);

/* The coordinates of a point, or the tower's coefficients. */
pairkit_format plain_format(pairkit_group group);
encoding encode(value a, pairkit_group group, pairkit_format format);
pairkit_status decode(value *out, pairkit_group group, pairkit_format format, encoding bytes);
bool same_bytes(encoding a, encoding b);

/* Compares by pairkit_equals, and requires that the encodings give the same answer. */
bool same(value a, value b);
/* Requires that both kinds of multiplication give this result. */
void check_multiple(value base, scalar k, value expected);
