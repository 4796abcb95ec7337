/* The small functions of board.h, and where a cell lies in a board. */
#ifndef CONTRACTS_CELLS_H
#define CONTRACTS_CELLS_H

#include "board.h"
#include "spec/moves.h"

/*@
requires 1 <= cell.row <= XO_MAX_SIDE && 1 <= cell.col <= cols <= XO_MAX_SIDE;
terminates \true;
assigns \nothing;
ensures \result == Offset(cols, cell.row, cell.col);
*/
static inline size_t xo_cell_index(xo_cell cell, int cols);

/*@
terminates \true;
assigns \nothing;
ensures \result == (move % 2 == 1 ? 'X' : 'O');
*/
static inline char xo_mover(int move);

/*@
predicate Within(integer rows, integer cols, integer row, integer col) =
  1 <= row <= rows && 1 <= col <= cols;

lemma offset_range: \forall integer rows, cols, row, col; Within(rows, cols, row, col) ==>
  0 <= Offset(cols, row, col) < rows * cols;

lemma offset_unique: \forall integer cols, row, col, row2, col2;
  1 <= col <= cols && 1 <= col2 <= cols && Offset(cols, row, col) == Offset(cols, row2, col2) ==>
  row == row2 && col == col2;
*/

#endif
