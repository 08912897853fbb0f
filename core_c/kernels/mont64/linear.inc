/* The linear operations on one kind of slice. slices.h includes this twice, with the type SLICE,
 * the digits of a lane as LENGTH, and the naming macro OF_SLICE. */

typedef struct {
  uint64_t digit[2 * LENGTH]; /* the first lane, then the second */
} SLICE;

OUTLINE SLICE OF_SLICE(add)(const uint64_t *x, const uint64_t *y) {
  SLICE r;
  UNROLLED(half, 2) modular_add(LANE(r.digit, half), LANE(x, half), LANE(y, half), LENGTH);
  return r;
}

OUTLINE SLICE OF_SLICE(sub)(const uint64_t *x, const uint64_t *y) {
  SLICE r;
  UNROLLED(half, 2) modular_sub(LANE(r.digit, half), LANE(x, half), LANE(y, half), LENGTH);
  return r;
}

/* x + i y */
OUTLINE SLICE OF_SLICE(add_turned)(const uint64_t *x, const uint64_t *y) {
  SLICE r;
  modular_sub(r.digit, x, LANE(y, 1), LENGTH);
  modular_add(LANE(r.digit, 1), LANE(x, 1), y, LENGTH);
  return r;
}

OUTLINE SLICE OF_SLICE(times_each)(const uint64_t *x, int first, int second) {
  SLICE r;
  ROLLED(half, 2) {
    const int multiple = half ? second : first;
    const uint32_t magnitude = (uint32_t)(multiple < 0 ? -multiple : multiple);
    const uint64_t *in = LANE(x, half);
    uint64_t *out = LANE(r.digit, half);
    if (multiple == 1) digits_copy(out, in, LENGTH);
    if (magnitude != 1) {
      if (HAS_ASSEMBLY && magnitude <= 4) modular_scale_by_sums(out, in, magnitude, LENGTH);
      else modular_scale(out, in, magnitude, LENGTH);
    }
    if (multiple < 0) modular_negate(out, multiple == -1 ? in : out, LENGTH);
  }
  return r;
}

INLINE SLICE OF_SLICE(join)(const uint64_t *first, const uint64_t *second) {
  SLICE r;
  digits_copy(r.digit, first, LENGTH);
  digits_copy(LANE(r.digit, 1), second, LENGTH);
  return r;
}

INLINE SLICE OF_SLICE(firsts)(const uint64_t *x, const uint64_t *y) { return OF_SLICE(join)(x, y); }

INLINE SLICE OF_SLICE(seconds)(const uint64_t *x, const uint64_t *y) {
  return OF_SLICE(join)(LANE(x, 1), LANE(y, 1));
}

INLINE SLICE OF_SLICE(swap)(const uint64_t *x) { return OF_SLICE(join)(LANE(x, 1), x); }

#if HAS_ASSEMBLY
/* Without the branches of times_each, the result goes straight to its place. */
OUTLINE SLICE OF_SLICE(times_large)(const uint64_t *x, uint32_t m) {
  SLICE r;
  UNROLLED(half, 2) modular_scale(LANE(r.digit, half), LANE(x, half), m, LENGTH);
  return r;
}
#endif

INLINE SLICE OF_SLICE(times_real)(const uint64_t *x, int re) {
#if HAS_ASSEMBLY
  if (re == 3 || re == 4) {
    const SLICE twice = OF_SLICE(add)(x, x);
    return OF_SLICE(add)(twice.digit, re == 3 ? x : twice.digit);
  }
  if (re > 4) return OF_SLICE(times_large)(x, (uint32_t)re);
#endif
  if (re == 1) return OF_SLICE(join)(x, LANE(x, 1));
  return re == 2 ? OF_SLICE(add)(x, x) : OF_SLICE(times_each)(x, re, re);
}

INLINE SLICE OF_SLICE(times)(const uint64_t *x, int re, int im) {
  if (im == 0) return OF_SLICE(times_real)(x, re);
  if (re == 1 && im == 1) return OF_SLICE(add_turned)(x, x);
  if (re == im) return OF_SLICE(times_real)(OF_SLICE(add_turned)(x, x).digit, re);
  const SLICE scaled = OF_SLICE(times_real)(x, re);
  if (im == 1) return OF_SLICE(add_turned)(scaled.digit, x);
  return OF_SLICE(add_turned)(scaled.digit, OF_SLICE(times_real)(x, im).digit);
}

#undef SLICE
#undef LENGTH
#undef OF_SLICE
