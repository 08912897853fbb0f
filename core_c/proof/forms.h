/* Polynomials of degree at most 2 in bounded unknowns, standing for every value that a double can
 * take. Keeping the polynomial, and not only its bound, lets the checker see what cancels: in
 * Karatsuba's differences, between a product and its high part, and in the top limb of a reduction.
 */
#pragma once

#include <setjmp.h>
#include <stdbool.h>

typedef struct form form;

/* A failed check jumps here, and leaves its reason in proof_failure. */
extern jmp_buf proof_escape;
extern const char *proof_failure;
void proof_require(bool condition, const char *otherwise);

/* Ends the life of all forms. */
void forms_reset(void);

const form *form_constant(double value);
/* Any integer of at most this magnitude. */
const form *form_unknown(double bound);
/* Any integer in this range. */
const form *form_between(double least, double most);

/* a + sign b and a b, as real numbers. */
const form *form_sum(const form *a, double sign, const form *b);
const form *form_product(const form *a, const form *b);

/* Requires that every value of a is a double. Returns a. */
const form *form_exact(const form *a);
/* The double nearest to a, and the integer. That requires |a| < limit. */
const form *form_rounded(const form *a);
const form *form_nearest(const form *a, double limit);

/* The greatest integer up to a. */
const form *form_floor(const form *a);

bool form_is_constant(const form *a);
/* Bounds for a from below and from above. */
double form_least(const form *a);
double form_most(const form *a);

/* An upper bound for |a|. Requires that a is an integer. */
double form_integer_bound(const form *a);
