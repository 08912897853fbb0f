/* Whether mont64 uses mulx, adcx and adox. x86_64.h sets it as the library loads, and only tests
 * change it. Until then the portable rows run. */
#pragma once

typedef enum { MULX_UNKNOWN, MULX_ABSENT, MULX_PRESENT } mulx_support;

/* Weak, so that all units share one answer: a virtual machine is slow to run cpuid. */
__attribute__((weak, visibility("hidden"))) mulx_support pairkit_mulx;
