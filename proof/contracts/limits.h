/* The limits of every claim, and the count of cells. */
#ifndef CONTRACTS_LIMITS_H
#define CONTRACTS_LIMITS_H

#include "claim.h"
#include "contracts/cells.h"
#include "limits_check.h"

/*@
terminates \true;
assigns \nothing;
ensures \result != 0 <==> 1 <= rows <= XO_MAX_SIDE && 1 <= cols <= XO_MAX_SIDE &&
  XO_MIN_K <= k <= XO_MAX_K && 0 <= t <= XO_MAX_T;
*/
static inline bool xo_within_limits(int rows, int cols, int k, int t);

/*@
requires 1 <= rows <= XO_MAX_SIDE && 1 <= cols <= XO_MAX_SIDE;
terminates \true;
assigns \nothing;
ensures \result == rows * cols && 1 <= \result <= XO_MAX_SIDE * XO_MAX_SIDE;
*/
static inline size_t xo_cell_count(int rows, int cols);

#endif
