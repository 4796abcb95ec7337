/* A random order of a placement's cells that spreads from the winning line as play does: each cell
 * touches an earlier one, and often a recent one. It is made only as far as it is read. */
#ifndef XO_TOUR_H
#define XO_TOUR_H

#include "placement.h"

typedef struct {
    xo_placement *placement;
    int *cells, *frontier;
    int length, frontier_length;
    bool *reached;
} xo_tour;

/* False if memory runs out. Destroy it in either case. */
bool xo_tour_init(xo_tour *tour, xo_placement *placement);
void xo_tour_destroy(xo_tour *tour);

/* Call it once the placement has its winning line. */
void xo_tour_start(xo_tour *tour);

/* The cell at a place in the order, which is less than rows * cols. */
int xo_tour_cell(xo_tour *tour, int place);

/* Writes the game's T moves: the placement's stones in this order, and the end of the line last. */
void xo_tour_play(xo_tour *tour, xo_cell *moves);

#endif
