#include "json.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What has been read lives in these until the program ends. */
static json nodes[1 << 16];
static char texts[1 << 22];
static size_t nodes_used, texts_used;

/* Separators carry no information in a well-formed file. */
static int next_token(FILE *file) {
  int c;
  do c = getc(file);
  while (c != EOF && strchr(" \t\r\n,:", c));
  CHECK(c != EOF);
  return c;
}

static const char *read_text(FILE *file, int first) {
  const char *text = texts + texts_used, *ends = first == '"' ? "\"" : " \t\r\n,]}";
  int c = first == '"' ? getc(file) : first;
  for (; !strchr(ends, c); c = getc(file)) {
    CHECK(c != EOF && texts_used + 2 < sizeof texts);
    texts[texts_used++] = (char)(c == '\\' ? getc(file) : c);
  }
  if (first != '"') ungetc(c, file);
  texts_used++;
  return text;
}

static json *read_value(FILE *file, int first) {
  CHECK(nodes_used < LENGTH(nodes));
  json *value = nodes + nodes_used++, **last = &value->first;
  if (first != '[' && first != '{') {
    value->text = read_text(file, first);
    return value;
  }
  for (int c; !strchr("]}", c = next_token(file)); last = &(*last)->next) {
    const char *key = first == '{' ? read_text(file, c) : NULL;
    *last = read_value(file, key ? next_token(file) : c);
    (*last)->key = key;
  }
  return value;
}

static const char *published_folder(void) {
  const char *root = getenv("PAIRKIT_VECTORS") ? getenv("PAIRKIT_VECTORS") : "../shared/vectors";
  if (access(root, F_OK)) {
    printf("There are no published vectors in %s.\n", root);
    CHECK(!getenv("CI") || !*getenv("CI"));
    skip("set PAIRKIT_VECTORS to their folder");
  }
  return root;
}

FILE *open_vectors(const char *folder, const char *name) {
  const char *root = strcmp(folder, "oracle") ? published_folder() : "test/vectors";
  char path[4096];
  snprintf(path, sizeof path, "%s/%s/%s", root, folder, name);
  return fopen(path, "r");
}

const json *read_vectors(const char *folder, const char *name) {
  char file_name[256];
  snprintf(file_name, sizeof file_name, "%s.json", name);
  FILE *file = open_vectors(folder, file_name);
  if (!file) return NULL;
  const json *value = read_value(file, next_token(file));
  fclose(file);
  return value;
}

const json *json_at(const json *list, size_t index) {
  CHECK(list);
  FOR_EACH(item, list) {
    if (index-- == 0) return item;
  }
  fail(__FILE__, __LINE__, "the list is long enough");
}

const json *json_find(const json *object, const char *key) {
  CHECK(object);
  FOR_EACH(item, object) {
    if (item->key && !strcmp(item->key, key)) return item;
  }
  return NULL;
}

const json *json_get(const json *object, const char *key) {
  const json *item = json_find(object, key);
  if (!item) fail(__FILE__, __LINE__, key);
  return item;
}

bool json_is(const json *value, const char *text) {
  return value->text && !strcmp(value->text, text);
}

void hex_to_bytes(uint8_t *bytes, size_t length, const char *hex) {
  if (strchr(hex, 'x')) hex = strchr(hex, 'x') + 1;
  const size_t digits = strlen(hex);
  CHECK(digits <= 2 * length && strspn(hex, "0123456789abcdef") == digits);
  memset(bytes, 0, length);
  for (size_t i = 0; i < digits; i++) {
    const char c = hex[digits - 1 - i];
    bytes[length - 1 - i / 2] |= (uint8_t)((c <= '9' ? c - '0' : c - 'a' + 10) << i % 2 * 4);
  }
}
