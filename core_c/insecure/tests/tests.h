/* What the tests share. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../api.h"

typedef const pairkit_insecure_setting *setting;
typedef pairkit_insecure_value value;

#define G PAIRKIT_INSECURE_G
#define GT PAIRKIT_INSECURE_GT
#define CHECK(condition)                                                                           \
  ((condition) ? (void)0 : (printf("%s:%d: not %s\n", __FILE__, __LINE__, #condition), exit(1)))

/* RFC 9380's expand_message_xmd with SHA-256, for short texts after a prefix. */
void expand(uint8_t *out, size_t size, const uint8_t *prefix, const char *message, const char *tag);

/* Takes a hash that has been started to its end. */
value finish_hash(setting s, value *state, const char *message, const char *tag);

void test_known_answers(setting s, const char *json);
void test_properties(setting s);
