/* Additions of affine points that wait for each other, to share one inversion. Variable time. */
#pragma once

#include "elements.h"

/* A finite point in the least room: in G1 one duo with x and y in its lanes, in G2 two. */
INLINE int cell_size(group g) { return g == G1 ? 1 : 2; }

static void cell_to_affine(group g, duo xy[2], const duo *cell) {
  duo_copy(xy, cell);
  (g == G1 ? duo_swap_lanes : duo_copy)(xy + 1, cell + cell_size(g) - 1);
}

/* Twice a cell's index, plus 1 for the negative of its point. */
typedef uint32_t point_ref;
#define NO_POINT UINT32_MAX

/* *sum names the cell for from + to, and has the sign of `from`. */
typedef struct {
  point_ref from, to, *sum;
} addition;

enum { QUEUED_CHORDS = 256, MOST_ADDITIONS = 2 * QUEUED_CHORDS };

typedef struct {
  group g;
  duo *cells;
  int count;
  addition additions[MOST_ADDITIONS];
  chord chords[QUEUED_CHORDS];
  duo denominators[QUEUED_CHORDS], scratch[QUEUED_CHORDS];
} affine_queue;

INLINE duo *cell_of(const affine_queue *q, point_ref ref) {
  return q->cells + (size_t)(ref / 2) * (size_t)cell_size(q->g);
}

/* Points of G1 are worked on as twins. A lone one stands twice. */
INLINE int points_per_value(group g) { return g == G1 ? 2 : 1; }
INLINE field queue_field(group g) { return g == G1 ? FP_TWINS : FP2; }

static void read_cells(const affine_queue *q, affine_point *r, point_ref first, point_ref second) {
  if (q->g == G1) duo_transpose(&r->x, &r->y, cell_of(q, first), cell_of(q, second));
  else duo_copy_all(r->c, cell_of(q, first), 2);
}

static void write_cells(const affine_queue *q, point_ref first, point_ref second, const duo xy[2]) {
  if (q->g == G1) duo_transpose(cell_of(q, first), cell_of(q, second), xy, xy + 1);
  else duo_copy_all(cell_of(q, first), xy, 2);
}

/* Equal x means a doubling, or else infinity. The tangent keeps the denominator from 0 in both.
 * Returns the lanes of infinity. */
static lane_set repair_chord(field f, chord *c, duo *denominator, lane_set same_x) {
  const lane_set opposite = same_x & ~field_equal(f, &c->from.y, &c->to.y);
  affine_point to;
  duo twice_y;
  set_tangent(f, &to, &twice_y, &c->from);
  duo_select(&c->to.y, same_x, &to.y, &c->to.y);
  duo_select(denominator, same_x, &twice_y, denominator);
  return opposite;
}

OUTLINE void queue_flush(affine_queue *q) {
  const field f = queue_field(q->g);
  const int step = points_per_value(q->g), chords = (q->count + step - 1) / step;
  lane_set infinite[QUEUED_CHORDS];
  if (!chords) return;
  if (q->count % step) q->additions[q->count] = q->additions[q->count - 1];
  /* A loop of its own, so that the cache misses overlap. */
  ROLLED(k, chords) {
    const addition *first = q->additions + k * step, *second = first + step - 1;
    read_cells(q, &q->chords[k].from, first->from, second->from);
    read_cells(q, &q->chords[k].to, first->to, second->to);
  }
  ROLLED(k, chords) {
    const addition *first = q->additions + k * step, *second = first + step - 1;
    chord *c = q->chords + k;
    /* -A + B = -(A - B), so only the second point is ever negated. */
    duo_negate_lanes(&c->to.y, ((first->from ^ first->to) & 1) | ((second->from ^ second->to) & 1)
                                                                     << 1);
    duo_sub(q->denominators + k, &c->to.x, &c->from.x);
    const lane_set same_x = field_is_zero(f, q->denominators + k);
    infinite[k] = same_x ? repair_chord(f, c, q->denominators + k, same_x) : 0;
  }
  field_invert_all(f, q->denominators, chords, q->scratch);
  ROLLED(k, chords) {
    const addition *first = q->additions + k * step, *second = first + step - 1;
    if (k % FULL_LIST == 0) {
      follow_chords(f, q->chords + k, q->denominators + k, min_int(FULL_LIST, chords - k));
    }
    write_cells(q, *first->sum, *second->sum, q->chords[k].to.c);
    if (infinite[k] & 1) *first->sum = NO_POINT;
    if (infinite[k] & 2) *second->sum = NO_POINT;
  }
  q->count = 0;
}

INLINE bool queue_is_full(const affine_queue *q) {
  return q->count == QUEUED_CHORDS * points_per_value(q->g);
}

/* *sum += term, which holds once the queue is flushed. Unless one of them is no point, the result
 * goes to the cell `target`, which may be one that the queue still reads. It must not be full. */
static void queue_add(affine_queue *q, point_ref *sum, point_ref term, uint32_t target) {
  if (term == NO_POINT) return;
  if (*sum == NO_POINT) {
    *sum = term;
    return;
  }
  q->additions[q->count++] = (addition){*sum, term, sum};
  *sum = 2 * target + (*sum & 1);
}
