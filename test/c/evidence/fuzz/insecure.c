/* The decoders of the supersingular settings. An input is the setting, three flags and the bytes.
 */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "insecure/api.h"

typedef pairkit_insecure_setting setting;
typedef pairkit_insecure_value value;

#ifdef PAIRKIT_INSECURE_HAS_CARRYLESS
#define WITH_TWIN(name) &name, &name##_carryless
#else
#define WITH_TWIN(name) &name, NULL
#endif

/* Each setting, and its table with the other multiplier. */
static const setting *const SETTINGS[][2] = {{&pairkit_insecure_k2_1536, NULL},
                                             {&pairkit_insecure_k6_509, NULL},
                                             {WITH_TWIN(pairkit_insecure_k4_1223)},
                                             {WITH_TWIN(pairkit_insecure_k12_439)},
                                             {WITH_TWIN(pairkit_insecure_k12_367)}};

enum { IN_GT = 1, COMPRESSED = 2, WHOLE_GROUP = 4, FLAG_SETS = 8 };

static pairkit_insecure_group group_of(unsigned flags) {
  return flags & IN_GT ? PAIRKIT_INSECURE_GT : PAIRKIT_INSECURE_G;
}

/* What is accepted has this one encoding, and order r if that was asked for. */
static pairkit_status check_decoding(const setting *s, unsigned flags, const uint8_t *bytes) {
  static const value untouched;
  const pairkit_insecure_group id = group_of(flags);
  const bool compressed = flags & COMPRESSED;
  value a = untouched, zero;
  const pairkit_status status = s->decode(id, &a, bytes, compressed, flags & WHOLE_GROUP);
  if (status) return CHECK(!memcmp(&a, &untouched, sizeof a)), status;

  const size_t size = s->encoded_size(id, compressed);
  uint8_t *again = new_array(size, 1);
  s->encode(id, again, &a, compressed);
  CHECK(!memcmp(again, bytes, size));
  free(again);
  if (flags & WHOLE_GROUP && s->genus == 2) return status;
  s->identity(id, &zero);
  CHECK(s->multiply(id, &a, &a, s->order, s->order_size) && s->equals(id, &a, &zero));
  return status;
}

void fuzz(input *in) {
  const setting *const *tables = SETTINGS[take(in, LENGTH(SETTINGS))];
  const unsigned flags = take(in, FLAG_SETS);
  uint8_t *bytes = take_bytes(in, tables[0]->encoded_size(group_of(flags), flags & COMPRESSED));
  describe_case("%s with flags %u", tables[0]->name, flags);
  const pairkit_status status = check_decoding(tables[0], flags, bytes);
  if (tables[1]) CHECK(check_decoding(tables[1], flags, bytes) == status);
  free(bytes);
}

static bool hash_at_random(const setting *s, value *out, pairkit_insecure_target target) {
  value state;
  uint8_t uniform[PAIRKIT_INSECURE_MAX_ENCODING];
  if (!s->hash_start(&state, target)) return false;
  do random_bytes(uniform, s->uniform_size());
  while (s->hash_step(out, &state, uniform) == PAIRKIT_INSECURE_MORE);
  return true;
}

static void write_value(uint8_t index, uint8_t flags, const value *a) {
  const setting *s = SETTINGS[index][0];
  uint8_t bytes[PAIRKIT_INSECURE_MAX_ENCODING];
  s->encode(group_of(flags), bytes, a, flags & COMPRESSED);
  write_seed((uint8_t[]){index, flags}, 2, bytes,
             s->encoded_size(group_of(flags), flags & COMPRESSED));
}

/* The identity, a point, its pairing with itself, and in genus 2 a divisor of one point. */
void write_seeds(void) {
  for (uint8_t index = 0; index < LENGTH(SETTINGS); index++) {
    const setting *s = SETTINGS[index][0];
    value zero, point, paired, degenerate;
    s->identity(PAIRKIT_INSECURE_G, &zero);
    CHECK(hash_at_random(s, &point, PAIRKIT_INSECURE_SUBGROUP));
    CHECK(s->pairing(&paired, &point, &point, 1, false));
    const bool has_degenerate = hash_at_random(s, &degenerate, PAIRKIT_INSECURE_DEGENERATE);
    write_value(index, IN_GT, &paired);
    for (uint8_t flags = 0; flags <= COMPRESSED; flags += COMPRESSED) {
      write_value(index, flags, &zero);
      write_value(index, flags, &point);
      if (has_degenerate) write_value(index, flags | WHOLE_GROUP, &degenerate);
    }
  }
}
