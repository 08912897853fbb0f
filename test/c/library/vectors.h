/* The oracle's values for the curve under test. */
#pragma once

#include "json.h"
#include "residues.h"
#include "subject.h"

/* The curve's own file, or else its entry in family.json, which has only e(G1, G2). */
const json *oracle(void);

/* Nested lists of elements of Fp in the group's plain format, with null for infinity. */
encoding encoding_of(const json *numbers, pairkit_group group);
value value_of(const json *object, const char *key, pairkit_group group);
scalar scalar_of(const json *object, const char *key);
/* The magnitude. */
number number_of(const json *object, const char *key);
scalar scalar_from_number(number n);
