/* The arithmetic on one row of limbs or columns. The kernels differ in how they sum a column of
 * products, in their radix, and in their reduction. */
#pragma once

#include "../interface.h"

#if defined(EISENSTEIN)
#include "../doubles/eisenstein/radix_change.h"
#elif defined(KERNEL_POLYNOMIAL)
#include "../doubles/polynomial.h"
#elif defined(KERNEL_FUSED)
#include "../doubles/fused.h"
#elif defined(KERNEL_IFMA)
#include "../ifma/conversions.h"
#else
#include "../doubles/plain.h"
#endif
