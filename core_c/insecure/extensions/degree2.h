/* F_{p^2} with the basis (1, i), where i^2 = -1: the kernel's own field. */
#pragma once

#include "extension.h"

static void fqk_mul(fqk *r, const fqk *a, const fqk *b) {
  duo x, y;
  duo_wide product;
  fq_pack(&x, a->c, a->c + 1);
  fq_pack(&y, b->c, b->c + 1);
  if (a == b) fp2_squares(&product, &(operand){x.limb}, 1);
  else fp2_products(&product, &(factors){x.limb, y.limb}, 1);
  fq_unpack(r->c, r->c + 1, &product);
}
