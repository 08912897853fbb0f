/* Statuses in words. */
#include "../include/pairkit.h"

const char *pairkit_status_text(pairkit_status status) {
  static const char *const texts[] = {
      [PAIRKIT_OK] = "no error",
      [PAIRKIT_BAD_FLAGS] = "the flag bits are not those of this format",
      [PAIRKIT_BAD_INFINITY] = "the point is flagged as infinity, but other bits are set",
      [PAIRKIT_OUT_OF_RANGE] = "a coordinate is not below p, or a scalar of a list is out of range",
      [PAIRKIT_NOT_ON_CURVE] = "the point is not on the curve",
      [PAIRKIT_HALVES_SWAPPED] = "the halves of the point's coordinates are in the wrong order",
      [PAIRKIT_NOT_IN_SUBGROUP] = "the element is not in the subgroup of order r",
      [PAIRKIT_NULL_POINTER] = "a required pointer is null",
      [PAIRKIT_BAD_LENGTH] = "a length is wrong",
      [PAIRKIT_BAD_PAIR] = "a pair has both a point of G2 and a prepared point",
      [PAIRKIT_NOT_A_VALUE] = "a value was never set",
      [PAIRKIT_WRONG_GROUP] = "the operation does not take this group",
      [PAIRKIT_WRONG_FORMAT] = "the group does not have this format",
      [PAIRKIT_WRONG_CURVE] = "the curve is unknown, or not that of the context",
      [PAIRKIT_WRONG_BACKEND] = "the back end cannot run here, or is not that of the context",
      [PAIRKIT_OUT_OF_MEMORY] = "out of memory",
      [PAIRKIT_BAD_INDEX] = "an index is outside its list",
  };
  return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}
