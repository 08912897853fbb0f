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

/* Drops wait for a few others, so that their cache misses overlap. A term has at most one digit
 * for every two bits. */
enum { PENDING_TERMS = 32, PENDING_DROPS = 64, MOST_DIGITS = 16 * PART_WORDS + 1, LINE_BYTES = 64 };

typedef struct {
  duo cells[PENDING_TERMS][2][2]; /* a point and its negative */
  struct {
    const duo *cell;
    uint32_t bucket;
  } drops[PENDING_DROPS + MOST_DIGITS];
  int terms, count;
} pending_drops;

/* The buckets' cells follow it in memory, and then their flags. */
typedef struct {
  affine_queue queue;
  pending_drops pending;
  uint32_t home[MOST_ADDITIONS]; /* the bucket of each addition in the queue */
  bucket_shape shape;
  duo *cells;
  bool *is_taken;
} bucket_set;

INLINE size_t row_length(bucket_shape shape) { return (size_t)1 << (shape.width - 1); }
INLINE size_t buckets_in(bucket_shape shape) { return row_length(shape) * (size_t)shape.rows; }

static size_t bucket_set_size(group g, bucket_shape shape) {
  return sizeof(bucket_set) + LINE_BYTES +
         buckets_in(shape) * ((size_t)cell_size(g) * sizeof(duo) + 1);
}

static void start_buckets(bucket_set *s, group g, bucket_shape shape) {
  s->queue.g = g;
  s->queue.count = s->pending.terms = s->pending.count = 0;
  s->shape = shape;
  s->cells = (duo *)((char *)(s + 1) + -(uintptr_t)(s + 1) % LINE_BYTES);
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

/* WebAssembly has no prefetch, but a load that nothing waits for does as well. */
static void drop_pending(bucket_set *s) {
  pending_drops *p = &s->pending;
  ROLLED(k, p->count) {
    const volatile char *cell = (const char *)bucket_cell(s, p->drops[k].bucket);
    ROLLED(part, cell_size(s->queue.g)) {
      UNROLLED(line, ((int)sizeof(duo) + LINE_BYTES - 1) / LINE_BYTES)
        (void)cell[line * LINE_BYTES];
      cell += sizeof(duo);
    }
  }
  ROLLED(k, p->count) drop_point(s, p->drops[k].bucket, p->drops[k].cell);
  p->terms = p->count = 0;
}

/* Adds a point times a part's digits, one to each row, from `first_window` up to `end_window`. */
static void drop_digits(bucket_set *s, const duo *cell, const scalar_part *part, int first_window,
                        int end_window) {
  pending_drops *p = &s->pending;
  duo(*const signed_cells)[2] = p->cells[p->terms++];
  const int width = s->shape.width;
  int count = p->count;
  cell_copy(s->queue.g, signed_cells[0], cell);
  cell_negate(s->queue.g, signed_cells[1], cell);
  for (int window = first_window; window < end_window; window++) {
    const int32_t digit = scalar_digit(part, window, width), sign = digit >> 31;
    const uint32_t row = (uint32_t)(window - first_window) << (width - 1);
    p->drops[count].cell = signed_cells[-sign];
    p->drops[count].bucket = row + (uint32_t)((digit ^ sign) - sign) - 1;
    count += digit != 0;
  }
  p->count = count;
  if (count >= PENDING_DROPS || p->terms == PENDING_TERMS) drop_pending(s);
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
  drop_pending(s);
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
