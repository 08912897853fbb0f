#include "vectors.h"

const json *oracle(void) {
  static const json *found;
  if (found || (found = read_vectors("oracle", curve))) return found;
  FOR_EACH(member, read_vectors("oracle", "family")) {
    if (json_is(json_get(member, "curve"), curve)) return found = member;
  }
  fail(__FILE__, __LINE__, "the oracle knows the curve");
}

static uint8_t *write_numbers(uint8_t *bytes, const json *numbers) {
  if (numbers->text) return hex_to_bytes(bytes, field_size, numbers->text), bytes + field_size;
  FOR_EACH(item, numbers) bytes = write_numbers(bytes, item);
  return bytes;
}

encoding encoding_of(const json *numbers, pairkit_group group) {
  encoding r = {.length = pairkit_encoded_size(context, group, plain_format(group))};
  if (!json_is(numbers, "null")) CHECK(write_numbers(r.byte, numbers) == r.byte + r.length);
  return r;
}

value value_of(const json *object, const char *key, pairkit_group group) {
  value r;
  const encoding bytes = encoding_of(json_get(object, key), group);
  OK(decode(&r, group, plain_format(group), bytes));
  CHECK(same_bytes(encode(r, group, plain_format(group)), bytes));
  return r;
}

number number_of(const json *object, const char *key) {
  uint8_t bytes[sizeof(number)];
  hex_to_bytes(bytes, sizeof bytes, json_get(object, key)->text);
  return number_from_bytes(bytes, sizeof bytes);
}

scalar scalar_from_number(number n) {
  scalar k = {{0}};
  number_to_bytes(k.byte, scalar_size, n);
  return k;
}

scalar scalar_of(const json *object, const char *key) {
  return scalar_from_number(number_of(object, key));
}
