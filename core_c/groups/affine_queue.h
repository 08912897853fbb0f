/* Additions of affine points that wait for each other, to share one inversion. Variable time. */
#pragma once

#include "elements.h"

/* A finite point in the least room: in G1 one fp2 with x and y in its lanes, in G2 two. */
INLINE int cell_size(group g) { return g == G1 ? 1 : 2; }

static void cell_from_affine(group g, fp2 *cell, const fp2 xy[2]) {
  if (g == G1) fp2_firsts(cell, xy, xy + 1);
  else fp2_copy_all(cell, xy, 2);
}

static void cell_to_affine(group g, fp2 xy[2], const fp2 *cell) {
  fp2_copy(xy, cell);
  (g == G1 ? fp2_swap_lanes : fp2_copy)(xy + 1, cell + cell_size(g) - 1);
}

/* Twice a cell's index, plus 1 for the negative of its point. */
typedef uint32_t point_ref;
#define NO_POINT UINT32_MAX

enum { QUEUED_CHORDS = 256 };

/* In G1 a chord holds two additions, one in each lane. */
typedef struct {
  group g;
  fp2 *cells;
  int additions;
  uint32_t targets[2 * QUEUED_CHORDS];
  chord chords[QUEUED_CHORDS];
  fp2 denominators[QUEUED_CHORDS], scratch[QUEUED_CHORDS];
} affine_queue;

INLINE fp2 *cell_at(const affine_queue *q, uint32_t index) {
  return q->cells + (size_t)index * (size_t)cell_size(q->g);
}

INLINE int additions_per_chord(const affine_queue *q) { return q->g == G1 ? 2 : 1; }

OUTLINE void queue_flush(affine_queue *q) {
  if (!q->additions) return;
  const field f = q->g == G1 ? FP_TWINS : FP2;
  const int count = (q->additions + additions_per_chord(q) - 1) / additions_per_chord(q);
  field_invert_all(f, q->denominators, count, q->scratch);
  for (int k = 0; k < count; k += 2) {
    follow_chords(f, q->chords + k, q->denominators + k, min_int(2, count - k));
  }
  ROLLED(k, q->additions) {
    const fp2 *xy = q->chords[k / additions_per_chord(q)].from.c;
    if (q->g == G1 && k % 2) fp2_seconds(cell_at(q, q->targets[k]), xy, xy + 1);
    else cell_from_affine(q->g, cell_at(q, q->targets[k]), xy);
  }
  q->additions = 0;
}

/* Queues the addition from a point along a slope, given as the cell (denominator, rise). */
static void queue_chord(affine_queue *q, uint32_t target, const fp2 *from, const fp2 *slope,
                        bool is_tangent) {
  const int index = q->additions / additions_per_chord(q);
  chord *c = q->chords + index;
  fp2 *denominator = q->denominators + index, zero;
  if (is_tangent) fp2_set_small(&zero, 0, 0);
  const fp2 *run = is_tangent ? &zero : slope;
  fp2 *const places[] = {&c->from.x, &c->from.y, denominator, &c->rise, &c->run};
  const fp2 *const cells[] = {from, from, slope, slope, run};
  UNROLLED(k, COUNT(places)) {
    /* In G1 the first addition fills both lanes, in case no second one comes. */
    const fp2 *other_lane = q->additions % 2 ? places[k] : cells[k];
    if (q->g == G2) fp2_copy(places[k], cells[k] + k % 2);
    else (k % 2 ? fp2_seconds : fp2_firsts)(places[k], other_lane, cells[k]);
  }
  q->targets[q->additions++] = target;
  if (q->additions == QUEUED_CHORDS * additions_per_chord(q)) queue_flush(q);
}

/* The cell (2y, 3x^2). */
static void tangent_slope(group g, fp2 *slope, const fp2 *cell) {
  fp2 xy[2], ratio[2];
  cell_to_affine(g, xy, cell);
  fp2_add(ratio, xy + 1, xy + 1);
  tangent_rise(field_of(g), ratio + 1, xy);
  cell_from_affine(g, slope, ratio);
}

/* Returns the sum, which may be a, b, no point, or the target cell once the queue is flushed. */
OUTLINE point_ref queue_add(affine_queue *q, uint32_t target, point_ref a, point_ref b) {
  if (a == NO_POINT || b == NO_POINT) return a == NO_POINT ? b : a;
  const int last = cell_size(q->g) - 1;
  const fp2 *from = cell_at(q, a / 2), *to = cell_at(q, b / 2);
  fp2 slope[2];
  /* -A + B = -(A - B), so only the second point is ever negated. */
  if ((a ^ b) & 1) (q->g == G1 ? fp2_conjugate : fp2_negate)(slope + last, to + last);
  fp2_sub(slope + last, (a ^ b) & 1 ? slope + last : to + last, from + last);
  if (last) fp2_sub(slope, to, from);

  const bool same_x = field_is_zero(field_of(q->g), slope);
  if (same_x) {
    if (fp2_zero_lanes(slope + last) != ALL_LANES) return NO_POINT;
    tangent_slope(q->g, slope, from);
  }
  queue_chord(q, target, from, slope, same_x);
  return 2 * target + (a & 1);
}
