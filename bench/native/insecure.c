/* The tables of Hankerson's slides (ECC 2010) beside this machine's figures.
 * bench_insecure [SECONDS]: how long to sample, in all; by default 10. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "../../core_c/insecure/api.h"

#ifdef PAIRKIT_INSECURE_HAS_CARRYLESS
#define CARRYLESS(name) &pairkit_insecure_##name##_carryless
#else
#define CARRYLESS(name) NULL
#endif
#define PORTABLE(name) &pairkit_insecure_##name

typedef struct {
  const char *heading; /* if a table starts here */
  const char *label;
  const pairkit_insecure_setting *setting;
  double slides; /* millions of cycles, or 0 */
  int general;   /* in genus 2, how many of the arguments are not degenerate */
  bool shortened;
  int threads; /* 0 outside the tables of thread scaling */
} row;

static const row ROWS[] = {
    {"One pairing (slides: Core 2, comb)", "k = 2, 1536-bit p", PORTABLE(k2_1536), 0, 0, false, 0},
    {NULL, "k = 4, 2^1223", PORTABLE(k4_1223), 19.0, 0, false, 0},
    {NULL, "k = 4, 2^1223", CARRYLESS(k4_1223), 0, 0, false, 0},
    {NULL, "k = 6, 3^509", PORTABLE(k6_509), 15.8, 0, false, 0},
    {NULL, "k = 12, 2^439, degenerate", PORTABLE(k12_439), 16.4, 0, false, 0},
    {NULL, "k = 12, 2^439, degenerate", CARRYLESS(k12_439), 0, 0, false, 0},
    {NULL, "k = 12, 2^439, mixed", CARRYLESS(k12_439), 0, 1, false, 0},
    {NULL, "k = 12, 2^439, general", CARRYLESS(k12_439), 0, 2, false, 0},
    {"Short loop, 2^367 (slides: Core 2)", "degenerate", PORTABLE(k12_367), 5.0, 0, true, 0},
    {NULL, "mixed", PORTABLE(k12_367), 9.3, 1, true, 0},
    {NULL, "general", PORTABLE(k12_367), 18.4, 2, true, 0},
    {"Short loop, 2^367 (slides: Core i5)", "degenerate", CARRYLESS(k12_367), 2.5, 0, true, 0},
    {NULL, "mixed", CARRYLESS(k12_367), 4.5, 1, true, 0},
    {NULL, "general", CARRYLESS(k12_367), 8.6, 2, true, 0},
    {"Threads, k = 4 (slides: Core 2)", "1", PORTABLE(k4_1223), 17.4, 0, false, 1},
    {NULL, "2", PORTABLE(k4_1223), 9.3, 0, false, 2},
    {NULL, "4", PORTABLE(k4_1223), 5.1, 0, false, 4},
    {NULL, "8", PORTABLE(k4_1223), 3.0, 0, false, 8},
    {"Threads, k = 4 (slides: Core i5)", "1", CARRYLESS(k4_1223), 7.5, 0, false, 1},
    {NULL, "2", CARRYLESS(k4_1223), 4.3, 0, false, 2},
    {NULL, "4", CARRYLESS(k4_1223), 2.5, 0, false, 4},
    {NULL, "8", CARRYLESS(k4_1223), 1.7, 0, false, 8},
    {"Threads, k = 6", "1", PORTABLE(k6_509), 0, 0, false, 1},
    {NULL, "2", PORTABLE(k6_509), 0, 0, false, 2},
    {NULL, "4", PORTABLE(k6_509), 0, 0, false, 4},
    {NULL, "8", PORTABLE(k6_509), 0, 0, false, 8},
};
enum { ROW_COUNT = sizeof ROWS / sizeof *ROWS };

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return (double)t.tv_sec + 1e-9 * (double)t.tv_nsec;
}

/* Seconds for one cycle, from a chain of dependent additions. The addend is opaque, since some
 * cores add a constant in no time. */
static double time_cycle(void) {
  enum { ROUNDS = 4000, LENGTH = 64 };
  uint64_t sum = 0, addend = 1;
  __asm__ volatile("" : "+r"(addend));
  const double start = now();
  for (int round = 0; round < ROUNDS; round++) {
#pragma GCC unroll 64
    for (int i = 0; i < LENGTH; i++) {
      sum += addend;
      __asm__ volatile("" : "+r"(sum));
    }
  }
  return (now() - start) / (ROUNDS * LENGTH);
}

static void random_element(pairkit_insecure_value *out, const pairkit_insecure_setting *s,
                           bool general) {
  pairkit_insecure_value state;
  uint8_t uniform[PAIRKIT_INSECURE_MAX_ENCODING];
  s->hash_start(&state, general ? PAIRKIT_INSECURE_SUBGROUP : PAIRKIT_INSECURE_DEGENERATE);
  do {
    for (size_t i = 0; i < s->uniform_size(); i++) uniform[i] = (uint8_t)(rand() >> 7);
  } while (s->hash_step(out, &state, uniform) != PAIRKIT_INSECURE_DONE);
}

/* A general divisor's type changes the time a little, so there the figure is a mean over inputs. */
enum { MOST_INPUTS = 6 };
static int input_count(const row *r) { return r->general ? MOST_INPUTS : 1; }

static pairkit_insecure_value inputs[ROW_COUNT][MOST_INPUTS][2];
static double best[ROW_COUNT][MOST_INPUTS];

static void keep_least(double *least, double time) {
  if (*least == 0 || time < *least) *least = time;
}

static bool can_run(const row *r) {
  return r->setting && r->threads <= sysconf(_SC_NPROCESSORS_ONLN);
}

/* Several calls in a row, so that the later ones find the caches warm and the threads awake. */
static void sample(int at) {
  const row *r = ROWS + at;
  for (int call = 0; call < MOST_INPUTS; call++) {
    const pairkit_insecure_value *pair = inputs[at][call % input_count(r)];
    pairkit_insecure_value out;
    const double start = now();
    r->setting->pairing(&out, pair, pair + 1, r->threads ? r->threads : 1, r->shortened);
    keep_least(&best[at][call % input_count(r)], now() - start);
  }
}

static void print_tables(double cycle) {
  printf("Supersingular pairings (insecure). Least times over many calls.\n"
         "Cycles are estimated from the time of a chain of dependent additions: %.2f GHz.\n",
         1e-9 / cycle);
  double serial = 0;
  for (int at = 0; at < ROW_COUNT; at++) {
    const row *r = ROWS + at;
    if (!r->setting) continue;
    if (r->heading) {
      printf("\n%-42s%8s%10s%8s%s\n", r->heading, "ms", "Mcycles", "slides",
             r->threads ? "  speed-up (slides)" : "");
    }
    double time = 0;
    for (int i = 0; i < input_count(r); i++) time += best[at][i] / input_count(r);
    if (r->heading) serial = time;
    printf("  %-28s%-12s", r->label, r->setting->multiplier);
    if (can_run(r)) printf("%8.3f%10.2f", 1e3 * time, 1e-6 * time / cycle);
    else printf("%18s", "too few cores");
    if (r->slides) printf("%8.1f", r->slides);
    else printf("%8s", "-");
    if (r->threads > 1) {
      const row *first = r;
      while (!first->heading) first--;
      if (can_run(r)) printf("%10.2f", serial / time);
      else printf("%10s", "-");
      if (r->slides) printf(" (%.1f)", first->slides / r->slides);
    }
    printf("\n");
  }
  printf(
      "\nThe slides' BN pairings at 256 bits, in Mcycles: 10 (MIRACL), 4.5 (Naehrig et al.) and\n"
      "3.3 (Beuchat et al.) on the Core 2, and 1.7 to 2.3 on the Core i5.\n");
#ifndef _OPENMP
  printf("This build has no OpenMP, so the threads' shares ran one after the other.\n");
#endif
}

int main(int count, char **arguments) {
  const double seconds = count > 1 ? atof(arguments[1]) : 10;
  for (int at = 0; at < ROW_COUNT; at++) {
    const row *r = ROWS + at;
    for (int i = 0; can_run(r) && i < 2 * input_count(r); i++) {
      const bool general = r->setting->genus == 1 || 1 - i % 2 < r->general;
      random_element(&inputs[at][i / 2][i % 2], r->setting, general);
    }
  }
  /* The rows take turns, so that a change in the machine's speed meets them all alike. */
  double cycle = 0;
  const double end = now() + seconds;
  do {
    for (int at = 0; at < ROW_COUNT; at++) {
      keep_least(&cycle, time_cycle());
      if (can_run(ROWS + at)) sample(at);
    }
  } while (now() < end);
  print_tables(cycle);
  return 0;
}
