/* Makes a game as short as it can be while it still shows a fault. */
#ifndef XO_SHRINK_H
#define XO_SHRINK_H

#include "play.h"

enum { XO_PASSES = 0, XO_STOP_SHRINKING = -1 };

/* Gives the move on which the game shows the fault, or one of those two. The game may be illegal,
 * and it is for this function to say so. */
typedef int (*xo_fault_test)(void *context, xo_cell *moves, int count);

/* The game shows the fault on its last move, and so does the one that is left in its place. Returns
 * its length, or 0 if memory runs out. */
int xo_shrink_game(xo_variant variant, xo_cell *moves, int count, xo_fault_test test,
                   void *context);

#endif
