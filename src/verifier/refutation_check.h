#ifndef XO_REFUTATION_CHECK_H
#define XO_REFUTATION_CHECK_H

#include "claim.h"

typedef enum {
    XO_REFUTATION_UNCHECKED, /* it is outside the limits */
    XO_REFUTATION_HOLDS,
    XO_REFUTATION_MISAPPLIED,   /* its reason is not for this board, K and T */
    XO_REFUTATION_NOT_FOR_DRAW, /* which takes a cover, and a T that fills the board */
    XO_REFUTATION_BLOCK_OFF_BOARD,
    XO_REFUTATION_WEAK_COVER
} xo_refutation_code;

typedef struct {
    xo_refutation_code code;
    size_t block;     /* at fault, from 1, or 0 */
    size_t uncovered; /* the cells in no block of a cover */
} xo_refutation_finding;

/* `covered` has room for every cell, and may hold anything. */
xo_refutation_finding xo_check_refutation(const xo_refutation *claim, bool *covered);

#endif
