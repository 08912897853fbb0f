/* Assertions, the runner and seeded random numbers. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* Ends the program with status 1 unless the condition holds. */
#define CHECK(...) ((__VA_ARGS__) ? (void)0 : fail(__FILE__, __LINE__, #__VA_ARGS__))
_Noreturn void fail(const char *file, int line, const char *condition);

/* Says which case is running, for the message of a failure. */
void describe_case(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Ends the program with the status that ctest reports as a skip. */
_Noreturn void skip(const char *reason);

#define RUN(test) (start_test(#test), test())
/* Also seeds the generator, so that a test's inputs do not depend on the tests before it. */
void start_test(const char *name);

/* Zeroed memory, or a failure. */
void *new_array(size_t count, size_t size);

/* Each thread has its own generator. */
void random_seed(uint64_t seed);
uint64_t random_word(void);
void random_bytes(uint8_t *bytes, size_t length);
