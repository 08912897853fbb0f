/* Pippenger's buckets on affine points. Variable time.
 *
 * A point that finds its bucket taken leaves with the one inside, to be added in the queue, and
 * their sum comes back like a new point. So additions never depend on each other, however the
 * digits fall, and the points are read in order. */
#pragma once

#include "affine_queue.h"

typedef struct {
  affine_queue queue;
  struct {
    point_ref sum;
    uint32_t cell, bucket;
  } away[MOST_ADDITIONS]; /* one for each addition in the queue */
  point_ref *bucket;      /* a row for each window, with a place for each digit and for 0 */
  size_t row_length;
  uint32_t first_sum_cell; /* the cells below it are the caller's */
  uint32_t unused_cell, *freed_cells, freed;
} bucket_set;

/* Sums in the buckets and in the queue, and then those of fold_buckets. */
INLINE size_t sum_cells(size_t buckets) { return buckets + MOST_ADDITIONS + 2 * buckets; }

static void empty_buckets(bucket_set *s, int rows) {
  for (size_t b = 0; b < s->row_length * (size_t)rows; b++) s->bucket[b] = NO_POINT;
  s->unused_cell = s->first_sum_cell;
  s->freed = 0;
}

INLINE void free_cell(bucket_set *s, uint32_t cell) {
  s->freed_cells[s->freed] = cell;
  s->freed += cell >= s->first_sum_cell;
}

/* The queue must not be full. */
static void drop_point(bucket_set *s, uint32_t bucket, point_ref arriving) {
  const point_ref inside = s->bucket[bucket];
  s->bucket[bucket] = inside == NO_POINT ? arriving : NO_POINT;
  if (inside == NO_POINT) return;
  free_cell(s, inside / 2);
  free_cell(s, arriving / 2);
  const int k = s->queue.count;
  s->away[k].sum = inside;
  s->away[k].cell = s->freed ? s->freed_cells[--s->freed] : s->unused_cell++;
  s->away[k].bucket = bucket;
  queue_add(&s->queue, &s->away[k].sum, arriving, s->away[k].cell);
}

/* Each sum that comes back queues at most one addition, in a place that is read by then. */
static void return_sums(bucket_set *s) {
  const int count = s->queue.count;
  queue_flush(&s->queue);
  ROLLED(k, count) {
    if (s->away[k].sum == NO_POINT) free_cell(s, s->away[k].cell);
    else drop_point(s, s->away[k].bucket, s->away[k].sum);
  }
}

/* Adds digit times the point of a cell to a window. */
INLINE void add_to_buckets(bucket_set *s, int row, int32_t digit, uint32_t cell) {
  if (!digit) return;
  const uint32_t place = (uint32_t)(digit < 0 ? -digit : digit);
  drop_point(s, (uint32_t)s->row_length * (uint32_t)row + place, 2 * cell + (digit < 0));
  while (queue_is_full(&s->queue)) return_sums(s);
}

/* Leaves in bucket 2^k of each row the sum of the buckets whose digit has bit k. Each level folds
 * the upper half of the digits onto the lower, and halves the sums that it set aside. */
static void fold_buckets(bucket_set *s, int rows) {
  const size_t top = s->row_length - 1;
  while (s->queue.count) return_sums(s);
  for (size_t half = top / 2; half; half /= 2) {
    ROLLED(row, rows) {
      point_ref *bucket = s->bucket + s->row_length * (size_t)row;
      for (size_t base = 0; base < top; base = base ? 2 * base : 2 * half) {
        for (size_t i = base ? base : 1; i < base + half; i++) {
          queue_add(&s->queue, bucket + i, bucket[i + half], s->unused_cell++);
          if (queue_is_full(&s->queue)) queue_flush(&s->queue);
        }
      }
    }
    queue_flush(&s->queue);
  }
}
