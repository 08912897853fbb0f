/* Pairings and prepared points. Long lists go to the core in rounds. */
#include "values.h"

/* A multiple of the numbers of pairs that the core takes together, so rounds cost nothing. */
enum { PAIRS_PER_ROUND = 384 };

struct pairkit_prepared {
  const pairkit_context *context;
  _Alignas(CORE_ALIGNMENT) char lines[];
};

pairkit_status pairkit_prepare(const pairkit_context *context, pairkit_prepared **out,
                               const pairkit_value *g2) {
  RETURN_IF_BAD(check_value(context, out, g2, 1 << PAIRKIT_G2));
  pairkit_prepared *prepared = allocate(1, sizeof *prepared + context->build->core_prepared_size());
  if (!prepared) return PAIRKIT_OUT_OF_MEMORY;
  prepared->context = context;
  context->build->core_prepare(prepared->lines, g2->private_data);
  *out = prepared;
  const size_t line_values = context->build->core_prepared_size() / context->build->duo_size;
  wipe_stack(context->build, (stack_depth)(PREPARE_DEPTH + line_values));
  return PAIRKIT_OK;
}

void pairkit_free_prepared(pairkit_prepared *prepared) {
  if (prepared) wipe(prepared->lines, prepared->context->build->core_prepared_size());
  free(prepared);
}

static pairkit_status check_pairs(const pairkit_context *context, const void *out,
                                  const pairkit_point_pair *pairs, size_t count) {
  if (!context || !out || (!pairs && count)) return PAIRKIT_NULL_POINTER;
  for (; count; count--, pairs++) {
    RETURN_IF_BAD(check_value(context, out, pairs->g1, 1 << PAIRKIT_G1));
    if (!pairs->prepared) {
      RETURN_IF_BAD(check_value(context, out, pairs->g2, 1 << PAIRKIT_G2));
      continue;
    }
    if (pairs->g2) return PAIRKIT_BAD_PAIR;
    const pairkit_context *maker = pairs->prepared->context;
    if (maker->curve_number != context->curve_number) return PAIRKIT_WRONG_CURVE;
    if (maker->build != context->build) return PAIRKIT_WRONG_BACKEND;
  }
  return PAIRKIT_OK;
}

/* Translates as many pairs as fit a round, and returns their number. */
static size_t fill_round(pairkit_pair *round, const pairkit_point_pair *pairs, size_t count) {
  const size_t taken = smaller(count, PAIRS_PER_ROUND);
  for (size_t k = 0; k < taken; k++) {
    round[k] = (pairkit_pair){.g1 = pairs[k].g1->private_data};
    if (pairs[k].prepared) round[k].prepared = pairs[k].prepared->lines;
    else round[k].g2 = pairs[k].g2->private_data;
  }
  return taken;
}

pairkit_status pairkit_pairing_each(const pairkit_context *context, pairkit_value *out,
                                    const pairkit_point_pair *pairs, size_t count) {
  pairkit_value one;
  pairkit_pair round[PAIRS_PER_ROUND];
  RETURN_IF_BAD(check_pairs(context, count ? out : &one, pairs, count));
  /* No output is written before the end, since it may be a point of a later pair. */
  const size_t size = stored_size(context, PAIRKIT_GT);
  char *packed = count > 1 ? allocate(count, size) : one.private_data;
  if (!packed) return PAIRKIT_OUT_OF_MEMORY;
  for (size_t done = 0, taken; done < count; done += taken) {
    taken = fill_round(round, pairs + done, count - done);
    context->build->core_pairing_each(packed + done * size, round, taken);
  }
  unpack_values(context, out, packed, count, PAIRKIT_GT);
  wipe(packed, count * size);
  if (count > 1) free(packed);
  wipe_stack(context->build, PAIRING_DEPTH);
  return PAIRKIT_OK;
}

pairkit_status pairkit_pairing(const pairkit_context *context, pairkit_value *out,
                               const pairkit_value *g1, const pairkit_value *g2) {
  return pairkit_pairing_each(context, out, &(pairkit_point_pair){g1, g2, NULL}, 1);
}

pairkit_status pairkit_miller_loop(const pairkit_context *context, pairkit_value *out,
                                   const pairkit_point_pair *pairs, size_t count) {
  RETURN_IF_BAD(check_pairs(context, out, pairs, count));
  const core_build *build = context->build;
  pairkit_pair round[PAIRS_PER_ROUND];
  pairkit_value product, factor;
  if (!count) build->core_identity(PAIRKIT_GT, product.private_data);
  for (size_t done = 0, taken; done < count; done += taken) {
    taken = fill_round(round, pairs + done, count - done);
    build->core_miller_loop(done ? factor.private_data : product.private_data, round, taken);
    if (!done) continue;
    build->core_add(PAIRKIT_GT, product.private_data, product.private_data, factor.private_data);
  }
  unpack_values(context, out, product.private_data, 1, PAIRKIT_MILLER_PRODUCT);
  wipe(&product, sizeof product);
  wipe(&factor, sizeof factor);
  wipe_stack(build, PAIRING_DEPTH);
  return PAIRKIT_OK;
}

pairkit_status pairkit_final_exponentiate(const pairkit_context *context, pairkit_value *out,
                                          const pairkit_value *miller_product) {
  RETURN_IF_BAD(check_value(context, out, miller_product, 1 << PAIRKIT_MILLER_PRODUCT));
  context->build->core_final_exponentiate(out->private_data, miller_product->private_data);
  wipe_stack(context->build, FINAL_POWER_DEPTH);
  return finish_value(context, out, PAIRKIT_GT);
}

pairkit_status pairkit_pairing_product(const pairkit_context *context, pairkit_value *out,
                                       const pairkit_point_pair *pairs, size_t count) {
  RETURN_IF_BAD(pairkit_miller_loop(context, out, pairs, count));
  return pairkit_final_exponentiate(context, out, out);
}

pairkit_status pairkit_pairing_check(const pairkit_context *context, bool *out,
                                     const pairkit_point_pair *pairs, size_t count) {
  pairkit_value product;
  RETURN_IF_BAD(pairkit_pairing_product(context, &product, pairs, count));
  const pairkit_status status = pairkit_is_identity(context, out, &product);
  wipe(&product, sizeof product);
  return status;
}

pairkit_status pairkit_tate_pairing(const pairkit_context *context, pairkit_value *out,
                                    const pairkit_value *g1, const pairkit_value *g2) {
  RETURN_IF_BAD(check_pairs(context, out, &(pairkit_point_pair){g1, g2, NULL}, 1));
  context->build->core_tate_pairing(out->private_data, g1->private_data, g2->private_data);
  wipe_stack(context->build, TATE_DEPTH);
  return finish_value(context, out, PAIRKIT_GT);
}
