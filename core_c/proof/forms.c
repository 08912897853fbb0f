#include "forms.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* A coefficient times two unknowns, the smaller index in the high half. Unknown 0 is the number 1.
 */
typedef struct {
  uint64_t unknowns;
  double coefficient;
} term;

struct form {
  double slack; /* the value is within this of the polynomial, whose coefficients were rounded */
  int grain;    /* the value is a multiple of 2^grain */
  int count;
  term terms[]; /* sorted by their unknowns */
};

enum { ANY_GRAIN = -1074, ZERO_GRAIN = 1024, MOST_UNKNOWNS = 1 << 22, BLOCK_BYTES = 1 << 24 };

/* Covers the rounding in a sum of up to 2^22 magnitudes. */
static const double MARGIN = 1 + 0x1p-30;

jmp_buf proof_escape;
const char *proof_failure;

static double bounds[MOST_UNKNOWNS] = {1};
static uint32_t unknown_count = 1;

typedef struct block {
  struct block *next;
  size_t used;
  double bytes[BLOCK_BYTES / sizeof(double)];
} block;

static block first_block, *current_block = &first_block;

void proof_require(bool condition, const char *otherwise) {
  if (condition) return;
  proof_failure = otherwise;
  longjmp(proof_escape, 1);
}

void forms_reset(void) {
  current_block = &first_block;
  current_block->used = 0;
  unknown_count = 1;
}

static size_t size_of(int terms) { return sizeof(form) + (size_t)terms * sizeof(term); }

/* Room for a form of up to `capacity` terms, which lasts only once it is kept. */
static form *draft(int capacity, int grain, double slack) {
  if (size_of(capacity) > BLOCK_BYTES) abort();
  if (current_block->used + size_of(capacity) > BLOCK_BYTES) {
    if (!current_block->next && !(current_block->next = calloc(1, sizeof(block)))) abort();
    current_block = current_block->next;
    current_block->used = 0;
  }
  form *f = (form *)((char *)current_block->bytes + current_block->used);
  *f = (form){slack, grain, 0};
  return f;
}

static const form *keep(const form *f) {
  current_block->used += size_of(f->count);
  return f;
}

static double bound_of(uint64_t unknowns) {
  return bounds[unknowns >> 32] * bounds[(uint32_t)unknowns];
}

/* Adds a term that sorts at or after the last. `error` is what its coefficient lost in rounding. */
static void append(form *f, term t, double error) {
  if (f->count && f->terms[f->count - 1].unknowns == t.unknowns) {
    const double a = f->terms[--f->count].coefficient, b = t.coefficient, sum = a + b;
    const double part_of_b = sum - a;
    error += fabs((a - (sum - part_of_b)) + (b - part_of_b)); /* Knuth's two-sum */
    t.coefficient = sum;
  }
  if (error != 0) f->slack += error * bound_of(t.unknowns) * MARGIN;
  if (t.coefficient != 0) f->terms[f->count++] = t;
}

static double centre(const form *a) {
  return a->count && a->terms[0].unknowns == 0 ? a->terms[0].coefficient : 0;
}

static double radius(const form *a) {
  double sum = a->slack;
  for (int i = centre(a) != 0; i < a->count; i++) {
    sum += fabs(a->terms[i].coefficient) * bound_of(a->terms[i].unknowns);
  }
  return sum * MARGIN;
}

static double magnitude(const form *a) { return (fabs(centre(a)) + radius(a)) * MARGIN; }

const form *form_constant(double value) {
  int grain = ZERO_GRAIN;
  if (value != 0) {
    const uint64_t significand = (uint64_t)ldexp(fabs(frexp(value, &grain)), 53);
    grain += __builtin_ctzll(significand) - 53;
  }
  form *f = draft(1, grain, 0);
  append(f, (term){0, value}, 0);
  return keep(f);
}

/* a plus a new unknown, where the sum is known to have this grain. */
static const form *with_error(const form *a, double bound, int grain) {
  if (unknown_count == MOST_UNKNOWNS) abort();
  bounds[unknown_count] = bound;
  form *error = draft(1, grain, 0);
  append(error, (term){unknown_count++, 1}, 0);
  form *sum = (form *)form_sum(a, 1, keep(error));
  sum->grain = grain;
  return sum;
}

const form *form_unknown(double bound) { return with_error(form_constant(0), bound, 0); }

const form *form_between(double least, double most) {
  const double middle = (least + most) / 2;
  return with_error(form_constant(middle), fmax(most - middle, middle - least) * MARGIN, 0);
}

const form *form_sum(const form *a, double sign, const form *b) {
  form *f = draft(a->count + b->count, a->grain < b->grain ? a->grain : b->grain,
                  (a->slack + b->slack) * MARGIN);
  for (int i = 0, j = 0; i < a->count || j < b->count;) {
    if (j == b->count || (i < a->count && a->terms[i].unknowns <= b->terms[j].unknowns)) {
      append(f, a->terms[i++], 0);
    } else {
      append(f, (term){b->terms[j].unknowns, sign * b->terms[j].coefficient}, 0);
      j++;
    }
  }
  return keep(f);
}

static uint64_t product_of_unknowns(uint64_t a, uint64_t b) {
  if (!a || !b) return a | b;
  proof_require(!(a >> 32) && !(b >> 32), "a product has degree above 2");
  return a < b ? a << 32 | b : b << 32 | a;
}

const form *form_product(const form *a, const form *b) {
  if (a->count > b->count) return form_product(b, a);
  form *start = draft(0, a->grain + b->grain < ANY_GRAIN ? ANY_GRAIN : a->grain + b->grain, 0);
  if (a->slack != 0 || b->slack != 0) {
    start->slack = (a->slack * magnitude(b) + b->slack * magnitude(a)) * MARGIN;
  }
  const form *sum = keep(start);
  for (int i = 0; i < a->count; i++) {
    /* Multiplying by one term keeps the order of b's. */
    form *row = draft(b->count, ZERO_GRAIN, 0);
    for (int j = 0; j < b->count; j++) {
      const double x = a->terms[i].coefficient, y = b->terms[j].coefficient;
      const uint64_t unknowns = product_of_unknowns(a->terms[i].unknowns, b->terms[j].unknowns);
      append(row, (term){unknowns, x * y}, fabs(fma(x, y, -(x * y))));
    }
    sum = form_sum(sum, 1, keep(row));
  }
  return sum;
}

const form *form_exact(const form *a) {
  proof_require(a->grain >= ZERO_GRAIN - 53 || magnitude(a) <= ldexp(1, 53 + a->grain),
                "a result may need more than 53 bits");
  return a;
}

const form *form_rounded(const form *a) {
  const double most = magnitude(a), least = (fabs(centre(a)) - radius(a)) / MARGIN;
  if (most == 0) return a;
  /* A double between 2^k and 2^(k + 1) is a multiple of 2^(k - 52). */
  const int grain = least > 0 && ilogb(least) - 52 > a->grain ? ilogb(least) - 52 : a->grain;
  return with_error(a, ldexp(1, ilogb(most) - 53), grain);
}

const form *form_nearest(const form *a, double limit) {
  proof_require(magnitude(a) < limit, "a value is too large to round to an integer");
  return with_error(a, 0.5, 0);
}

const form *form_floor(const form *a) {
  return with_error(form_sum(a, -1, form_constant(0.5)), 0.5, 0);
}

bool form_is_constant(const form *a) { return radius(a) == 0; }

/* The last term covers the rounding of the sum. */
double form_least(const form *a) { return centre(a) - radius(a) - magnitude(a) * 0x1p-50; }
double form_most(const form *a) { return centre(a) + radius(a) + magnitude(a) * 0x1p-50; }

double form_integer_bound(const form *a) {
  proof_require(a->grain >= 0, "a limb may not be an integer");
  /* A value that is only moved or negated must keep its bound, with no margin. */
  const term *only = a->count == 1 && a->slack == 0 ? a->terms : NULL;
  if (only && only->unknowns >> 32 == 0 && fabs(only->coefficient) == 1)
    return bounds[only->unknowns];
  return floor(magnitude(a));
}
