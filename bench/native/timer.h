/* The operations that timer.c can time. */
#pragma once

#include "../../core_c/include/pairkit.h"

/* A list of these ends with a null name. */
typedef struct {
  const char *name;
  void (*run)(void);
} operation;

enum { LIST_PAIRS = 20 };

const operation *find_in(const operation *list, const char *name);
/* Ends the program, since a call that failed would look fast. */
void must(pairkit_status status);

/* Sets up the operands of one of calls.c's operations. Null if there is none of that name. */
const operation *call_operation(const char *curve, const char *backend, const char *name);
/* The same for lists.c. */
const operation *list_operation(const char *curve, const char *backend, const char *name);

/* Each sets up the operands, and gives the operations on them. */
const operation *public_operations(const char *curve, const char *backend);
/* levels.c has one such function for each build of the core. */
typedef const operation *inner_operations(void);
