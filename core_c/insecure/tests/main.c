/* test_insecure SETTING [VECTORS]: the properties, or with a folder the known answers, on each of
 * the setting's multipliers. */
#include "../tables.h"
#include "tests.h"

static const char *read_vectors(const char *name, const char *folder) {
  static char path[4096], json[1 << 17];
  snprintf(path, sizeof path, "%s/charlow/%s.json", folder, name);
  FILE *file = fopen(path, "rb");
  CHECK(file);
  CHECK(fread(json, 1, sizeof json, file) < sizeof json);
  fclose(file);
  return json;
}

int main(int count, char **arguments) {
  CHECK(count == 2 || count == 3);
  const char *json = count == 3 ? read_vectors(arguments[1], arguments[2]) : NULL;
  int tested = 0;
  for (size_t i = 0; i < sizeof PAIRKIT_INSECURE_TABLES / sizeof(setting); i++) {
    const setting s = PAIRKIT_INSECURE_TABLES[i];
    if (strcmp(s->name, arguments[1])) continue;
    printf("%s, %s\n", s->name, s->multiplier);
    if (json) test_known_answers(s, json);
    else test_properties(s);
    tested++;
  }
  CHECK(tested > 0);
  return 0;
}
