/* As curve.c in this folder, for the lists of points. */
#include <stdlib.h>

#include "lists/points.c"

enum { POINTS = 4 };

static void *room(size_t size) { return aligned_alloc(64, (size / 64 + 1) * 64); }

static bool use_group(pairkit_group id) {
  static integer values[POINTS * 6], list[POINTS * 4], spare[POINTS * 4];
  static uint8_t bytes[POINTS * LONGEST_POINT], scalars[POINTS * SCALAR_BYTES];
  const int degree = degree_of((group)id);
  void *workspace = room(pairkit_point_list_workspace_size());
  size_t failed;
  for (size_t i = 0; i < sizeof scalars; i++) scalars[i] = (uint8_t)(i % SCALAR_BYTES * 37 + 1);
  ROLLED(k, 2 * degree) list[k] = GENERATOR[id][k / degree].lane[k % degree];
  ROLLED(k, POINTS) pairkit_point_list_to_value(id, values + k * 3 * degree, list);
  bool is_right = pairkit_point_list_value_in_subgroup(id, values);
  pairkit_point_list_from_values(id, list, values, POINTS, workspace);
  for (pairkit_format format = PAIRKIT_COMPRESSED; format <= PAIRKIT_UNCOMPRESSED; format++) {
    is_right &= pairkit_point_list_encoded_size(id, format) <= LONGEST_POINT;
    pairkit_point_list_encode(id, bytes, list, POINTS, format);
    ROLLED(checked, 2)
      is_right &= !pairkit_point_list_decode(id, spare, bytes, 3, format, checked, &failed);
  }
  is_right &=
      !pairkit_point_list_decode_zkey(id, spare, (uint8_t[4 * sizeof(integer)]){0}, 1, &failed);

  enum { MANY = 200 };
  static integer mostly_infinite[MANY * 4];
  static uint8_t weights[MANY * WEIGHT_BYTES] = {0xff};
  const size_t joint_size = pairkit_point_list_joint_test_workspace_size(id, MANY);
  ROLLED(k, 2 * degree) mostly_infinite[k] = list[k];
  if (joint_size)
    is_right &= pairkit_point_list_joint_test(id, mostly_infinite, weights, MANY, room(joint_size));

  const uint32_t shifts = pairkit_point_list_table_shifts(id, POINTS, 8);
  const size_t entries = pairkit_point_list_table_entries(id, shifts);
  void *table = room(POINTS * entries * pairkit_point_list_item_size(id));
  pairkit_point_list_make_table(id, table, list, POINTS, POINTS, shifts, workspace);
  ROLLED(k, 2) {
    const uint32_t used = k ? shifts : 0;
    void *buckets = room(pairkit_point_list_msm_workspace_size(id, POINTS, used));
    pairkit_point_list_msm_start(id, buckets, POINTS, used);
    pairkit_point_list_msm_add(buckets, k ? table : list, scalars, 3, used);
    pairkit_point_list_msm_finish(values, buckets);
  }
  pairkit_point_list_fft(id, list, spare, 2, 1, scalars, scalars, workspace);
  return is_right && shifts;
}

int main(void) { return !(use_group(PAIRKIT_G1) && use_group(PAIRKIT_G2)); }
