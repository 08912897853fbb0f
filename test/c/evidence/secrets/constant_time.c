/* Memcheck reports each branch and each address that depends on undefined memory. This marks the
 * secrets as undefined (Langley's ctgrind). */
#include <string.h>
#include <valgrind/memcheck.h>

#include "../../../../core_c/kernels/mont64/processor.h"
#include "operations.h"

/* Otherwise the mark was lost on the way, and silence would mean nothing. */
static bool output_is_secret(void) {
  static uint8_t undefined[sizeof output], none[sizeof output];
  CHECK(VALGRIND_GET_VBITS(&output, undefined, sizeof output) == 1);
  return memcmp(undefined, none, sizeof output);
}

static unsigned leaks_of(void (*run)(pairkit_group), pairkit_group group) {
  const unsigned before = VALGRIND_COUNT_ERRORS;
  memset(&output, 0, sizeof output);
  run(group);
  return VALGRIND_COUNT_ERRORS - before;
}

static void check_operations(void) {
  for (const secret_operation *o = OPERATIONS; o < OPERATIONS + OPERATION_COUNT; o++) {
    if (o->on_lists) continue;
    FOR_GROUPS_UP_TO(group, o->last_group) {
      describe_case("%s in group %d, %s with %s", o->name, group, curve, pairkit_backend(context));
      CHECK(leaks_of(o->run, group) == 0);
      CHECK(output_is_secret());
    }
  }
}

void test_subject(void) {
  CHECK(RUNNING_ON_VALGRIND);
  /* The default context only mixes two of the named ones. */
  if (context->for_secrets != context->build) return;
  choose_secrets(1);
  (void)VALGRIND_MAKE_MEM_UNDEFINED(&secrets, sizeof secrets);
  FOR_GROUPS_UP_TO(group, PAIRKIT_GT) {
    (void)VALGRIND_MAKE_MEM_DEFINED(secrets.in[group].private_tag, sizeof secrets.in->private_tag);
  }
  /* Valgrind runs adcx and adox, although its cpuid denies them. */
  pairkit_mulx = MULX_PRESENT;
  check_operations();
  if (!strcmp(pairkit_backend(context), "mont64")) pairkit_mulx = MULX_ABSENT, check_operations();
  describe_case("the control");
  VALGRIND_PRINTF("The control follows. Its reports are expected.\n");
  CHECK(leaks_of(leaky_multiply, PAIRKIT_G1) > 0);
  VALGRIND_PRINTF("End of the control.\n");
}
