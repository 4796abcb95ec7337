/* These four contracts are NOT proved. tests/test_bit_tricks.c checks each `ensures` on every input
 * that meets its `requires`. No function here takes a pointer, so none can write to memory. */
#ifndef SPEC_BIT_TRICKS_H
#define SPEC_BIT_TRICKS_H

#include "pseudolosovia_bits.h"
#include "spec/matches.h"

/*@
logic integer FirstColumn(integer cols, integer rows) =
  rows <= 0 ? 0 : FirstColumn(cols, rows - 1) + Only((rows - 1) * cols);

// There is just one for each shape.
predicate IsTorus(xo_torus t) =
  IsShape(t.rows, t.cols) && t.cells == t.rows * t.cols && 1 <= t.cells &&
  t.all == Only(t.cells) - 1 && t.all <= 0xFFFFFF && t.first_column == FirstColumn(t.cols, t.rows);
*/

/*@
requires IsShape(rows, cols);
terminates \true;
assigns \nothing;
ensures IsTorus(\result) && \result.rows == rows && \result.cols == cols && \result.cells == rows * cols;
*/
static inline xo_torus xo_torus_of(int rows, int cols);

/*@
requires 0 <= number <= 0xFFFF && 1 <= cells <= XO_MAX_CELLS;
terminates \true;
assigns \nothing;
ensures \result == number % cells;
*/
static inline int xo_remainder(int number, int cells);

/*@
requires 0 <= aim < XO_MAX_CELLS && free_cells <= 0xFFFFFF;
terminates \true;
assigns \nothing;
ensures \result <= free_cells;
ensures \forall integer cells; aim < cells <= XO_MAX_CELLS && free_cells < Only(cells) ==>
  \result == FirstFree(free_cells, cells, aim, cells);
*/
static inline xo_bits xo_first_free(xo_bits free_cells, int aim);

/*@
requires IsTorus(torus) && IsBoard(torus.rows, torus.cols, board);
requires InGrid(torus.rows, torus.cols, shift.down, shift.right);
terminates \true;
assigns \nothing;
ensures Shifts(torus.rows, torus.cols, board, shift.down, shift.right, \result);
*/
static inline xo_bits xo_shifted(xo_torus torus, xo_bits board, xo_shift shift);

#endif
