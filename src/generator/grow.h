#ifndef XO_GROW_H
#define XO_GROW_H

#include "cell_order.h"

/* Puts the winning line anywhere and grows the other stones around it. It may fail on a crowded
 * board. `holes` has room for every cell, and `steps` bounds the search. */
bool xo_grow(xo_cell_order *order, int *holes, int steps);

#endif
