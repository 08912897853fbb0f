/* The kernel interface: all that the rest of the core knows about how residues are held.
 *
 * Every value has two lanes: the halves of an element of Fp2, or two elements of Fp. It is a row
 * of slices, `limb`s or `column`s, and linear operations work on each slice by itself:
 *
 *   add(x, y), sub(x, y)
 *   times(x, re, im)             x (re + im i), for small constants
 *   times_each(x, first, second)    each lane times a small constant of its own
 *   swap(x), firsts(x, y), seconds(x, y)    moves between lanes
 *
 * Products and reductions come in lists of independent operations, so that a kernel can overlap
 * them or share work. Everything here runs in constant time. */
#pragma once

#include "../parameters.h"

/* Each defines limb, column, LIMB_SLICES, COLUMN_SLICES, SHARED_ROWS, SHARED_ROW_BITS, the
 * linear operations and NEEDED_CARRIES.
 */
#if defined(KERNEL_PLAIN) || defined(KERNEL_FUSED) || defined(KERNEL_POLYNOMIAL) ||                \
    defined(KERNEL_IFMA)
#include "limbs/slices.h"
#elif defined(KERNEL_MONT64)
#include "mont64/slices.h"
#else
#error "Define KERNEL_PLAIN, KERNEL_FUSED, KERNEL_MONT64, KERNEL_IFMA or KERNEL_POLYNOMIAL"
#endif

/* Spellings for the busiest formulas, which spare mont64 its copies of large slices.
 *
 *   put(r, add(x, y))    assigns the result of add, sub, sub_both or times, or of copy(x)
 *   sub_both(x, y, z)    x - y - z, for columns
 *   held(x)              points to x or to a copy, so x must not change while that is in use */
#ifndef put
#define put(r, value) ((r) = (value))
#define sub_both(x, y, z) sub(sub(x, y), z)
#define held(x) ((const __typeof__(x)[]){x})
#endif
#define copy(x) (x)

/* A reduced value with two lanes: fully carried, and within one fixed bound whatever produced it.
 */
typedef struct {
  limb limb[LIMB_SLICES];
} duo;

/* A short linear combination of reduced values. Only formulas/ may hold one. */
typedef struct {
  limb limb[LIMB_SLICES];
} duo_sum;

/* A linear combination of unreduced products. Only formulas/ may hold one. */
typedef struct {
  column column[COLUMN_SLICES];
} duo_wide;

#define FOR_LIMBS(i) ROLLED(i, LIMB_SLICES)
#define FOR_COLUMNS(i) ROLLED(i, COLUMN_SLICES)

/* A list of this many products in Fp2 fills the vectors. */
enum { FULL_LIST = 2 * WAYS / SIDES };

/* Does settling a sum cost less than carrying a product? */
#if defined(EISENSTEIN) && defined(KERNEL_FUSED)
enum { SETTLES_CHEAPLY = true };
#else
enum { SETTLES_CHEAPLY = false };
#endif

/* The limbs of a reduced value or of a sum. */
typedef const limb *operand;

typedef struct {
  operand a, b;
} factors;

/* r[k] = list[k].a list[k].b, in Fp2 or lane by lane, and the same for squares. */
static void fp2_products(duo_wide *r, const factors *list, int count);
static void lane_products(duo_wide *r, const factors *list, int count);
static void fp2_squares(duo_wide *r, const operand *list, int count);
static void lane_squares(duo_wide *r, const operand *list, int count);

#ifdef MODULUS_IS_R
/* A factor that many products share. Row i is that factor times 2^(i SHARED_ROW_BITS). */
typedef struct {
  duo row[SHARED_ROWS];
} shared_factor;

/* r[k] = list[k] by, lane by lane and reduced, for 1 to FULL_LIST values. */
static void lane_products_by_shared(duo *r, const operand *list, const shared_factor *by,
                                    int count);
#endif

/* r += multiple a, for a small multiple. */
static void duo_wide_add(duo_wide *r, const duo *a, int multiple);

/* Make slices small again without changing the value. formulas/carries.h decides where. */
static void duo_sum_carry(duo_sum *list, int count);
static void duo_wide_carry(duo_wide *list, int count);

/* The two ways back to a reduced value. Reduction destroys its input. */
static void duo_reduce(duo *r, duo_wide *list, int count);
static void duo_settle(duo *r, const duo_sum *a);

/* r = a in the chosen lanes, and b in the others. */
static void duo_select(duo *r, lane_set chosen, const duo *a, const duo *b);

/* r = table[k stride] in the lanes of chosen[k], and `otherwise` in the rest. Reads every entry. */
enum { TABLE_SIZE = 8 };
static void duo_look_up(duo *r, const lane_set chosen[TABLE_SIZE], const duo *table, int stride,
                        const duo *otherwise);

/* Each side takes the value of the next one. */
static void duo_rotate_sides(duo *r, const duo *a);

static lane_set duo_zero_lanes(const duo *a);

/* The first gives all sides the same value; the second reads the first side. */
static void duo_from_integers(duo *r, const integer_pair *a);
static void duo_to_integers(integer_pair *r, const duo *a);

/* The same for values in a row. kernel.h has these for a kernel that takes one at a time. */
static void duo_from_integers_all(duo *r, const integer_pair *list, int count);
static void duo_to_integers_all(integer_pair *r, const duo *list, int count);

/* 0 or 1 in each lane. kernel.h has it. */
static void duo_set_small(duo *r, bool first, bool second);
