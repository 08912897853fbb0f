/* The kernel of this build. interface.h says what it offers. */
#pragma once

#include "interface.h"

#if defined(KERNEL_MONT64)
#include "mont64/kernel.h"
#else
#include "limbs/kernel.h"
#endif
