/* A final board and a last move, with no move order: what a contestant gives. */
#ifndef XO_POSITION_H
#define XO_POSITION_H

#include "certificate.h"

/* `game` has a size, K and T within the limits, and a board. Fills in its moves and result, and
 * returns true if that is a freestyle game won by `last` on move T. */
bool xo_check_position(xo_certificate *game, xo_cell last, xo_report *report);

#endif
