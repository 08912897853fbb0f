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

/* A full queue still has room for the digits of one more term, which has at most one for every two
 * bits. */
enum {
  QUEUED_CHORDS = 384,
  MOST_DIGITS = 16 * PART_WORDS + 1,
  MOST_ADDITIONS = 2 * QUEUED_CHORDS + MOST_DIGITS + 1,
  MOST_CHORDS = QUEUED_CHORDS + MOST_DIGITS,
  LINE_BYTES = 64
};

typedef struct {
  duo denominators[MOST_CHORDS + FULL_LIST], scratch[MOST_CHORDS + 1];
  addition additions[MOST_ADDITIONS]; /* of cells */
  group g;
  int count;
  bool met_same_x; /* the last time, so that points which repeat do not always cost two attempts */
} affine_queue;

INLINE int queue_length(group g) { return QUEUED_CHORDS * points_per_value(g); }

/* WebAssembly has no prefetch, but a load that nothing waits for does as well. */
INLINE void fetch_value(const duo *a) {
  UNROLLED(line, ((int)sizeof(duo) + LINE_BYTES - 1) / LINE_BYTES)
    (void)((const volatile char *)a)[line * LINE_BYTES];
}

/* The addition of coordinates that stands for one addition of cells in G2, or for two in G1. */
INLINE addition open_chord(group g, chord *room, const addition *a) {
  if (g != G1) return *a;
  duo_transpose(&room->from.x, &room->from.y, a[0].from, a[1].from);
  duo_transpose(&room->to.x, &room->to.y, a[0].to, a[1].to);
  return addition_of(room);
}

INLINE void close_chord(group g, const chord *room, const addition *a) {
  if (g == G1) duo_transpose(a[0].to, a[1].to, &room->to.x, &room->to.y);
}

/* Follows 1 to FULL_LIST chords of the queue, given the inverses of their denominators. */
OUTLINE void follow_queued(affine_queue *q, int first, duo *inverses, int count) {
  const int step = points_per_value(q->g);
  const addition *a = q->additions + first * step;
  chord room[FULL_LIST];
  addition opened[FULL_LIST];
  ASSUME(count >= 1 && count <= FULL_LIST);
  ROLLED(k, count) opened[k] = open_chord(q->g, room + k, a + k * step);
  follow_chords(queue_field(q->g), opened, inverses, count);
  ROLLED(k, count) close_chord(q->g, room + k, a + k * step);
}

/* The usual case in G1. Montgomery's trick takes the denominators straight from the cells, and
 * only their product is tested. Returns false, with the cells as they were, if that is 0. */
static bool follow_twin_chords(affine_queue *q, int chords) {
  duo *const before = q->denominators, *const after = before + FULL_LIST, inverses[FULL_LIST];
  ROLLED(k, FULL_LIST) field_set_one(FP_TWINS, before + k);
  for (int k = 0; k < chords; k += FULL_LIST) {
    twins_times_runs(after + k, before + k, q->additions + 2 * k, min_int(FULL_LIST, chords - k));
  }
  ROLLED(k, FULL_LIST) {
    if (duo_zero_lanes(before + chords + k)) return false;
  }
  field_invert_all(FP_TWINS, before + chords, FULL_LIST, q->scratch);
  for (int k = chords; k;) {
    const int together = min_int(FULL_LIST, k);
    k -= together;
    field_mul_rows(FP_TWINS, inverses, after + k, before + k, together);
    twins_times_runs(before + k, after + k, q->additions + 2 * k, together);
    follow_queued(q, k, inverses, together);
  }
  return true;
}

/* Equal x means a doubling, or else infinity. The tangent keeps the denominator from 0 in both.
 * Returns the lanes of infinity. */
static lane_set repair_chord(field f, addition c, duo *denominator, lane_set same_x) {
  const lane_set opposite = same_x & ~field_equal(f, c.from + 1, c.to + 1);
  affine_point to;
  duo twice_y;
  set_tangent(f, &to, &twice_y, (const affine_point *)c.from);
  duo_select(c.to + 1, same_x, &to.y, c.to + 1);
  duo_select(denominator, same_x, &twice_y, denominator);
  return opposite;
}

/* Without `tests_each` it returns false, with the cells as they were, if a denominator is 0. */
OUTLINE bool follow_any_chords(affine_queue *q, int chords, bool tests_each) {
  const field f = queue_field(q->g);
  const int step = points_per_value(q->g);
  q->met_same_x = false;
  ROLLED(k, chords) {
    chord room;
    addition *const a = q->additions + k * step;
    const addition c = open_chord(q->g, &room, a);
    duo_sub(q->denominators + k, c.to, c.from);
    const lane_set same_x = tests_each ? field_is_zero(f, q->denominators + k) : 0;
    if (!same_x) continue;
    const lane_set opposite = repair_chord(f, c, q->denominators + k, same_x);
    close_chord(q->g, &room, a);
    if (opposite & 1) a->home = NULL;
    if (opposite & 2) a[step - 1].home = NULL;
    q->met_same_x = true;
  }
  field_invert_all(f, q->denominators, chords, q->scratch);
  ROLLED(k, min_int(2, chords)) {
    if (field_is_zero(f, q->denominators + k)) return false;
  }
  for (int k = 0; k < chords; k += FULL_LIST) {
    follow_queued(q, k, q->denominators + k, min_int(FULL_LIST, chords - k));
  }
  return true;
}

/* Does the additions, and makes `home` null where one gives infinity. There is at least one, and
 * none uses another one's `to`. */
OUTLINE void queue_add_all(affine_queue *q) {
  const int chords = values_for(q->g, q->count);
  ROLLED(k, q->count) {
    ROLLED(part, cell_size(q->g)) {
      fetch_value(q->additions[k].from + part);
      fetch_value(q->additions[k].to + part);
    }
  }
  q->additions[q->count] = q->additions[q->count - 1]; /* a lone addition of G1 stands twice */
  if (q->met_same_x ||
      !(q->g == G1 ? follow_twin_chords(q, chords) : follow_any_chords(q, chords, false)))
    follow_any_chords(q, chords, true);
}
