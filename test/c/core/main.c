/* Starts a test of the core's insides. This unit has no special compiler flags, so it can ask
 * whether the processor runs the other. */
#include <pairkit.h>
#include <string.h>

#include "check.h"

void run_part(bool with_vectors);

int main(int count, char **arguments) {
  const pairkit_context *context;
  CHECK(count >= 3); /* CURVE BACKEND [vectors] */
  const pairkit_status status = pairkit_open(&context, arguments[1], arguments[2]);
  if (status == PAIRKIT_WRONG_BACKEND) skip("this processor cannot run the back end");
  CHECK(status == PAIRKIT_OK);
  run_part(count > 3 && !strcmp(arguments[3], "vectors"));
  return 0;
}
