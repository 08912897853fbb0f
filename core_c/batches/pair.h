/* A pair of stored points, as the exported functions take it. */
#pragma once

/* Exactly one of g2 and prepared is set. */
typedef struct {
  const void *g1, *g2, *prepared;
} pairkit_pair;
