/* Additions of affine points that wait for each other, to share one inversion. Variable time. */
#pragma once

#include "elements.h"

/* A cell holds a finite point in the least room: in G1 one duo with x and y in its lanes, in G2
 * two. So an affine_point has room for two cells of G1, which are worked on as twins. */
INLINE int cell_size(group g) { return g == G1 ? 1 : 2; }
INLINE int points_per_value(group g) { return g == G1 ? 2 : 1; }
INLINE field queue_field(group g) { return g == G1 ? FP_TWINS : FP2; }
INLINE int values_for(group g, int points) { return g == G1 ? (points + 1) / 2 : points; }

INLINE void cell_copy(group g, duo *r, const duo *cell) {
  duo_copy(r, cell);
  if (g != G1) duo_copy(r + 1, cell + 1);
}

static void cell_negate(group g, duo *r, const duo *cell) {
  if (g == G1) return fp2_conjugate(r, cell);
  duo_copy(r, cell);
  duo_negate(r + 1, cell + 1);
}

static void cell_to_affine(group g, duo xy[2], const duo *cell) {
  duo_copy(xy, cell);
  (g == G1 ? duo_swap_lanes : duo_copy)(xy + 1, cell + cell_size(g) - 1);
}

/* Turns cells into coordinates, and back. */
INLINE void transpose_cells(group g, affine_point *a) {
  if (g == G1) duo_transpose(&a->x, &a->y, a->c, a->c + 1);
}

enum { QUEUED_CHORDS = 256, MOST_ADDITIONS = 2 * QUEUED_CHORDS };

/* Addition k is of queued_from(k) and queued_to(k), and the flush leaves their sum in the latter.
 */
typedef struct {
  chord chords[QUEUED_CHORDS];
  duo denominators[QUEUED_CHORDS], scratch[QUEUED_CHORDS];
  bool is_infinite[MOST_ADDITIONS];
  group g;
  int count;
} affine_queue;

INLINE duo *queued_from(affine_queue *q, unsigned k) {
  return q->g == G1 ? q->chords[k / 2].from.c + k % 2 : q->chords[k].from.c;
}

INLINE duo *queued_to(affine_queue *q, unsigned k) { return queued_from(q, k) + 2; }

INLINE bool queue_is_full(const affine_queue *q) {
  return q->count == QUEUED_CHORDS * points_per_value(q->g);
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

/* Empties a queue of at least one addition. */
OUTLINE void queue_flush(affine_queue *q) {
  const group g = q->g;
  const field f = queue_field(g);
  const int step = points_per_value(g), chords = values_for(g, q->count);
  if (q->count % step) {
    /* A lone addition of G1 stands twice. */
    chord *last = q->chords + chords - 1;
    duo_copy(last->from.c + 1, last->from.c);
    duo_copy(last->to.c + 1, last->to.c);
  }
  ROLLED(k, chords) {
    chord *c = q->chords + k;
    transpose_cells(g, &c->from);
    transpose_cells(g, &c->to);
    duo_sub(q->denominators + k, &c->to.x, &c->from.x);
    const lane_set same_x = field_is_zero(f, q->denominators + k);
    const lane_set infinite = same_x ? repair_chord(f, c, q->denominators + k, same_x) : 0;
    q->is_infinite[k * step] = infinite & 1;
    q->is_infinite[k * step + step - 1] = infinite & 2;
  }
  field_invert_all(f, q->denominators, chords, q->scratch);
  ROLLED(k, chords) {
    if (k % FULL_LIST == 0) {
      follow_chords(f, q->chords + k, q->denominators + k, min_int(FULL_LIST, chords - k));
    }
    transpose_cells(g, &q->chords[k].to);
  }
  q->count = 0;
}
