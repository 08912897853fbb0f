/* Counts the operations in Fp of one pairing, beside those of Aranha et al., Table 2.
 *
 *   cc -O2 -Icore_c/curves/bn254n bench/native/count.c -o count && ./count
 *
 * The products are unreduced ones of two residues. Products by small constants are left out, as
 * the paper counts them as additions. */
#include <stdio.h>

typedef struct {
  long products, reductions, inversions, conversions_in, conversions_out;
} counts;

static counts counted;

#define COUNT_EVENT(name) counted.name++
#ifndef KERNEL_MONT64
#define KERNEL_MONT64
#endif
#include "../../core_c/curve.c"

/* A conversion into Montgomery form costs a product and a reduction, and one out of it a reduction.
 * The core converts inputs, outputs and constants on the way; the paper has no such cost. */
static void print_row(const char *phase, counts c, int papers_products, int papers_reductions) {
  printf("| %s | %ld | %ld | %ld | %ld | %ld | %d | %d |\n", phase, c.products, c.reductions,
         c.inversions, c.products - c.conversions_in,
         c.reductions - c.conversions_in - c.conversions_out, papers_products, papers_reductions);
}

int main(void) {
  static _Alignas(64) integer p[3], q[6], f[12];
  PAIRKIT_API(generator)(PAIRKIT_G1, p);
  PAIRKIT_API(generator)(PAIRKIT_G2, q);
  const pairkit_pair pair = {.g1 = p, .g2 = q};

  puts("| " CURVE_NAME " | Products | Reductions | Inversions | Products without conversions "
       "| Reductions without conversions | Paper's products | Paper's reductions |");
  puts("|---|--:|--:|--:|--:|--:|--:|--:|");
  counted = (counts){0};
  PAIRKIT_API(miller_loop)(f, &pair, 1);
  print_row("Miller loop", counted, 6504, 2736);
  counted = (counts){0};
  PAIRKIT_API(final_exponentiate)(f, f);
  print_row("Final exponentiation", counted, 3648, 1926);
  counted = (counts){0};
  PAIRKIT_API(miller_loop)(f, &pair, 1);
  PAIRKIT_API(final_exponentiate)(f, f);
  print_row("Pairing", counted, 10152, 4662);
  return 0;
}
