/* Multiplication by a scalar in G1, G2 and GT. The endomorphism splits the scalar into two or four
 * short parts that share their doublings. */
#pragma once

#include "../integers/splitting.h"
#include "elements.h"

enum { MOST_PARTS = 4, PART_BITS = 32 * PART_WORDS };

typedef struct {
  element entry[TABLE_SIZE];
} multiples;

static void apply_endomorphism(group g, multiples *r, const multiples *a, int count) {
  ROLLED(k, count) element_endomorphism(g, r->entry + k, a->entry + k);
}

/* r = a digit times the element whose multiples fill `count` tables in a row. Each lane has its own
 * digit, of at most count TABLE_SIZE in magnitude. Reads every entry. */
OUTLINE void look_up(group g, element *r, const multiples *tables, int count,
                     const element *identity, const int32_t digits[2]) {
  uint32_t marks[2]; /* the bit at each digit's magnitude */
  lane_set negative = 0;
  UNROLLED(half, 2) {
    const uint32_t sign = (uint32_t)digits[half] >> 31;
    marks[half] = opaque(1u << (((uint32_t)digits[half] ^ mask_of(sign)) + sign));
    negative |= sign << half;
  }
  ROLLED(t, count) {
    lane_set wanted[TABLE_SIZE];
    ROLLED(k, TABLE_SIZE) wanted[k] = ((marks[0] >>= 1) & 1) | ((marks[1] >>= 1) & 1) << 1;
    ROLLED(k, coordinates_of(g)) {
      duo_look_up(r->c + k, wanted, (const duo *)(tables + t) + k, COUNT(r->c),
                  (t ? r : identity)->c + k);
    }
  }
  /* A negation changes y, or the second half of an element of Fp12. */
  const int changed = g == GT ? 3 : 1;
  ROLLED(k, changed) duo_negate_lanes(r->c + changed + k, negative);
}

/* From the first entry, its multiples up to `count`. */
OUTLINE void fill_multiples(group g, element *entry, int count) {
  for (int k = 1; k < count; k++) {
    if (k % 2) element_double(g, entry + k, entry + k / 2);
    else element_add(g, entry + k, entry + k - 1, entry);
  }
}

/* Constant-time multiplication takes signed windows of 4 bits. They are cut into spans, which share
 * their doublings, and each span has a table for each part. */
enum { WINDOW_BITS = 4 };

INLINE int windows_of(group g) { return lattice_of(g)->bits / WINDOW_BITS + 1; }
INLINE int span_length(group g, int spans) { return (windows_of(g) + spans - 1) / spans; }

OUTLINE void fill_tables(group g, multiples *tables, int spans, const element *a) {
  const int dimension = lattice_of(g)->dimension;
  ROLLED(span, spans) {
    multiples *const first = tables + span * dimension;
    element *const entry = first->entry;
    const int doublings = span ? span_length(g, spans) * WINDOW_BITS : 0;
    element_copy(g, entry, span ? first[-dimension].entry : a);
    ROLLED(k, doublings) element_double(g, entry, entry);
    fill_multiples(g, entry, TABLE_SIZE);
    for (int j = 1; j < dimension; j++) apply_endomorphism(g, first + j, first + j - 1, TABLE_SIZE);
  }
}

OUTLINE void multiply_by_tables(group g, element *r, const multiples *tables, int spans,
                                const uint8_t *scalar_bytes) {
  const int dimension = lattice_of(g)->dimension, length = span_length(g, spans);
  scalar_part parts[MOST_PARTS];
  element identity, term;
  scalar_split(parts, lattice_of(g), scalar_bytes);
  element_set_identity(g, &identity);
  for (int step = length - 1; step >= 0; step--) {
    ROLLED(k, spans * dimension) {
      const int window = k / dimension * length + step;
      const bool first = step == length - 1 && k == 0;
      if (window >= windows_of(g)) break;
      const int32_t digit = scalar_digit(parts + k % dimension, window, WINDOW_BITS);
      look_up(g, first ? r : &term, tables + k, 1, &identity, (int32_t[]){digit, digit});
      if (!first) element_add(g, r, r, &term);
    }
    if (step)
      ROLLED(k, WINDOW_BITS) element_double(g, r, r);
  }
}

static void element_multiply(group g, element *r, const element *a, const uint8_t *scalar_bytes) {
  multiples tables[MOST_PARTS];
  fill_tables(g, tables, 1, a);
  multiply_by_tables(g, r, tables, 1, scalar_bytes);
}

/* An element that is multiplied often keeps this many tables. More would take longer to copy into a
 * module than their doublings do. */
enum { KEPT_TABLES = 8 };

INLINE int kept_spans(group g) { return KEPT_TABLES / lattice_of(g)->dimension; }

/* One part of a scalar, recoded, and the odd multiples of the element that it multiplies. */
typedef struct {
  multiples odd;
  int8_t digit[PART_BITS];
} sliding_term;

/* The non-adjacent form with odd digits below 2 TABLE_SIZE. Returns how many entries it uses. */
static int recode_vartime(int8_t *digits, const scalar_part *part) {
  enum { WIDTH = 5 };
  int carry = 0, entries = 0;
  ROLLED(i, PART_BITS) digits[i] = 0;
  for (int i = 0; i < PART_BITS; i++) {
    int digit = (int)(words_bits(part->magnitude, PART_WORDS, i) & ((1 << WIDTH) - 1)) + carry;
    if (!(digit & 1)) continue;
    carry = digit >> (WIDTH - 1);
    if (carry) digit = (1 << WIDTH) - digit;
    if (digit / 2 >= entries) entries = digit / 2 + 1;
    digits[i] = (int8_t)((uint32_t)carry == part->negative ? digit : -digit);
    i += WIDTH - 1;
  }
  return entries;
}

/* Fills one term for each dimension of the lattice. */
OUTLINE void prepare_terms_vartime(group g, sliding_term *terms, const element *a,
                                   const uint8_t *scalar_bytes) {
  const lattice *l = lattice_of(g);
  scalar_part parts[MOST_PARTS];
  int entries[MOST_PARTS + 1] = {0}; /* each table comes from the one before it */
  scalar_split(parts, l, scalar_bytes);
  for (int j = l->dimension - 1; j >= 0; j--) {
    const int used = recode_vartime(terms[j].digit, parts + j);
    entries[j] = used > entries[j + 1] ? used : entries[j + 1];
  }
  element twice, *const entry = terms->odd.entry;
  element_copy(g, entry, a);
  element_double(g, &twice, a);
  for (int k = 1; k < entries[0]; k++) element_add(g, entry + k, entry + k - 1, &twice);
  for (int j = 1; j < l->dimension; j++) {
    apply_endomorphism(g, &terms[j].odd, &terms[j - 1].odd, entries[j]);
  }
}

/* Straus's method. */
OUTLINE void sum_terms_vartime(group g, element *r, const sliding_term *terms, int count) {
  bool started = false;
  element_set_identity(g, r);
  for (int i = lattice_of(g)->bits; i >= 0; i--) {
    if (started) element_double(g, r, r);
    ROLLED(j, count) {
      const int digit = terms[j].digit[i];
      if (!digit) continue;
      element_add_signed(g, r, r, terms[j].odd.entry + (digit < 0 ? -digit : digit) / 2, digit);
      started = true;
    }
  }
}

OUTLINE void element_multiply_vartime(group g, element *r, const element *a,
                                      const uint8_t *scalar_bytes) {
  sliding_term terms[MOST_PARTS];
  prepare_terms_vartime(g, terms, a, scalar_bytes);
  sum_terms_vartime(g, r, terms, lattice_of(g)->dimension);
}
