/* The program of flags.sh. Squares grow past what a double holds unless every carry works. */
#include "fields/elements.h"

int main(void) {
  duo x, inverse;
  integer_pair product;
  duo_set_small(&x, 3, 5);
  ROLLED(round, 100) {
    field_sqr(FP2, &x, &x);
    duo_add(&x, &x, &x);
    field_invert(FP2, &inverse, &x);
    field_mul(FP2, &inverse, &inverse, &x);
    duo_to_integers(&product, &inverse);
    if (__builtin_memcmp(&product, &(integer_pair){{{{1}}}}, sizeof product)) return 1;
  }
  return 0;
}
