/* A random order of a placement's cells that spreads from the winning line as play does: each cell
 * touches an earlier one, and often a recent one. It is made only as far as it is read. */
#ifndef XO_CELL_ORDER_H
#define XO_CELL_ORDER_H

#include "placement.h"

typedef struct {
    xo_placement *placement;
    int *cells, *frontier;
    int length, frontier_length;
    bool *reached;
} xo_cell_order;

/* False if memory runs out. Destroy it in either case. */
bool xo_cell_order_init(xo_cell_order *order, xo_placement *placement);
void xo_cell_order_destroy(xo_cell_order *order);

/* Call it once the placement has its winning line. */
void xo_cell_order_start(xo_cell_order *order);

/* The cell at a place in the order, which is less than rows * cols. */
int xo_cell_order_at(xo_cell_order *order, int place);

/* Writes the game's T moves: the placement's stones in this order, and the end of the line last. */
void xo_cell_order_play(xo_cell_order *order, xo_cell *moves);

#endif
