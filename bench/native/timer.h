/* The operations that timer.c can time. */
#pragma once

/* A list of these ends with a null name. */
typedef struct {
  const char *name;
  void (*run)(void);
} operation;

enum { LIST_PAIRS = 20 };

/* Each sets up the operands, and gives the operations on them. */
const operation *public_operations(const char *curve, const char *backend);
/* levels.c has one such function for each build of the core. */
typedef const operation *inner_operations(void);
