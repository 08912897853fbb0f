/* The bound proof for one curve and one floating-point kernel.
 *
 *   prove                  proves the committed carries, and that each of them is needed
 *   prove --without SITE   tries the proof without one carry, to show how it fails
 *
 * Built with DERIVE_CARRIES, it searches for the carries and prints them for the generator. */
#define BOUND_PROOF
#pragma GCC diagnostic error "-Wunused-function"

#include <stdio.h>
#include <string.h>

#include "claims.h"

#define AS_TEXT(name) #name,
static const char *const SITE_NAMES[] = {CARRY_SITES(AS_TEXT)};

enum { MOST_CLAIMS = 128 };
#define ALL_SITES (CARRY(CARRY_SITE_COUNT) - 1)

static uint64_t carries;
static int current_claim, claim_count = MOST_CLAIMS;
static const char *claim_name;
static uint64_t sites_of_claim[MOST_CLAIMS];
static int slices_at_site[CARRY_SITE_COUNT];

static bool carry_is_needed(carry_site site, int slices) {
  sites_of_claim[current_claim] |= CARRY(site);
  slices_at_site[site] += slices;
  return (carries & CARRY(site)) != 0;
}

static void make_arbitrary(values *v) {
  for (int k = 0; k < COUNT(v->c); k++) {
    for (int i = 0; i < LIMBS; i++) {
      v->c[k].limb[i] = (lanes){{form_unknown(reduced_bound(i)), form_unknown(reduced_bound(i))}};
    }
  }
}

static void require_reduced(const values *v) {
  for (int k = 0; k < COUNT(v->c); k++) {
    for (int i = 0; i < 2 * LIMBS; i++) {
      proof_require(form_integer_bound(v->c[k].limb[i / 2].v[i % 2]) <= reduced_bound(i / 2),
                    "a result may exceed the bound of a reduced value");
    }
  }
}

/* The test for zero and the conversion to integers need reduced values between -p and p. The
 * generator checks that for the kernels that are not binary, and IFMA settles a value first. */
static void require_reduced_below_p(void) {
#if !defined(COEFFICIENT_BOUNDS) && !defined(KERNEL_IFMA)
  double largest = 0, p = 0;
  for (int i = LIMBS - 1; i >= 0; i--) largest = largest * RADIX + reduced_bound(i);
  for (int i = FIELD_WORDS - 1; i >= 0; i--) p = p * 0x1p32 + MODULUS.word[i];
  claim_name = "the layout";
  proof_require(largest * (1 + 0x1p-30) < p, "a reduced value may reach p");
#endif
}

/* Do the claims hold with these carries? After a first full run, only those that pass one of the
 * changed sites need to run again. */
static bool claims_hold(uint64_t with_carries, uint64_t changed) {
  carries = with_carries;
  if (setjmp(proof_escape)) return false;
  require_reduced_below_p();
  for (current_claim = 0; current_claim < claim_count; current_claim++) {
    if (changed != ALL_SITES && !(sites_of_claim[current_claim] & changed)) continue;
    values *const all[] = {&a, &b, &r};
    forms_reset();
    for (int k = 0; k < COUNT(all); k++) make_arbitrary(all[k]);
    if (!run_claim(current_claim, &claim_name)) claim_count = current_claim;
    for (int k = 0; k < COUNT(all); k++) require_reduced(all[k]);
  }
  return true;
}

static bool prove(uint64_t with_carries) {
  if (claims_hold(with_carries, ALL_SITES)) return claim_count < MOST_CLAIMS;
  fprintf(stderr, "%s: not proved: %s in %s\n", CURVE_NAME, proof_failure, claim_name);
  return false;
}

#ifdef DERIVE_CARRIES
/* Starts with every carry and drops those that it can, the most costly first. */
int main(void) {
  uint64_t needed = ALL_SITES;
  if (!prove(needed)) return 1;
  int cost[CARRY_SITE_COUNT];
  memcpy(cost, slices_at_site, sizeof cost);
  for (uint64_t untried = needed; untried;) {
    int site = __builtin_ctzll(untried);
    for (int other = site; other < CARRY_SITE_COUNT; other++) {
      if (untried & CARRY(other) && cost[other] > cost[site]) site = other;
    }
    untried ^= CARRY(site);
    /* A carry hides what cancels, so dropping one can free another. */
    if (claims_hold(needed ^ CARRY(site), CARRY(site))) untried = needed ^= CARRY(site);
  }
  printf("#define NEEDED_CARRIES (0");
  for (int site = 0; site < CARRY_SITE_COUNT; site++) {
    if (needed & CARRY(site)) printf(" \\\n  | CARRY(%s)", SITE_NAMES[site]);
  }
  printf(")\n");
  return 0;
}
#else
int main(int count, char **arguments) {
  const uint64_t needed = NEEDED_CARRIES;
  if (count > 1) {
    for (int site = 0; site < CARRY_SITE_COUNT; site++) {
      if (count == 3 && !strcmp(arguments[1], "--without") &&
          !strcmp(arguments[2], SITE_NAMES[site])) {
        return !prove(needed & ~CARRY(site));
      }
    }
    fprintf(stderr, "usage: prove [--without SITE], with a site of formulas/carries.h\n");
    return 2;
  }
  if (!prove(needed)) return 1;
  printf("%s, %d limbs: %d claims proved\n", CURVE_NAME, LIMBS, claim_count);
  for (int site = 0; site < CARRY_SITE_COUNT; site++) {
#ifndef MODULUS_IS_R
    if (!slices_at_site[site]) return fprintf(stderr, "no claim reaches %s\n", SITE_NAMES[site]), 1;
#endif
    if (!(needed & CARRY(site))) continue;
    if (claims_hold(needed ^ CARRY(site), CARRY(site))) {
      return fprintf(stderr, "the proof holds without %s\n", SITE_NAMES[site]), 1;
    }
    printf("without %s, %s in %s\n", SITE_NAMES[site], proof_failure, claim_name);
  }
  return 0;
}
#endif
