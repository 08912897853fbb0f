/* The files in charlow/. Their keys come in a fixed order, so a cursor is parser enough. */
#include "tests.h"

typedef const char *cursor;

/* Just after the next such key, or null. */
static cursor find(cursor at, const char *key) {
  char quoted[32];
  const int length = snprintf(quoted, sizeof quoted, "\"%s\": ", key);
  at = strstr(at, quoted);
  return at ? at + length : NULL;
}

static cursor after(cursor at, const char *key) {
  at = find(at, key);
  CHECK(at);
  return at;
}

/* The next string as a big-endian integer of this size. Returns its end. */
static cursor read_integer(uint8_t *bytes, size_t size, cursor at, int base) {
  memset(bytes, 0, size);
  for (at = strchr(at, '"') + 1; *at != '"'; at++) {
    int carry = *at <= '9' ? *at - '0' : *at - 'a' + 10;
    for (size_t i = size; i--; carry >>= 8) bytes[i] = (uint8_t)(carry += bytes[i] * base);
    CHECK(carry == 0);
  }
  return at + 1;
}

static size_t field_size(setting s) { return s->encoded_size(GT, false) / s->embedding_degree; }

static cursor read_field_list(setting s, uint8_t *bytes, int count, cursor at) {
  for (int i = 0; i < count; i++, bytes += field_size(s)) {
    at = read_integer(bytes, field_size(s), at, s->embedding_degree == 6 ? 3 : 16);
  }
  return at;
}

static value read_point(setting s, cursor at, const char *key) {
  uint8_t bytes[PAIRKIT_INSECURE_MAX_ENCODING] = {0};
  at = after(at, key);
  const int degree = s->genus == 1 || !strncmp(after(at, "kind"), "\"degenerate", 11) ? 1 : 2;
  bytes[0] = degree == 1 ? 0x04 : 0x0c;
  read_field_list(s, bytes + 1, degree, after(at, s->genus == 1 ? "x" : "a"));
  read_field_list(s, bytes + 1 + s->genus * field_size(s), degree,
                  after(at, s->genus == 1 ? "y" : "b"));
  value point;
  CHECK(s->decode(G, &point, bytes, false, true) == PAIRKIT_OK);
  return point;
}

static bool is_point(setting s, const value *point, cursor at, const char *key) {
  const value expected = read_point(s, at, key);
  return s->equals(G, point, &expected);
}

/* Are these the next k strings? */
static bool has_coordinates(setting s, const value *e, cursor at) {
  uint8_t expected[PAIRKIT_INSECURE_MAX_ENCODING], actual[PAIRKIT_INSECURE_MAX_ENCODING];
  read_field_list(s, expected, s->embedding_degree, at);
  s->encode(GT, actual, e, false);
  return !memcmp(actual, expected, s->encoded_size(GT, false));
}

static value multiple(setting s, pairkit_insecure_group id, const value *a, cursor scalar) {
  uint8_t bytes[PAIRKIT_INSECURE_MAX_SCALAR];
  value product;
  read_integer(bytes, sizeof bytes, scalar, 16);
  CHECK(s->multiply(id, &product, a, bytes, sizeof bytes));
  return product;
}

static value pair(setting s, const value *p, const value *q, bool shortened) {
  value e;
  CHECK(s->pairing(&e, p, q, 1, shortened));
  return e;
}

static void test_shares(setting s, const value *p, const value *q, cursor at) {
  uint8_t skipped[PAIRKIT_INSECURE_MAX_ENCODING];
  int bound[5];
  CHECK(sscanf(after(at, "bounds"), "[%d, %d, %d, %d, %d]", bound, bound + 1, bound + 2, bound + 3,
               bound + 4) == 5);
  at = after(at, "shares");
  for (int i = 0; i < 4; i++, at = read_field_list(s, skipped, s->embedding_degree, at)) {
    value share;
    CHECK(s->miller_share(&share, p, q, bound[i], bound[i + 1]));
    CHECK(has_coordinates(s, &share, at));
  }
}

static void test_case(setting s, cursor json, cursor at, bool first) {
  const value p = read_point(s, at, "P"), q = read_point(s, at, "Q");
  const cursor scalars = strchr(after(at, "Q"), '}');
  const value ap = multiple(s, G, &p, after(scalars, "a"));
  const value bq = multiple(s, G, &q, after(scalars, "b"));
  CHECK(is_point(s, &ap, at, "aP") && is_point(s, &bq, at, "bQ"));

  value e = pair(s, &ap, &bq, false);
  CHECK(has_coordinates(s, &e, after(at, "e_aP_bQ")));
  e = pair(s, &p, &q, false);
  CHECK(has_coordinates(s, &e, after(at, "e_PQ")));

  uint8_t bytes[PAIRKIT_INSECURE_MAX_ENCODING];
  value tate;
  read_field_list(s, bytes, s->embedding_degree, after(at, "tate_PQ"));
  CHECK(s->decode(GT, &tate, bytes, false, true) == PAIRKIT_OK);
  tate = multiple(s, GT, &tate, after(json, "tate_power"));
  CHECK(s->equals(GT, &tate, &e));

  s->encode(G, bytes, &p, true);
  const pairkit_status status = s->decode(G, &e, bytes, true, false);
  CHECK(status == (*at == 't' ? PAIRKIT_OK : PAIRKIT_NOT_IN_SUBGROUP));

  if (s->genus == 2) {
    e = pair(s, &p, &q, true);
    CHECK(has_coordinates(s, &e, after(at, "e_short_PQ")));
  } else if (first && s->embedding_degree > 2) {
    test_shares(s, &p, &q, after(at, "split"));
  }
}

/* The files give the whole multiplier, which for some variants is the key times the cofactor. */
static void read_key(setting s, uint8_t *key, cursor json, cursor at, bool has_cofactor) {
  uint8_t bytes[PAIRKIT_INSECURE_MAX_SCALAR];
  read_integer(bytes, sizeof bytes, after(at, "private_key"), 16);
  const uint64_t divisor = has_cofactor ? strtoull(after(json, "cofactor") + 1, NULL, 16) : 1;
  uint64_t rest = 0;
  for (size_t i = 0; i < sizeof bytes; i++, rest %= divisor) {
    rest = rest << 8 | bytes[i];
    bytes[i] = (uint8_t)(rest / divisor);
  }
  CHECK(rest == 0);
  memcpy(key, bytes + sizeof bytes - s->order_size, s->order_size);
}

static void test_signature(setting s, cursor json, cursor at, pairkit_insecure_variant variant) {
  char tag[32], message[32];
  CHECK(sscanf(after(at, "dst"), "\"%31[^\"]", tag) == 1);
  CHECK(sscanf(after(at, "message"), "\"%31[^\"]", message) == 1);
  value state, public_key, signature;
  CHECK(s->bls_hash_start(&state, variant, true));
  const value generator = finish_hash(s, &state, "generator", s->name);
  CHECK(s->bls_hash_start(&state, variant, false));
  const value hash = finish_hash(s, &state, message, tag);
  CHECK(is_point(s, &generator, at, "generator") && is_point(s, &hash, at, "hash"));

  uint8_t key[PAIRKIT_INSECURE_MAX_SCALAR];
  read_key(s, key, json, at, variant != PAIRKIT_INSECURE_BLS && !strcmp(s->name, "k12-367"));
  CHECK(s->bls_apply_key(&public_key, variant, &generator, key));
  CHECK(s->bls_apply_key(&signature, variant, &hash, key));
  CHECK(is_point(s, &public_key, at, "public_key") && is_point(s, &signature, at, "signature"));
  const value e = pair(s, &generator, &signature, false);
  CHECK(has_coordinates(s, &e, after(at, "e")));
  CHECK(s->bls_verify(&generator, &signature, &hash, &public_key));
  CHECK(!s->bls_verify(&generator, &signature, &generator, &public_key));
}

void test_known_answers(setting s, const char *json) {
  int cases = 0, variants = 0;
  for (cursor at = json; (at = find(at, "in_subgroup"));) test_case(s, json, at, cases++ == 0);
  for (cursor at = json; (at = find(at, "variant"));) {
    test_signature(s, json, at, (pairkit_insecure_variant)variants++);
  }
  CHECK(cases >= 2 && variants == (s->genus == 1 ? 1 : 3));
}
