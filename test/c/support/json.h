/* Reads the JSON files of the conformance vectors. */
#pragma once

#include <stdio.h>

#include "check.h"

/* A string, or a word such as null, has text. An array or object has children. */
typedef struct json {
  const char *key, *text;
  struct json *first, *next;
} json;

#define FOR_EACH(item, list) for (const json *item = (list)->first; item; item = item->next)

/* A file of a set, or null if there is none. The oracle's are in test/vectors. Published sets are
 * in PAIRKIT_VECTORS, or else ../shared/vectors: without that folder the test is skipped, or fails
 * if CI is set. */
FILE *open_vectors(const char *folder, const char *name);
/* The same for NAME.json. */
const json *read_vectors(const char *folder, const char *name);

/* These fail if there is no such child; json_find returns null. */
const json *json_at(const json *list, size_t index);
const json *json_get(const json *object, const char *key);
const json *json_find(const json *object, const char *key);
bool json_is(const json *value, const char *text);

/* Writes a hexadecimal string as `length` big-endian bytes, ignoring its sign. */
void hex_to_bytes(uint8_t *bytes, size_t length, const char *hex);
