/* The two formats of arkworks, against what ark-bn254 and ark-bls12-381 0.5 wrote. */
#include <string.h>

#include "json.h"
#include "subject.h"

/* FNV-1a of 5G, -5G and infinity in G1 and then in G2, each compressed and then uncompressed. */
static void the_bytes_are_those_of_arkworks(void) {
  uint64_t hash = 0xcbf29ce484222325;
  FOR_GROUPS_UP_TO(group, PAIRKIT_G2) {
    const value five = times(generator(group), small_scalar(5));
    const value list[] = {five, negative(five), identity(group)};
    for (size_t k = 0; k < 2 * LENGTH(list); k++) {
      const encoding bytes = encode(list[k / 2], group, PAIRKIT_ARKWORKS + k % 2);
      for (size_t i = 0; i < bytes.length; i++) hash = (hash ^ bytes.byte[i]) * 0x100000001b3;
    }
  }
  CHECK(hash == (strcmp(curve, "bn254") ? 0x7487607e7d927966u : 0x7128af4a35ef64d6u));
}

static void bn254_is_little_endian(void) {
  encoding bytes = {.length = 32};
  value point;
  hex_to_bytes(bytes.byte, 32, "a93f16faa7a849e89ca35389d8dee46243772b760402bc66f7e0fe0edf39c117");
  OK(decode(&point, PAIRKIT_G1, PAIRKIT_ARKWORKS, bytes));
  CHECK(same(point, times(generator(PAIRKIT_G1), small_scalar(5))));
}

static void other_curves_refuse_them(void) {
  uint8_t bytes[PAIRKIT_MAX_ENCODED_BYTES];
  const value point = generator(PAIRKIT_G1);
  CHECK(pairkit_encode(context, bytes, field_size, &point, PAIRKIT_ARKWORKS) ==
        PAIRKIT_WRONG_FORMAT);
  CHECK(!pairkit_encoded_size(context, PAIRKIT_G2, PAIRKIT_ARKWORKS_UNCOMPRESSED));
}

void test_arkworks(void) {
  const bool is_bn254 = !strcmp(curve, "bn254");
  CHECK(!pairkit_encoded_size(context, PAIRKIT_GT, PAIRKIT_ARKWORKS));
  if (is_bn254) RUN(bn254_is_little_endian);
  if (is_bn254 || !strcmp(curve, "bls12-381")) RUN(the_bytes_are_those_of_arkworks);
  else RUN(other_curves_refuse_them);
}
