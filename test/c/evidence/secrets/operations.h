/* Every call of the native library that may take a secret, for the two tests in this folder. */
#pragma once

#include "native/context.h"
#include "subject.h"

/* Enough pairs for affine steps, and for wide vectors to work side by side. */
enum { MANY = 17 };

/* All of it is secret but the values' tags. */
typedef struct {
  uint8_t bytes[3 * PAIRKIT_MAX_ENCODED_BYTES];
  /* The group's value twice in each of its formats. */
  uint8_t encoded[PAIRKIT_GT + 1][FORMAT_COUNT][2 * PAIRKIT_MAX_ENCODED_BYTES];
  value in[PAIRKIT_GT + 1];
} secret_inputs;

typedef union {
  value values[MANY];
  uint8_t bytes[PAIRKIT_MAX_ENCODED_BYTES];
  bool answer;
} secret_output;

extern secret_inputs secrets;
extern secret_output output;

/* Fills `secrets` for the subject. */
void choose_secrets(uint64_t seed);

/* Reads `secrets`, writes `output`, and copies nothing secret anywhere else. */
typedef struct {
  const char *name;
  void (*run)(pairkit_group);
  pairkit_group last_group; /* it runs for each group up to this one */
  bool core_only;           /* the native library does not offer it, so nothing wipes after it */
  bool on_lists;            /* its time may depend on the data, and only some curves have it */
} secret_operation;

extern const secret_operation OPERATIONS[];
extern const size_t OPERATION_COUNT;

/* The control: it branches on a secret, and wipes nothing. */
void leaky_multiply(pairkit_group group);

/* Each test defines this. main calls it for each curve and back end. */
void test_subject(void);
