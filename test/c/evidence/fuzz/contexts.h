/* The curve and the back end that an input chooses, and slow references on that curve. */
#pragma once

#include "fuzz.h"
#include "native/context.h"
#include "residues.h"
#include "subject.h"

/* mont64 on the curve of `context`, and that curve's r. */
extern const pairkit_context *reference;
extern number order;

size_t curve_count(void);

/* Sets those, and the variables of subject.h. The index after the last back end is the default. */
void choose_context(size_t curve_index, size_t backend_index);
/* The same from two bytes. */
void take_context(input *in);

/* Double-and-add on a stored value. It is right outside the subgroup too. */
void multiply_slowly(pairkit_group group, void *stored, number k);
