/* Pippenger's buckets on affine points. Variable time.
 *
 * A point that finds its bucket taken leaves with the one inside, to be added in the queue, and
 * their sum comes back like a new point. So additions never depend on each other, however the
 * digits fall. Only addresses move: a sum stays in the cell that came from the bucket. */
#pragma once

#include "affine_queue.h"

/* There is a row for each window of `width` bits, with a bucket for each digit from 1 on. The last
 * `narrow` windows have one bit less, and leave half of their rows empty. */
typedef struct {
  int width, rows, narrow;
} bucket_shape;

enum { TERM_VALUES = 2 * QUEUED_CHORDS };

/* A bucket is the address of a cell, or null. The cells follow the buckets in memory. */
typedef struct {
  affine_queue queue;
  duo terms[TERM_VALUES]; /* the points that were dropped since the last flush */
  int term_values;
  int returned; /* this many additions come first in the queue, and have two cells of the set */
  bucket_shape shape;
  duo *unused, *freed; /* a freed cell starts with the address of the next */
  duo *buckets[];
} bucket_set;

INLINE size_t row_length(bucket_shape shape) { return (size_t)1 << (shape.width - 1); }
INLINE size_t buckets_in(bucket_shape shape) { return row_length(shape) * (size_t)shape.rows; }

INLINE size_t used_buckets_in(bucket_shape shape) {
  return row_length(shape) / 2 * (size_t)(2 * shape.rows - shape.narrow);
}

INLINE int width_of_row(bucket_shape shape, int row) {
  return shape.width - (row >= shape.rows - shape.narrow);
}

OUTLINE size_t bucket_set_size(group g, bucket_shape shape) {
  const size_t cells = used_buckets_in(shape) + (size_t)queue_length(g) + MOST_DIGITS;
  return sizeof(bucket_set) + buckets_in(shape) * sizeof(duo *) + LINE_BYTES +
         cells * (size_t)cell_size(g) * sizeof(duo);
}

static void start_buckets(bucket_set *s, group g, bucket_shape shape) {
  char *const end = (char *)(s->buckets + buckets_in(shape));
  s->queue.g = g;
  s->queue.met_same_x = false;
  s->queue.count = s->term_values = s->returned = 0;
  s->shape = shape;
  s->unused = (duo *)(end + -(uintptr_t)end % LINE_BYTES);
  s->freed = NULL;
  __builtin_memset(s->buckets, 0, buckets_in(shape) * sizeof(duo *));
}

INLINE void free_cell(bucket_set *s, void *cell) {
  __builtin_memcpy(cell, &s->freed, sizeof(duo *));
  s->freed = cell;
}

INLINE duo *new_cell(bucket_set *s) {
  duo *const cell = s->freed ? s->freed : s->unused;
  if (s->freed) __builtin_memcpy(&s->freed, (void *)cell, sizeof(duo *));
  else s->unused += cell_size(s->queue.g);
  return cell;
}

/* Each sum that comes back queues at most one addition, in a place that is read by then. */
OUTLINE void return_sums(bucket_set *s) {
  affine_queue *q = &s->queue;
  int queued = 0;
  if (q->count) queue_add_all(q);
  ROLLED(k, q->count) {
    const addition a = q->additions[k];
    if (k < s->returned) free_cell(s, a.from);
    if (!a.home) {
      free_cell(s, a.to);
      continue;
    }
    duo *const inside = *a.home;
    *a.home = inside ? NULL : a.to;
    q->additions[queued] = (addition){inside, a.to, a.home};
    queued += inside != NULL;
  }
  q->count = s->returned = queued;
  s->term_values = 0;
}

/* Room for this many cells, which last until the next call, and for MOST_DIGITS drops. */
OUTLINE duo *make_room(bucket_set *s, int cells) {
  const int values = cells * cell_size(s->queue.g);
  /* An addition that returned counts twice, so this also bounds the cells outside the buckets. */
  while (s->queue.count + s->returned >= queue_length(s->queue.g) ||
         s->term_values + values > TERM_VALUES)
    return_sums(s);
  s->term_values += values;
  return s->terms + s->term_values - values;
}

/* The cell must stay as it is until the sums next return. */
INLINE void drop_cell(bucket_set *s, size_t bucket, duo *cell) {
  duo **const home = s->buckets + bucket, *const inside = *home;
  *home = inside ? NULL : new_cell(s);
  if (inside) s->queue.additions[s->queue.count++] = (addition){cell, inside, home};
  else cell_copy(s->queue.g, *home, cell);
}

/* The bits from this position on, of which at least 25 are right. It reads four bytes. */
INLINE uint32_t bits_at(const void *little_endian, int position) {
  uint32_t word;
  __builtin_memcpy(&word, (const uint8_t *)little_endian + (position >> 3), sizeof word);
  return word >> (position & 7);
}

/* Leaves at digit 2^k of each row the sum of the buckets whose digit has bit k. Each level folds
 * the upper half of the digits onto the lower, and halves the sums that it set aside. */
static void fold_buckets(bucket_set *s) {
  const size_t top = row_length(s->shape);
  for (size_t half = top / 2;; half /= 2) {
    while (s->queue.count) return_sums(s);
    if (!half) return;
    for (size_t row = 0; row < buckets_in(s->shape); row += top) {
      for (size_t base = 0; base < top; base = base ? 2 * base : 2 * half) {
        for (size_t digit = base ? base : 1; digit < base + half; digit++) {
          const size_t bucket = row + digit - 1;
          if (!s->buckets[bucket + half]) continue;
          make_room(s, 0);
          drop_cell(s, bucket, s->buckets[bucket + half]);
        }
      }
    }
  }
}

/* The sum of all that was dropped, each point times its digit and its window's weight. */
static void finish_buckets(bucket_set *s, element *r) {
  const group g = s->queue.g;
  element term;
  bool started = false;
  fold_buckets(s);
  element_set_identity(g, r);
  field_set_one(field_of(g), &term.point.z);
  for (int row = s->shape.rows - 1; row >= 0; row--) {
    for (int bit = width_of_row(s->shape, row) - 1; bit >= 0; bit--) {
      const duo *cell = s->buckets[row_length(s->shape) * (size_t)row + ((size_t)1 << bit) - 1];
      if (started) element_double(g, r, r);
      if (!cell) continue;
      cell_to_affine(g, term.c, cell);
      element_add(g, r, r, &term);
      started = true;
    }
  }
}
