/* A board is rows * cols of 'X', 'O' and '.', row by row, with no terminator. */
#ifndef XO_BOARD_H
#define XO_BOARD_H

#include <stddef.h>

#include "cell.h"

/* Is there a game on this board, with k in a row, won on exactly move t? */
typedef struct {
    int rows, cols, k, t;
} xo_question;

/* Where a cell that is on the board lies in it. */
static inline size_t xo_cell_index(xo_cell cell, int cols)
{
    return (size_t)(cell.row - 1) * (size_t)cols + (size_t)(cell.col - 1);
}

/* 'X' or 'O', for a move counted from 1. */
static inline char xo_mover(int move)
{
    return move % 2 == 1 ? 'X' : 'O';
}

#endif
