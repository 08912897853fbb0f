/* Laws on inputs that are hashed from fixed labels, and refusals. */
#include "tests.h"

static value hash(setting s, pairkit_insecure_target target, const char *label) {
  value state;
  CHECK(s->hash_start(&state, target));
  return finish_hash(s, &state, label, "properties");
}

static bool is_identity(setting s, pairkit_insecure_group id, const value *a) {
  value identity;
  s->identity(id, &identity);
  return s->equals(id, a, &identity);
}

static void test_bilinearity(setting s, const value *p, const value *q, bool shortened) {
  uint8_t scalar[16];
  value e, other, multiple, sum;
  expand(scalar, sizeof scalar, NULL, "scalar", s->name);
  CHECK(s->pairing(&e, p, q, 1, shortened) && !is_identity(s, GT, &e));
  CHECK(s->pairing(&other, q, p, 1, shortened) && s->equals(GT, &e, &other));

  s->multiply(G, &multiple, p, scalar, sizeof scalar);
  s->pairing(&other, &multiple, q, 1, shortened);
  s->multiply(GT, &multiple, &e, scalar, sizeof scalar);
  CHECK(s->equals(GT, &other, &multiple));

  s->add(G, &sum, q, q); /* twice a degenerate divisor has a repeated point */
  s->pairing(&other, p, &sum, 1, shortened);
  s->add(GT, &e, &e, &e);
  CHECK(s->equals(GT, &e, &other));
  s->pairing(&other, &sum, p, 1, shortened);
  CHECK(s->equals(GT, &e, &other));

  s->identity(G, &sum);
  CHECK(s->pairing(&e, p, &sum, 1, shortened) && is_identity(s, GT, &e));
}

static void test_threads(setting s, const value *p, const value *q) {
  value serial, split;
  CHECK(s->pairing(&serial, p, q, 1, false));
  for (int threads = 2; threads <= PAIRKIT_INSECURE_MAX_THREADS; threads++) {
    CHECK(s->pairing(&split, p, q, threads, false) && s->equals(GT, &serial, &split));
  }
}

/* Sums of up to three of p, q and their opposites meet every case of the group law. */
static void test_sums(setting s, const value *p, const value *q) {
  value term[5] = {*p, *q}, left, right;
  s->negate(G, term + 2, p);
  s->add(G, term + 3, p, q);
  s->add(G, term + 4, term + 2, q);
  for (int i = 0; i < 125; i++) {
    const value *a = term + i % 5, *b = term + i / 5 % 5, *c = term + i / 25;
    s->add(G, &left, a, b);
    s->add(G, &left, &left, c);
    s->add(G, &right, c, b);
    s->add(G, &right, a, &right);
    CHECK(s->equals(G, &left, &right));
  }
  s->add(G, &left, p, term + 2);
  CHECK(is_identity(s, G, &left));
}

static void test_encodings(setting s, const value *p) {
  uint8_t bytes[PAIRKIT_INSECURE_MAX_ENCODING];
  value read;
  for (int compressed = 0; compressed < 2; compressed++) {
    s->encode(G, bytes, p, compressed);
    CHECK(s->decode(G, &read, bytes, compressed, true) == PAIRKIT_OK && s->equals(G, &read, p));
    bytes[1] = 0xff;
    CHECK(s->decode(G, &read, bytes, compressed, true) == PAIRKIT_OUT_OF_RANGE);
    bytes[0] = 0;
    CHECK(s->decode(G, &read, bytes, compressed, true) == PAIRKIT_BAD_INFINITY);
    bytes[0] = 1;
    CHECK(s->decode(G, &read, bytes, compressed, true) == PAIRKIT_BAD_FLAGS);
    CHECK(s->equals(G, &read, p));
  }
}

static void test_refusals(setting s, const value *p) {
  static const uint8_t ZERO[PAIRKIT_INSECURE_MAX_SCALAR + 1];
  value out = *p, identity;
  CHECK(!s->pairing(&out, p, p, 0, false));
  CHECK(!s->pairing(&out, p, p, PAIRKIT_INSECURE_MAX_THREADS + 1, false));
  CHECK(s->genus == 2 || !s->pairing(&out, p, p, 1, true));
  CHECK(s->genus == 2 || !s->hash_start(&out, PAIRKIT_INSECURE_DEGENERATE));
  CHECK(s->genus == 2 || !s->bls_hash_start(&out, PAIRKIT_INSECURE_BLS_3, false));
  CHECK(!s->miller_share(&out, p, p, 0, 1000));
  CHECK(!s->multiply(G, &out, p, ZERO, sizeof ZERO));
  CHECK(!s->bls_apply_key(&out, PAIRKIT_INSECURE_BLS, p, ZERO));
  CHECK(!s->bls_apply_key(&out, PAIRKIT_INSECURE_BLS, p, s->order));
  CHECK(s->equals(G, &out, p));
  s->multiply(G, &identity, p, s->order, s->order_size);
  CHECK(is_identity(s, G, &identity) && !s->bls_verify(p, &identity, p, &identity));
}

void test_properties(setting s) {
  const value p = hash(s, PAIRKIT_INSECURE_SUBGROUP, "P");
  const value q = hash(s, PAIRKIT_INSECURE_SUBGROUP, "Q");
  test_bilinearity(s, &p, &q, false);
  test_sums(s, &p, &q);
  test_encodings(s, &p);
  test_refusals(s, &p);
  if (s->embedding_degree == 4 || s->embedding_degree == 6) test_threads(s, &p, &q);
  if (s->genus == 1) return;

  const value d = hash(s, PAIRKIT_INSECURE_DEGENERATE, "D");
  const value e = hash(s, PAIRKIT_INSECURE_DEGENERATE, "E");
  value twice;
  s->add(G, &twice, &d, &d);
  test_sums(s, &d, &e);
  test_sums(s, &d, &p);
  test_encodings(s, &d);
  test_encodings(s, &twice);
  test_bilinearity(s, &p, &q, true);
  for (int shortened = 0; shortened < 2; shortened++) {
    test_bilinearity(s, &d, &e, shortened);
    test_bilinearity(s, &p, &d, shortened);
  }
}
