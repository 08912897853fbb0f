/* Pippenger's buckets on affine points. Variable time.
 *
 * A point that finds its bucket taken leaves with the one inside, to be added in the queue, and
 * their sum comes back like a new point. So additions never depend on each other, however the
 * digits fall, and no point is needed again once it is dropped. */
#pragma once

#include "../integers/splitting.h"
#include "affine_queue.h"

/* There is a row for each window of `width` bits, with a bucket for each digit from 1 on. */
typedef struct {
  int width, rows;
} bucket_shape;

/* The buckets' cells follow it in memory, and then their flags. */
typedef struct {
  affine_queue queue;
  uint32_t home[MOST_ADDITIONS]; /* the bucket of each addition in the queue */
  bucket_shape shape;
  duo *cells;
  bool *is_taken;
} bucket_set;

INLINE size_t row_length(bucket_shape shape) { return (size_t)1 << (shape.width - 1); }
INLINE size_t buckets_in(bucket_shape shape) { return row_length(shape) * (size_t)shape.rows; }

static size_t bucket_set_size(group g, bucket_shape shape) {
  return sizeof(bucket_set) + buckets_in(shape) * ((size_t)cell_size(g) * sizeof(duo) + 1);
}

static void start_buckets(bucket_set *s, group g, bucket_shape shape) {
  s->queue.g = g;
  s->queue.count = 0;
  s->shape = shape;
  s->cells = (duo *)(s + 1);
  s->is_taken = (bool *)(s->cells + buckets_in(shape) * (size_t)cell_size(g));
  __builtin_memset(s->is_taken, 0, buckets_in(shape));
}

INLINE duo *bucket_cell(const bucket_set *s, size_t bucket) {
  return s->cells + bucket * (size_t)cell_size(s->queue.g);
}

/* The queue must not be full. */
static void place_point(bucket_set *s, uint32_t bucket, const duo *arriving) {
  affine_queue *q = &s->queue;
  s->is_taken[bucket] ^= 1;
  if (s->is_taken[bucket]) return cell_copy(q->g, bucket_cell(s, bucket), arriving);
  const unsigned k = (unsigned)q->count++;
  s->home[k] = bucket;
  cell_copy(q->g, queued_from(q, k), bucket_cell(s, bucket));
  cell_copy(q->g, queued_to(q, k), arriving);
}

/* Each sum that comes back queues at most one addition, in a place that is read by then. */
static void return_sums(bucket_set *s) {
  affine_queue *q = &s->queue;
  const int count = q->count;
  queue_flush(q);
  ROLLED(k, count) {
    if (!q->is_infinite[k]) place_point(s, s->home[k], queued_to(q, (unsigned)k));
  }
}

static void drop_point(bucket_set *s, size_t bucket, const duo *cell) {
  place_point(s, (uint32_t)bucket, cell);
  while (queue_is_full(&s->queue)) return_sums(s);
}

/* Adds a point times a part's digits, one to each row, from `first_window` up to `end_window`. */
static void drop_digits(bucket_set *s, const duo *cell, const scalar_part *part, int first_window,
                        int end_window) {
  duo negated[2];
  cell_negate(s->queue.g, negated, cell);
  for (int window = first_window; window < end_window; window++) {
    const int32_t digit = scalar_digit(part, window, s->shape.width);
    if (!digit) continue;
    const size_t row = row_length(s->shape) * (size_t)(window - first_window);
    drop_point(s, row + (size_t)(digit < 0 ? -digit : digit) - 1, digit < 0 ? negated : cell);
  }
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
          if (s->is_taken[bucket + half]) drop_point(s, bucket, bucket_cell(s, bucket + half));
        }
      }
    }
  }
}

/* The sum of all that was dropped, each point times its digit and its window's weight. */
static void finish_buckets(bucket_set *s, element *r) {
  const group g = s->queue.g;
  const int width = s->shape.width;
  element term;
  bool started = false;
  fold_buckets(s);
  element_set_identity(g, r);
  field_set_one(field_of(g), &term.point.z);
  for (int bit = s->shape.rows * width - 1; bit >= 0; bit--) {
    const size_t row = row_length(s->shape) * (size_t)(bit / width);
    const size_t bucket = row + ((size_t)1 << bit % width) - 1;
    if (started) element_double(g, r, r);
    if (!s->is_taken[bucket]) continue;
    cell_to_affine(g, term.c, bucket_cell(s, bucket));
    element_add(g, r, r, &term);
    started = true;
  }
}
