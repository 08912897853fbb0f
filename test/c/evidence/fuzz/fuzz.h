/* What the fuzz targets share. A target fails through CHECK, or through a sanitizer. */
#pragma once

#include "check.h"

/* The unread part of an input. Past its end it gives zeros, so every input means something. */
typedef struct {
  const uint8_t *bytes;
  size_t length;
} input;

/* From 0 to choices - 1, for at most 256 choices. */
unsigned take(input *in, size_t choices);
/* On the heap with no byte to spare, so that ASan sees an overrun. */
uint8_t *take_bytes(input *in, size_t length);

/* Writes the two parts as one input of the seed corpus. */
void write_seed(const uint8_t *head, size_t head_length, const uint8_t *rest, size_t rest_length);

/* Each target defines these. */
void fuzz(input *in);
void write_seeds(void);
