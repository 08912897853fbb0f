/* Checks that e([a]G1, G2) e(-G1, [a]G2) = 1, with a point that went through its encoding.
 *
 *   cc example.c $(pkg-config --cflags --libs pairkit) && ./a.out [CURVE] */
#include <pairkit.h>
#include <stdio.h>
#include <stdlib.h>

static void require(pairkit_status status) {
  if (status == PAIRKIT_OK) return;
  fprintf(stderr, "pairkit: %s\n", pairkit_status_text(status));
  exit(1);
}

int main(int count, char **arguments) {
  const pairkit_context *curve;
  require(pairkit_open(&curve, count > 1 ? arguments[1] : "bls12-381", NULL));

  const uint8_t a[PAIRKIT_MAX_SCALAR_BYTES] = {1, 2, 3}; /* a real secret is random */
  pairkit_value g1, g2, a_g1, a_g2;
  require(pairkit_generator(curve, &g1, PAIRKIT_G1));
  require(pairkit_generator(curve, &g2, PAIRKIT_G2));
  require(pairkit_multiply(curve, &a_g1, &g1, a, pairkit_scalar_size(curve)));
  require(pairkit_multiply(curve, &a_g2, &g2, a, pairkit_scalar_size(curve)));

  uint8_t bytes[PAIRKIT_MAX_ENCODED_BYTES];
  const size_t length = pairkit_encoded_size(curve, PAIRKIT_G1, PAIRKIT_COMPRESSED);
  require(pairkit_encode(curve, bytes, length, &a_g1, PAIRKIT_COMPRESSED));
  require(pairkit_decode(curve, &a_g1, PAIRKIT_G1, PAIRKIT_COMPRESSED, bytes, length));

  bool holds;
  require(pairkit_negate(curve, &g1, &g1));
  const pairkit_point_pair pairs[] = {{&a_g1, &g2, NULL}, {&g1, &a_g2, NULL}};
  require(pairkit_pairing_check(curve, &holds, pairs, 2));
  printf("The equation %s, on %s.\n", holds ? "holds" : "fails", pairkit_backend(curve));
  return !holds;
}
