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
  duo denominators[QUEUED_CHORDS + FULL_LIST], scratch[QUEUED_CHORDS];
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

/* The usual case in G1. Montgomery's trick takes the denominators straight from the chords, and
 * only their product is tested. Returns false, with the chords as they were, if that is 0. */
static bool follow_twin_chords(affine_queue *q, int chords) {
  duo *const before = q->denominators, *const after = before + FULL_LIST, inverses[FULL_LIST];
  ROLLED(k, FULL_LIST) field_set_one(FP_TWINS, before + k);
  for (int k = 0; k < chords; k += FULL_LIST) {
    twins_times_runs(after + k, before + k, q->chords + k, min_int(FULL_LIST, chords - k));
  }
  ROLLED(k, FULL_LIST) {
    if (duo_zero_lanes(before + chords + k)) return false;
  }
  field_invert_all(FP_TWINS, before + chords, FULL_LIST, q->scratch);
  for (int k = chords; k;) {
    const int together = min_int(FULL_LIST, k);
    k -= together;
    field_mul_rows(FP_TWINS, inverses, after + k, before + k, together);
    twins_times_runs(before + k, after + k, q->chords + k, together);
    follow_chords(FP_TWINS, q->chords + k, inverses, together);
  }
  __builtin_memset(q->is_infinite, 0, sizeof q->is_infinite);
  return true;
}

static void follow_any_chords(affine_queue *q, int chords) {
  const field f = queue_field(q->g);
  const int step = points_per_value(q->g);
  ROLLED(k, chords) {
    chord *c = q->chords + k;
    duo_sub(q->denominators + k, &c->to.x, &c->from.x);
    const lane_set same_x = field_is_zero(f, q->denominators + k);
    const lane_set infinite = same_x ? repair_chord(f, c, q->denominators + k, same_x) : 0;
    q->is_infinite[k * step] = infinite & 1;
    q->is_infinite[k * step + step - 1] = infinite & 2;
  }
  field_invert_all(f, q->denominators, chords, q->scratch);
  for (int k = 0; k < chords; k += FULL_LIST) {
    follow_chords(f, q->chords + k, q->denominators + k, min_int(FULL_LIST, chords - k));
  }
}

/* Empties a queue of at least one addition. */
OUTLINE void queue_flush(affine_queue *q) {
  const int chords = values_for(q->g, q->count);
  const unsigned count = (unsigned)q->count;
  q->count = 0;
  if (q->g != G1) return follow_any_chords(q, chords);
  /* A lone addition stands twice. */
  if (count % 2) {
    duo_copy(queued_from(q, count), queued_from(q, count - 1));
    duo_copy(queued_to(q, count), queued_to(q, count - 1));
  }
  ROLLED(k, chords) {
    transpose_cells(G1, &q->chords[k].from);
    transpose_cells(G1, &q->chords[k].to);
  }
  if (!follow_twin_chords(q, chords)) follow_any_chords(q, chords);
  ROLLED(k, chords) transpose_cells(G1, &q->chords[k].to);
}
