/* Bytes from other libraries and from standards. Each test takes the cases of its curve. */
#include <stdio.h>
#include <string.h>

#include "vectors.h"

static void check_bytes(value a, pairkit_group group, pairkit_format format, const char *hex) {
  encoding bytes = {.length = strlen(hex) / 2};
  value decoded;
  hex_to_bytes(bytes.byte, bytes.length, hex);
  OK(decode(&decoded, group, format, bytes));
  CHECK(same_bytes(encode(a, group, format), bytes) && same(decoded, a));
}

/* Checks the groups that a case has bytes for. */
static void check_cases(const json *library, pairkit_format gt_format) {
  FOR_EACH(c, json_get(library, "cases")) {
    const value p = times(generator(PAIRKIT_G1), scalar_of(c, "a"));
    const value q = times(generator(PAIRKIT_G2), scalar_of(c, "b"));
    describe_case("%s, a = %s", json_get(library, "library")->text, json_get(c, "a")->text);
    check_bytes(pairing(p, q), PAIRKIT_GT, gt_format, json_get(c, "gt")->text);
    if (!json_find(c, "g1")) continue;
    check_bytes(p, PAIRKIT_G1, PAIRKIT_UNCOMPRESSED, json_get(c, "g1")->text);
    check_bytes(q, PAIRKIT_G2, PAIRKIT_UNCOMPRESSED, json_get(c, "g2")->text);
  }
}

static void go_bytes(void) {
  check_cases(read_vectors("oracle", "go-x-crypto-bn256"), PAIRKIT_REVERSED);
}

static void gt_bytes(void) {
  int libraries = 0;
  FOR_EACH(library, read_vectors("oracle", "library-gt")) {
    const json *name = json_get(library, "library");
    const pairkit_format format = json_is(name, "gnark-crypto") ? PAIRKIT_REVERSED
                                  : json_is(name, "mcl-wasm")   ? PAIRKIT_MCL
                                                                : PAIRKIT_TOWER;
    if (format == PAIRKIT_TOWER && !json_is(name, "@noble/curves")) continue;
    if (!json_is(json_get(library, "curve"), curve)) continue;
    check_cases(library, format);
    libraries++;
  }
  CHECK(libraries);
}

/* Line n is the encoding of n times the generator. */
static void zcash_bytes(void) {
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    for (pairkit_format format = PAIRKIT_COMPRESSED; format <= PAIRKIT_UNCOMPRESSED; format++) {
      char name[32], hex[400];
      snprintf(name, sizeof name, "g%d_%scompressed.txt", group + 1, format ? "un" : "");
      FILE *file = open_vectors("zcash-format", name);
      value point = identity(group);
      CHECK(file);
      for (int n = 0; n < 100; n++, point = plus(point, generator(group))) {
        CHECK(fscanf(file, "%399s", hex) == 1);
        check_bytes(point, group, format, hex);
      }
      fclose(file);
    }
  }
}

/* Appends the integers of "0x..,0x..", each in `size` bytes. */
static void append_integers(encoding *bytes, const char *text, size_t size) {
  char hex[200];
  for (int used; sscanf(text, "%199[^,]%n", hex, &used) == 1; text += used + (text[used] == ',')) {
    hex_to_bytes(bytes->byte + bytes->length, size, hex);
    bytes->length += size;
  }
}

static void rfc9380_points(void) {
  for (int suite = 0; suite < 4; suite++) {
    const pairkit_group group = suite / 2 ? PAIRKIT_G2 : PAIRKIT_G1;
    char name[64];
    snprintf(name, sizeof name, "BLS12381G%d_XMD-SHA-256_SSWU_%s_", group + 1,
             suite % 2 ? "RO" : "NU");
    FOR_EACH(c, json_get(read_vectors("rfc9380", name), "vectors")) {
      encoding uniform = {.length = 0}, expected = {.length = 0};
      value point;
      FOR_EACH(u, json_get(c, "u")) {
        append_integers(&uniform, u->text, pairkit_uniform_size(context, PAIRKIT_G1));
      }
      FOR_EACH(coordinate, json_get(c, "P"))
      append_integers(&expected, coordinate->text, field_size);
      OK(pairkit_map_to_curve(context, &point, group, uniform.byte, uniform.length));
      CHECK(same_bytes(encode(point, group, PAIRKIT_COORDINATES), expected));
    }
  }
}

void test_published(void) {
  if (!strcmp(curve, "bn256")) RUN(go_bytes);
  else RUN(gt_bytes);
  if (strcmp(curve, "bls12-381")) return;
  RUN(zcash_bytes);
  RUN(rfc9380_points);
}
