/* What every check, and the kernel's proof, assumes about a board, K and T. */
#ifndef XO_LIMITS_CHECK_H
#define XO_LIMITS_CHECK_H

#include <stdbool.h>

#include "cell.h"

static inline bool xo_within_limits(int rows, int cols, int k, int t)
{
    return 1 <= rows && rows <= XO_MAX_SIDE && 1 <= cols && cols <= XO_MAX_SIDE && XO_MIN_K <= k &&
           k <= XO_MAX_K && 0 <= t && t <= XO_MAX_T;
}

#endif
