#ifndef XO_REFUTE_H
#define XO_REFUTE_H

#include "certificate.h"

/* True, with the reason, if the board or the moves leave no room for a line on move t, under any
 * rule. */
bool xo_lacks_room(xo_question question, xo_reason *reason);

/* True, with the reason, if no freestyle game is won on move t. */
bool xo_find_obstacle(xo_question question, xo_reason *reason);

/* How many stones fit on every other row: for K = 2, a position with no line. */
int xo_striped_stones(int rows, int cols);

/* Adds the blocks of a tight cover. False if memory runs out. */
bool xo_make_cover(xo_refutation *refutation);

#endif
