/* The linear operations on one kind of slice. slices.h includes this twice, with the type SLICE,
 * the digits of a lane as LENGTH, and the naming macro OF_SLICE. Each writes to r, which is none of
 * its operands, and returns it. */

typedef struct {
  digit_pair pair[LENGTH]; /* the first lane, then the second */
} SLICE;

INLINE SLICE OF_SLICE(gather)(const uint64_t *x) {
  SLICE r;
  UNROLLED(i, LENGTH) r.pair[i] = read_pair(x + 2 * i);
  return r;
}

OUTLINE uint64_t *OF_SLICE(add)(uint64_t *r, const uint64_t *x, const uint64_t *y) {
  UNROLLED(half, 2) OF_SLICE(lane_add)(LANE(r, half), LANE(x, half), LANE(y, half));
  return r;
}

OUTLINE uint64_t *OF_SLICE(sub)(uint64_t *r, const uint64_t *x, const uint64_t *y) {
  UNROLLED(half, 2) OF_SLICE(lane_sub)(LANE(r, half), LANE(x, half), LANE(y, half));
  return r;
}

/* x + i y */
OUTLINE uint64_t *OF_SLICE(add_turned)(uint64_t *r, const uint64_t *x, const uint64_t *y) {
  OF_SLICE(lane_sub)(r, x, LANE(y, 1));
  OF_SLICE(lane_add)(LANE(r, 1), LANE(x, 1), y);
  return r;
}

/* x - i y */
OUTLINE uint64_t *OF_SLICE(sub_turned)(uint64_t *r, const uint64_t *x, const uint64_t *y) {
  OF_SLICE(lane_add)(r, x, LANE(y, 1));
  OF_SLICE(lane_sub)(LANE(r, 1), LANE(x, 1), y);
  return r;
}

OUTLINE uint64_t *OF_SLICE(scale)(uint64_t *r, const uint64_t *x, uint32_t m) {
  UNROLLED(half, 2) OF_SLICE(lane_scale)(LANE(r, half), LANE(x, half), m);
  return r;
}

INLINE uint64_t *OF_SLICE(times_each)(uint64_t *r, const uint64_t *x, int first, int second) {
  UNROLLED(half, 2) {
    const int m = half ? second : first;
    const uint64_t *in = LANE(x, half);
    uint64_t *out = LANE(r, half);
    if (m != 1 && m != -1) OF_SLICE(lane_scale)(out, in, (uint32_t)(m < 0 ? -m : m)), in = out;
    if (m < 0) OF_SLICE(lane_sub)(out, ZERO_DIGITS, in);
    if (m == 1) digits_copy(out, in, LENGTH);
  }
  return r;
}

INLINE uint64_t *OF_SLICE(firsts)(uint64_t *r, const uint64_t *x, const uint64_t *y) {
  digits_copy(r, x, LENGTH);
  digits_copy(LANE(r, 1), y, LENGTH);
  return r;
}

INLINE uint64_t *OF_SLICE(seconds)(uint64_t *r, const uint64_t *x, const uint64_t *y) {
  return OF_SLICE(firsts)(r, LANE(x, 1), LANE(y, 1));
}

INLINE uint64_t *OF_SLICE(swap)(uint64_t *r, const uint64_t *x) {
  return OF_SLICE(firsts)(r, LANE(x, 1), x);
}

INLINE const uint64_t *OF_SLICE(times_real)(uint64_t *r, const uint64_t *x, int re) {
  if (re == 1) return x;
  if (re == 2) return OF_SLICE(add)(r, x, x);
  return re > 2 ? OF_SLICE(scale)(r, x, (uint32_t)re) : OF_SLICE(times_each)(r, x, re, re);
}

INLINE const uint64_t *OF_SLICE(times)(uint64_t *r, const uint64_t *x, int re, int im) {
  uint64_t room[2][2 * LENGTH];
  if (im == 0) return OF_SLICE(times_real)(r, x, re);
  const int size = im < 0 ? -im : im;
  const uint64_t *real = OF_SLICE(times_real)(room[0], x, re);
  const uint64_t *turned = size == re ? real : OF_SLICE(times_real)(room[1], x, size);
  return im < 0 ? OF_SLICE(sub_turned)(r, real, turned) : OF_SLICE(add_turned)(r, real, turned);
}

/* Here r may be x, as for add and sub. */
INLINE void OF_SLICE(put_times)(uint64_t *r, const uint64_t *x, int re, int im) {
  uint64_t room[2 * LENGTH];
  const bool mixes_lanes_of_x = im && (re == 1 || im == 1 || im == -1);
  const uint64_t *product = OF_SLICE(times)(mixes_lanes_of_x && r == x ? room : r, x, re, im);
  if (product != r)
    UNROLLED(i, 2 * LENGTH) digits_store(r + i, product + i, 1);
}

#undef SLICE
#undef LENGTH
#undef OF_SLICE
