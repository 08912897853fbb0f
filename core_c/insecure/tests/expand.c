/* The library leaves SHA-256 to its caller. This one is for short inputs; the known hashes test it.
 */
#include "tests.h"

enum { DIGEST = 32, BLOCK = 64 };

typedef struct {
  uint8_t bytes[4 * BLOCK];
  size_t size;
} text;

static void append(text *t, const void *bytes, size_t size) {
  CHECK(t->size + size <= sizeof t->bytes);
  memcpy(t->bytes + t->size, bytes, size);
  t->size += size;
}

/* The first 32 bits after the point of the square or cube root of the primes, as in FIPS 180-4. */
static void prime_roots(uint32_t *out, int count, int degree) {
  for (int n = 2, found = 0; found < count; n++) {
    int divisor = 2;
    while (n % divisor) divisor++;
    if (divisor < n) continue;
    double root = n;
    for (int i = 0; i < 40; i++) {
      root += (n / (degree == 2 ? root : root * root) - root) / degree; /* Newton's method */
    }
    out[found++] = (uint32_t)(uint64_t)(root * 0x1p32);
  }
}

static uint32_t rotate(uint32_t x, int n) { return x >> n | x << (32 - n); }

static void sha256(uint8_t *digest, text t) {
  uint32_t state[8], constant[64], w[64], v[8];
  prime_roots(state, 8, 2);
  prime_roots(constant, 64, 3);
  const size_t bits = 8 * t.size;
  append(&t, "\x80", 1);
  while (t.size % BLOCK != BLOCK - 2) append(&t, "", 1);
  if (t.size - bits / 8 < 7) append(&t, (uint8_t[BLOCK]){0}, BLOCK); /* the length takes 8 bytes */
  append(&t, (uint8_t[]){(uint8_t)(bits >> 8), (uint8_t)bits}, 2);
  for (const uint8_t *at = t.bytes; at < t.bytes + t.size;) {
    memcpy(v, state, sizeof v);
    for (int i = 0; i < 64; i++) {
      if (i < 16) {
        w[i] = 0;
        for (int j = 0; j < 4; j++) w[i] = w[i] << 8 | *at++;
      } else {
        const uint32_t x = w[i - 15], y = w[i - 2];
        w[i] = w[i - 16] + w[i - 7] + (rotate(x, 7) ^ rotate(x, 18) ^ x >> 3) +
               (rotate(y, 17) ^ rotate(y, 19) ^ y >> 10);
      }
      const uint32_t a = v[0], e = v[4], majority = (a & v[1]) | (v[2] & (a | v[1]));
      const uint32_t sum = v[7] + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) +
                           ((e & v[5]) | (~e & v[6])) + constant[i] + w[i];
      memmove(v + 1, v, 7 * sizeof *v);
      v[4] += sum;
      v[0] = sum + (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    }
    for (int i = 0; i < 8; i++) state[i] += v[i];
  }
  for (int i = 0; i < DIGEST; i++) digest[i] = (uint8_t)(state[i / 4] >> (24 - i % 4 * 8));
}

static void hash_with_tag(uint8_t *digest, text t, size_t counter, const char *tag) {
  append(&t, &(uint8_t){(uint8_t)counter}, 1);
  append(&t, tag, strlen(tag));
  append(&t, &(uint8_t){(uint8_t)strlen(tag)}, 1);
  sha256(digest, t);
}

void expand(uint8_t *out, size_t size, const uint8_t *prefix, const char *message,
            const char *tag) {
  uint8_t first[DIGEST], block[DIGEST] = {0};
  text t = {.size = BLOCK};
  if (prefix) append(&t, prefix, PAIRKIT_INSECURE_PREFIX_SIZE);
  append(&t, message, strlen(message));
  append(&t, (uint8_t[]){(uint8_t)(size >> 8), (uint8_t)size}, 2);
  hash_with_tag(first, t, 0, tag);
  for (size_t at = 0; at < size; at++) {
    if (at % DIGEST == 0) {
      t.size = DIGEST;
      for (int i = 0; i < DIGEST; i++) t.bytes[i] = first[i] ^ block[i];
      hash_with_tag(block, t, at / DIGEST + 1, tag);
    }
    out[at] = block[at % DIGEST];
  }
}

value finish_hash(setting s, value *state, const char *message, const char *tag) {
  value point;
  uint8_t uniform[PAIRKIT_INSECURE_MAX_ENCODING];
  pairkit_insecure_progress progress;
  do {
    expand(uniform, s->uniform_size(), state->bytes, message, tag);
  } while ((progress = s->hash_step(&point, state, uniform)) == PAIRKIT_INSECURE_MORE);
  CHECK(progress == PAIRKIT_INSECURE_DONE);
  return point;
}
