/* Reading the kernel's grid, after a replay. */
#ifndef XO_GRID_H
#define XO_GRID_H

#include "board.h"
#include "kernel.h"

/* In the kernel's order: across, down, down to the right and down to the left. */
static inline xo_cell xo_step(int direction)
{
    const xo_cell steps[XO_DIRECTIONS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    return steps[direction];
}

typedef struct {
    xo_cell from, to;
    int length; /* 0 if there is no line */
} xo_line;

static inline size_t xo_grid_squares(int rows, int cols)
{
    return ((size_t)rows + 2) * ((size_t)cols + 2);
}

static inline int xo_square_index(xo_rules rules, xo_cell cell)
{
    return cell.row * (rules.cols + 2) + cell.col;
}

/* A line that the last move played has made, as the whole of its run. */
xo_line xo_last_line(xo_rules rules, const xo_square *grid, const xo_cell *moves, int played);

#endif
