/* All code that holds an unreduced value.
 *
 * A formula takes stored values and returns stored values, and no value decides a branch in it.
 * proof/ shows that each is exact for all stored inputs. The rest of the core can then combine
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
#pragma GCC poison fp2_sum fp2_wide limb column
#endif
