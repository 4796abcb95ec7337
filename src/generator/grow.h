#ifndef XO_GROW_H
#define XO_GROW_H

#include "tour.h"

/* Puts the winning line anywhere and grows the other stones around it. It may fail on a crowded
 * board. `holes` has room for every cell, and `steps` bounds the search. */
bool xo_grow(xo_tour *tour, int *holes, int steps);

#endif
