/* The stones on a board, and the runs that they make. */
#ifndef XO_POSITION_H
#define XO_POSITION_H

#include "board.h"

enum { XO_NO_STONE = 0, XO_OFF_THE_BOARD = '#' };

typedef struct {
    int rows, cols;
    char *stones; /* 'X', 'O' or XO_NO_STONE for each cell */
} xo_position;

static inline char xo_stone_at(const xo_position *position, xo_cell cell)
{
    if (cell.row < 1 || cell.row > position->rows || cell.col < 1 || cell.col > position->cols)
        return XO_OFF_THE_BOARD;
    return position->stones[xo_cell_index(cell, position->cols)];
}

static inline void xo_put_stone(const xo_position *position, xo_cell cell, char stone)
{
    position->stones[xo_cell_index(cell, position->cols)] = stone;
}

static inline xo_cell xo_stepped(xo_cell cell, xo_cell step, int count)
{
    return (xo_cell){cell.row + count * step.row, cell.col + count * step.col};
}

/* A run through a cell, as if the cell held such a stone, and the first other cell at each end. */
typedef struct {
    xo_cell ends[2];
    int length;
} xo_run;

static inline xo_run xo_run_through(const xo_position *position, xo_cell cell, xo_cell step,
                                    char stone)
{
    int before = 1, after = 1;
    while (xo_stone_at(position, xo_stepped(cell, step, -before)) == stone)
        before++;
    while (xo_stone_at(position, xo_stepped(cell, step, after)) == stone)
        after++;
    return (xo_run){{xo_stepped(cell, step, -before), xo_stepped(cell, step, after)},
                    before + after - 1};
}

#endif
