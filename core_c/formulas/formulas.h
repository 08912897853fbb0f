/* All code that holds an unreduced value.
 *
 * A formula takes reduced values and returns reduced values, and no value decides a branch in it.
 * proof/ shows that each is exact for all reduced inputs. The rest of the core can then combine
 * formulas freely, since it cannot even name an unreduced value. */
#pragma once

#include "../kernels/kernel.h"

#include "affine.h"
#include "cyclotomic.h"
#include "field.h"
#include "fp12.h"
#include "line_products.h"
#include "linear.h"
#include "lines.h"
#include "lone_points.h"
#include "points.h"

#ifndef BOUND_PROOF
#pragma GCC poison duo_sum duo_wide limb column
#endif
