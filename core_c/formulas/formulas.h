/* All code that holds an unreduced value.
 *
 * A formula takes reduced values and returns reduced values, and no value decides a branch in it.
 * proof/ shows that each is exact for all reduced inputs. The rest of the core can then combine
 * formulas freely, since it cannot even name an unreduced value. */
#pragma once

#include "field.h"

#ifdef MODULUS_IS_R
#include "polynomials.h"
#else
#include "affine.h"
#include "cyclotomic.h"
#include "fp12.h"
#include "jacobian.h"
#include "line_products.h"
#include "lines.h"
#include "points.h"
#ifdef KERNEL_MONT64
#include "residue_points.h"
#else
#include "lone_points.h"
#endif
#endif

#ifndef BOUND_PROOF
#pragma GCC poison duo_sum duo_wide limb column
#endif
