/* The fast Fourier transform of a packed list of scalars or points.
 *
 * It makes a few of Stockham's passes, which need no reordering. With m for the radix, a pass sees
 * the list as m rows, and takes a block of a few columns at a time: it unpacks them, transforms
 * each column with butterflies, multiplies by powers of the root, and packs them again. */
#pragma once

#include "../parameters.h"

/* Each defines the same names:
 *
 *   fft_items    what the items are, with item_size and items_per_value
 *   fft_value    one item, or one in each lane: unpack, butterflies, scale, normalize, pack
 *   fft_factor   a scalar for each lane: from_bytes, set_from, multiply
 *   fft_root     a factor that is made ready for many butterflies
 *   MOST_RADIX_BITS, BLOCK_VALUES, MOST_VALUE_ITEMS */
#ifdef MODULUS_IS_R
#include "fft_of_scalars.h"
#else
#include "fft_of_points.h"
#endif

/* Wide values need many columns to fill their lanes. */
enum { MOST_RADIX = 1 << MOST_RADIX_BITS, ALWAYS_TWO_PASSES = MOST_VALUE_ITEMS > 2 };

/* A pass puts its roots right behind the part of the block that it needs. */
typedef struct {
  fft_items items;
  fft_root *roots; /* the powers of a root whose order is the radix */
  fft_value block[MOST_RADIX * BLOCK_VALUES];
  fft_root room_for_roots[3 * MOST_RADIX / 4];
} fft_workspace;

/* How much of the workspace a list of this length touches. */
static size_t fft_workspace_size(size_t length) {
  size_t radix = length < MOST_RADIX ? length : MOST_RADIX;
  while (ALWAYS_TWO_PASSES && radix > 2 && radix * radix / 4 >= length) radix /= 2;
  return offsetof(fft_workspace, block) + radix * BLOCK_VALUES * sizeof(fft_value) +
         3 * radix / 4 * sizeof(fft_root);
}

typedef struct {
  uint8_t *out;
  const uint8_t *in;
  int radix_bits;
  size_t columns;
  size_t stride;           /* the number of interleaved transforms that come in */
  bool is_last;            /* then every column has the root's power 0 */
  const fft_factor *scale; /* or null */
  fft_factor root;         /* of the transforms that come in */
  fft_factor column_root;  /* its power column / stride, for the next column */
} fft_pass;

static size_t reversed_bits(size_t index, int bits) {
  size_t reversed = 0;
  ROLLED(i, bits) reversed |= (index >> i & 1) << (bits - 1 - i);
  return reversed;
}

/* Leaves the rows in bit-reversed order. */
static void transform_columns(fft_workspace *w, int radix, int values) {
  int length = radix;
  for (; length >= 4; length /= 4) {
    const int quarter = length / 4;
    for (int start = 0; start < radix; start += length) {
      ROLLED(j, quarter) {
        const int power = j * (radix / length);
        const fft_root *roots[] = {w->roots + 2 * power, w->roots + power, w->roots + 3 * power};
        butterflies_of_four(&w->items, w->block + (start + j) * values, quarter * values,
                            w->roots + radix / 4, j ? roots : NULL, values);
      }
    }
  }
  if (length == 1) return;
  for (fft_value *row = w->block; row < w->block + radix * values; row += 2 * values) {
    ROLLED(v, values) butterfly_of_two(&w->items, row + v, row + values + v);
  }
}

/* Multiplies item k of each column by the scale and by power k of that column's root. */
static void twist_columns(fft_workspace *w, fft_pass *p, size_t first, int columns, int values) {
  const int step = items_per_value(&w->items);
  fft_factor ratio[BLOCK_VALUES], power[BLOCK_VALUES];
  ROLLED(c, columns) {
    if (c % step) factor_set_from(c % step, ratio + c / step, &p->column_root);
    else ratio[c / step] = p->column_root;
    if ((first + (size_t)c + 1) % p->stride) continue;
    factors_multiply(&p->column_root, &p->column_root, &p->root, 1);
  }
  ROLLED(v, values) power[v] = p->scale ? *p->scale : ratio[v];
  for (int k = !p->scale; k < 1 << p->radix_bits; k++) {
    const size_t row = reversed_bits((size_t)k, p->radix_bits);
    values_scale(&w->items, w->block + row * (size_t)values, power, values);
    factors_multiply(power, power, ratio, values);
  }
}

/* The last column stands in any lanes that are left over. */
static void run_block(fft_workspace *w, fft_pass *p, size_t first, int columns) {
  const size_t size = item_size(&w->items);
  const int step = items_per_value(&w->items), values = (columns + step - 1) / step;
  const int radix = 1 << p->radix_bits;
  size_t from[BLOCK_VALUES][MOST_VALUE_ITEMS], to[BLOCK_VALUES][MOST_VALUE_ITEMS];
  ROLLED(k, MOST_VALUE_ITEMS * values) {
    const int v = k / MOST_VALUE_ITEMS, lane = k % MOST_VALUE_ITEMS;
    const size_t at = first + (size_t)min_int(v * step + k % step, columns - 1);
    const size_t transform = at % p->stride;
    from[v][lane] = size * at;
    to[v][lane] = size * (transform + (at - transform) * (size_t)radix);
  }
  ROLLED(j, radix) {
    const uint8_t *row = p->in + (size_t)j * p->columns * size;
    ROLLED(v, values) value_unpack(&w->items, w->block + j * values + v, row, from[v]);
  }
  transform_columns(w, radix, values);
  if (!p->is_last || p->scale) twist_columns(w, p, first, columns, values);
  values_normalize(&w->items, w->block, radix * values);
  ROLLED(k, radix) {
    const fft_value *results = w->block + reversed_bits((size_t)k, p->radix_bits) * (size_t)values;
    uint8_t *row = p->out + (size_t)k * p->stride * size;
    ROLLED(v, values) value_pack(&w->items, row, to[v], results + v);
  }
}

/* Transforms `ways` interleaved lists of 2^bits items each, from `list` to `list` or `spare`, and
 * returns which. The root has the order 2^bits. Each result is multiplied by a non-null scale. */
static uint8_t *fft(fft_workspace *w, uint8_t *list, uint8_t *spare, int bits, size_t ways,
                    const uint8_t *root, const uint8_t *scale) {
  const int block_columns = BLOCK_VALUES * items_per_value(&w->items);
  const size_t length = ways << bits;
  const uint8_t one[SCALAR_BYTES] = {[SCALAR_BYTES - 1] = 1};
  fft_factor scale_factor, radix_root, power;
  fft_pass p = {.stride = ways, .scale = scale ? &scale_factor : NULL};
  if (scale) factor_from_bytes(&scale_factor, scale);
  factor_from_bytes(&p.root, root);
  int passes = bits ? (bits + MOST_RADIX_BITS - 1) / MOST_RADIX_BITS : 1;
  /* One column would leave a lane empty. */
  if (passes == 1 && (ways == 1 || ALWAYS_TWO_PASSES) && bits > 1) passes = 2;
  for (; passes; passes--) {
    const bool is_new_radix = p.radix_bits != bits / passes; /* or else the roots stay */
    p.radix_bits = bits / passes;
    bits -= p.radix_bits;
    p.in = list, p.out = spare;
    p.columns = length >> p.radix_bits;
    p.is_last = !bits;
    w->roots = (fft_root *)(w->block + (BLOCK_VALUES << p.radix_bits));
    factor_from_bytes(&p.column_root, one);
    power = p.column_root;
    radix_root = p.root;
    ROLLED(k, bits) factors_multiply(&radix_root, &radix_root, &radix_root, 1);
    for (int k = 1; is_new_radix && k < (3 << p.radix_bits) / 4; k++) {
      factors_multiply(&power, &power, &radix_root, 1);
      root_from_factor(w->roots + k, &power);
    }
    for (size_t first = 0; first < p.columns; first += (size_t)block_columns) {
      run_block(w, &p, first, min_int(block_columns, (int)(p.columns - first)));
    }
    ROLLED(k, p.radix_bits) factors_multiply(&p.root, &p.root, &p.root, 1);
    p.stride <<= p.radix_bits;
    p.scale = NULL;
    spare = list, list = p.out;
  }
  return list;
}
