/* The stones on a board. */
#ifndef XO_POSITION_H
#define XO_POSITION_H

#include "board.h"

enum { XO_NO_STONE = 0, XO_OFF_THE_BOARD = '#' };

typedef struct {
    int rows, cols;
    char *stones; /* 'X', 'O' or XO_NO_STONE for each cell */
} xo_position;

static inline char xo_stone_at(xo_position position, xo_cell cell)
{
    if (cell.row < 1 || cell.row > position.rows || cell.col < 1 || cell.col > position.cols)
        return XO_OFF_THE_BOARD;
    return position.stones[xo_cell_index(cell, position.cols)];
}

static inline void xo_put_stone(xo_position position, xo_cell cell, char stone)
{
    position.stones[xo_cell_index(cell, position.cols)] = stone;
}

static inline xo_cell xo_stepped(xo_cell cell, xo_cell step, int count)
{
    return (xo_cell){cell.row + count * step.row, cell.col + count * step.col};
}

#endif
